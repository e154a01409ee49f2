//! Lines that are meant as rows must not be re-cut into other rows.

use super::Scanner;
use super::text::words;
use crate::error::Result;

/// Rows that have just been read.
pub(super) struct Rows {
    /// Where in the text they began.
    start: usize,
    width: usize,
    /// Whether each character is a value.
    packed: bool,
    /// Whether reading them failed, so that the last line may be cut short.
    failed: bool,
}

pub(super) type RowCheck = fn(&Scanner<'_>, Rows) -> Result<()>;

impl Scanner<'_> {
    /// Runs `read` on rows of `width` values, and then the check of their lines, if there is one.
    pub(crate) fn in_rows<T>(
        &mut self,
        width: usize,
        packed: bool,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let (start, outcome) = (self.position, read(self));
        let rows = Rows { start, width, packed, failed: outcome.is_err() };
        self.row_check.map_or(Ok(()), |check| check(self, rows)).and(outcome)
    }
}

/// Refuses ragged lines. Lines may hold several whole rows, or be wrapped evenly.
pub(super) fn check(
    input: &Scanner<'_>,
    Rows { start, width, packed, failed }: Rows,
) -> Result<()> {
    // Each line that holds values: where it starts, and how many.
    let (mut at, mut lines) = (start.max(input.first_word).min(input.position), Vec::new());
    for line in input.text[at..input.position].split_inclusive('\n') {
        let values: usize = words(line).map(|word| if packed { word.len() } else { 1 }).sum();
        lines.extend((values > 0).then_some((at, values)));
        at += line.len();
    }
    let Some(ragged) = lines.iter().position(|line| line.1 % width != 0) else { return Ok(()) };
    let values = |lines: &[(usize, usize)]| lines.iter().map(|line| line.1).sum::<usize>();
    let (last, rows) = (lines.len() - 1, (values(&lines) + width - 1) / width);
    let longest = lines.iter().map(|line| line.1).max();
    let is_full =
        |line: usize| Some(lines[line].1) == longest || rows > 1 && [0, last].contains(&line);
    if failed && ragged == last || lines.len() != rows && (0..=last).all(is_full) {
        return Ok(());
    }
    let expected = format!("{width} values in row {}", values(&lines[..ragged]) / width + 1);
    Err(input.fault_at(lines[ragged].0, expected, &lines[ragged].1.to_string()))
}
