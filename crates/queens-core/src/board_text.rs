//! A board as rows of text.

use crate::board::{Board, Square};
use crate::error::Error;
use std::fmt::{self, Write};
use std::str::FromStr;

/// `.` for open, `#` for blocked and `Q` for a queen.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(Square::SYMBOLS.as_bytes()[*self as usize].into())
    }
}

/// A line for each row, in the symbols of [`Square`], with no newline after the last. Costs O(n²).
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.size()).try_for_each(|row| {
            f.write_str(if row > 0 { "\n" } else { "" })?;
            (0..self.size())
                .filter_map(|column| self.square(row, column))
                .try_for_each(|square| square.fmt(f))
        })
    }
}

/// Reads rows with white space between them, up to [`MAX_BOARD`](crate::MAX_BOARD). Costs O(n²).
///
/// ```
/// let board: queens_core::Board = ".Q.# .... .... ....".parse()?;
/// assert_eq!(queens_core::count(&board)?, 1);
/// assert_eq!(board.to_string(), ".Q.#\n....\n....\n....");
/// assert!("... .. ...".parse::<queens_core::Board>().is_err());
/// # Ok::<(), queens_core::Error>(())
/// ```
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board, Error> {
        let mut board = Board::new(text.split_whitespace().count())?;
        for (row, symbols) in text.split_whitespace().enumerate() {
            let kinds =
                symbols.chars().map(|symbol| Some(Square::KINDS[Square::SYMBOLS.find(symbol)?]));
            let kinds =
                kinds.collect::<Option<Vec<Square>>>().filter(|kinds| kinds.len() == board.size());
            for (column, &kind) in kinds.ok_or(Error::BadRow { row })?.iter().enumerate() {
                board.set(row, column, kind)?;
            }
        }
        Ok(board)
    }
}
