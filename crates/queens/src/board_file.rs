//! The board that a command works on: a size, or a board file.

use crate::arguments::Subject;
use crate::streams;
use anyhow::{Result, ensure};
use queens_core::{Board, Square};
use queens_problems::internal::{GridStyle, ONE_IS_OPEN};
use queens_problems::{Error, Scanner};

pub const DRAWN: GridStyle =
    GridStyle { symbols: Square::SYMBOLS, legend: ". open, # blocked, Q a queen" };

impl Subject {
    /// The board, for a `command` that takes sizes up to `limit`.
    pub fn read(&self, command: &str, limit: usize) -> Result<Board> {
        match &self.board {
            Some(path) => streams::parse_file(
                path,
                "the board's rows: . open, # blocked, Q a queen",
                |input| {
                    let size = read_size(input, limit)?;
                    let drawn = input.peek()?.is_some_and(is_drawn);
                    let board = if drawn { DRAWN } else { ONE_IS_OPEN }.read(input, size)?;
                    input.finish()?;
                    Ok(board)
                },
            ),
            None => Ok(Board::new(self.size(command, limit)?)?),
        }
    }

    pub fn size(&self, command: &str, limit: usize) -> Result<usize> {
        let size = self.n.unwrap_or_default();
        ensure!(size <= limit, "`queens {command}` takes n up to {limit}, not {size}");
        Ok(size)
    }
}

pub fn is_drawn(word: &str) -> bool {
    word.starts_with(|c| DRAWN.symbols.contains(c))
}

/// Takes the size line, or with none measures the first drawn row.
pub fn read_size(input: &mut Scanner<'_>, limit: usize) -> Result<usize, Error> {
    input.may_begin_with(DRAWN.symbols);
    if !input.peek()?.is_some_and(is_drawn) {
        return input.number("a row of `.`, `#` and `Q`, or n", 0..=limit);
    }
    let words: Vec<&str> = input.words_on_line().collect();
    // Cells stand apart, or whole rows do.
    let size = match words[0].chars().count() {
        1 => words.len(),
        packed => packed,
    };
    if size > limit {
        return Err(
            input.refuse_next(format_args!("a row of at most {limit} squares"), &size.to_string())
        );
    }
    Ok(size)
}
