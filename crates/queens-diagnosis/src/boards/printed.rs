//! A board as a program printed it, right or wrong.

use queens_core::Attack;
use std::ops::Range;

/// Smaller boards are read only where their size was asked for. Too much else looks like one.
pub(super) const SMALLEST: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintedBoard {
    pub size: usize,
    /// Each is a row and a column, from 0. They are sorted, and may be off the board.
    pub queens: Vec<(usize, usize)>,
    /// The lines of the output that it came from, from 0.
    pub lines: Range<usize>,
}

/// How an output writes its boards. `first` is its number for the first column, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Grids,
    /// The column of each row's queen.
    Lists {
        first: usize,
    },
    /// The row and the column of each queen.
    Pairs {
        first: usize,
    },
}

/// Why a board is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    OffBoard((usize, usize)),
    Attack(Attack),
    /// It has only so many.
    TooFewQueens(usize),
}

impl PrintedBoard {
    /// The column of each row's queen, if each row has exactly one and all are on the board.
    pub fn columns(&self) -> Option<Vec<usize>> {
        let is_plain = self.queens.len() == self.size
            && (self.queens.iter().enumerate())
                .all(|(place, &(row, column))| row == place && column < self.size);
        is_plain.then(|| self.queens.iter().map(|&(_, column)| column).collect())
    }

    /// The lines that it came from, given the output that was read.
    pub fn lines_in<'a>(&self, output: &'a str) -> Vec<&'a str> {
        output.lines().take(self.lines.end).skip(self.lines.start).collect()
    }

    /// `None` for a solution. Time is linear.
    pub fn flaw(&self) -> Option<Flaw> {
        match queens_core::first_attack(self.size, self.queens.iter().copied()) {
            Err(queens_core::Error::OffBoard { row, column }) => {
                Some(Flaw::OffBoard((row, column)))
            }
            Ok(Some(attack)) => Some(Flaw::Attack(attack)),
            _ if self.queens.len() < self.size => Some(Flaw::TooFewQueens(self.queens.len())),
            _ => None,
        }
    }
}

/// A board, and where the reader found it.
pub(super) struct Found {
    pub(super) size: usize,
    pub(super) queens: Vec<(usize, usize)>,
    /// Which of the output's pieces it came from.
    pub(super) pieces: Range<usize>,
    pub(super) form: Form,
    /// Grids that are drawn with other symbols have another number here.
    pub(super) style: usize,
}
