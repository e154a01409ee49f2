//! Why a problem was not answered.

use std::{fmt, io};

/// Why a problem was not answered.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input is not what the problem takes.
    Input {
        /// The line of the fault, from 1.
        line: usize,
        /// What should have come there.
        expected: String,
        /// What came.
        found: String,
    },
    /// Reading the input failed.
    Read(io::Error),
    /// Writing the answer failed.
    Write(io::Error),
    /// The solver refused the board.
    Solver(queens_core::Error),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Input { line, expected, found } => {
                write!(f, "line {line}: expected {expected}, found {found}")
            }
            Error::Read(error) => write!(f, "cannot read the input: {error}"),
            Error::Write(error) => write!(f, "cannot write the answer: {error}"),
            Error::Solver(error) => write!(f, "{error}"),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::Write(error)
    }
}

impl From<queens_core::Error> for Error {
    fn from(error: queens_core::Error) -> Error {
        Error::Solver(error)
    }
}
