//! Lines that are meant as rows must not be re-cut into other rows.
//!
//! A line may hold one row or several whole rows. Or the lines may have been *wrapped*: cut after
//! every so many values, with no regard for rows. Any other line is *ragged*, and is refused.

use super::text::words;
use super::{Scanner, Stage};
use crate::error::Result;
use crate::refusal::{Expected, Found};

/// What counts as a value in a row.
#[derive(Clone, Copy)]
pub(crate) enum Values {
    Words,
    Characters,
}

/// The part of a line that was read as rows.
struct Line {
    /// Its place in the text.
    start: usize,
    values: usize,
}

impl Scanner<'_> {
    /// Runs `read` on rows of `width` values, and then checks the lines that it has read.
    pub(crate) fn in_rows<T>(
        &mut self,
        width: usize,
        values: Values,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let start = self.position;
        let outcome = read(self);
        if self.checks_rows {
            self.check_rows(&self.lines_since(start, values), width, outcome.is_ok())?;
        }
        outcome
    }

    fn data_start(&self) -> usize {
        match self.stage {
            Stage::Data { start } => start,
            Stage::Titles { .. } => self.position,
        }
    }

    fn lines_since(&self, start: usize, values: Values) -> Vec<Line> {
        let mut start = start.max(self.data_start()).min(self.position);
        let mut lines = Vec::new();
        for line in self.text[start..self.position].split_inclusive('\n') {
            let values = match values {
                Values::Words => words(line).count(),
                Values::Characters => words(line).map(str::len).sum(),
            };
            if values > 0 {
                lines.push(Line { start, values });
            }
            start += line.len();
        }
        lines
    }

    fn check_rows(&mut self, lines: &[Line], width: usize, were_all_read: bool) -> Result<()> {
        let Some(ragged) = lines.iter().position(|line| line.values % width != 0) else {
            return Ok(());
        };
        let stops_at_the_fault = !were_all_read && ragged == lines.len() - 1;
        if stops_at_the_fault || are_wrapped(lines, width) {
            return Ok(());
        }
        if self.is_wrapped_throughout() {
            // No later row can be ragged, and looking again for each would take quadratic time.
            self.checks_rows = self.is_typed;
            return Ok(());
        }
        let row = total(&lines[..ragged]) / width + 1;
        let expected = Expected::ValuesInRow { values: width, row };
        Err(self.refuse_at(lines[ragged].start, expected, Found::Number(lines[ragged].values)))
    }

    /// Whether every line of the data has equally many words, but for a shorter last line. A first
    /// line may stand apart with a size or a count, if two full lines follow it.
    fn is_wrapped_throughout(&self) -> bool {
        let lines = self.text[self.data_start()..].lines();
        let lengths: Vec<usize> =
            lines.map(|line| words(line).count()).filter(|&length| length > 0).collect();
        let is_even = |lengths: &[usize]| match lengths.split_last() {
            Some((last, full)) => full.iter().all(|length| *length == lengths[0] && length >= last),
            None => false,
        };
        is_even(&lengths) || lengths.len() > 3 && lengths[0] <= 2 && is_even(&lengths[1..])
    }
}

fn total(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.values).sum()
}

/// Whether these lines, taken by themselves, are wrapped. The first and the last may be shared with
/// other data. As many lines as rows were meant as rows.
fn are_wrapped(lines: &[Line], width: usize) -> bool {
    let rows = (total(lines) + width - 1) / width;
    let longest = lines.iter().map(|line| line.values).max();
    let is_full = |(place, line): (usize, &Line)| {
        let is_at_an_end = place == 0 || place == lines.len() - 1;
        Some(line.values) == longest || rows > 1 && is_at_an_end
    };
    lines.len() != rows && lines.iter().enumerate().all(is_full)
}
