//! Lines that are meant as rows must not be re-cut into other rows.

use super::Scanner;
use super::text::words;
use crate::error::Result;

impl Scanner<'_> {
    /// Runs `read` on rows of `width` values, and refuses them if their lines are ragged. Lines may
    /// hold several whole rows, or be wrapped evenly. In `packed` rows each character is a value.
    pub(crate) fn in_rows<T>(
        &mut self,
        width: usize,
        packed: bool,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let before = self.position;
        let outcome = read(self);
        if self.untidy {
            return outcome;
        }
        // Each line that holds values: where it starts, and how many.
        let (mut at, mut lines) = (before.max(self.first_word).min(self.position), Vec::new());
        for line in self.text[at..self.position].split_inclusive('\n') {
            let values: usize = words(line).map(|word| if packed { word.len() } else { 1 }).sum();
            lines.extend((values > 0).then_some((at, values)));
            at += line.len();
        }
        let Some(ragged) = lines.iter().position(|line| line.1 % width != 0) else {
            return outcome;
        };
        let values = |lines: &[(usize, usize)]| lines.iter().map(|line| line.1).sum::<usize>();
        let (last, rows) = (lines.len() - 1, (values(&lines) + width - 1) / width);
        let longest = lines.iter().map(|line| line.1).max();
        let is_full =
            |line: usize| Some(lines[line].1) == longest || rows > 1 && [0, last].contains(&line);
        let is_cut_short = outcome.is_err() && ragged == last;
        if is_cut_short || lines.len() != rows && (0..=last).all(is_full) {
            return outcome;
        }
        let row = values(&lines[..ragged]) / width + 1;
        let expected = format!("{width} values in row {row}");
        Err(self.fault_at(lines[ragged].0, expected, &lines[ragged].1.to_string()))
    }
}
