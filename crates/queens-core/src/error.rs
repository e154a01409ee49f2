//! Why a request is refused.

use std::fmt;

/// A request that the solver refuses. It is returned before any work is done.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The board is larger than the operation takes.
    TooLarge {
        /// The size asked for.
        size: usize,
        /// The largest size taken.
        limit: usize,
    },
    /// A square lies outside the board.
    OffBoard {
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
    },
    /// The 2N count was given a fixed queen, which has no colour.
    FixedQueens,
    /// The necklace split was given a blocked square or a fixed queen.
    NotOpen,
    /// A row of text is not one `.`, `#` or `Q` for each row of the board.
    BadRow {
        /// The row.
        row: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::TooLarge { size, limit } => write!(f, "n = {size} is over the limit of {limit}"),
            Error::OffBoard { row, column } => write!(f, "({row}, {column}) is off the board"),
            Error::FixedQueens => f.write_str("the 2N count takes no fixed queens"),
            Error::NotOpen => f.write_str("the necklace split takes open boards only"),
            Error::BadRow { row } => write!(f, "row {row} is not n of `.`, `#` and `Q`"),
        }
    }
}

impl std::error::Error for Error {}

pub(crate) fn within(size: usize, limit: usize) -> Result<(), Error> {
    if size > limit { Err(Error::TooLarge { size, limit }) } else { Ok(()) }
}
