//! Reading boards, and making them up for stress tests.

use crate::cases::table;
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::input::rows::Values;
use crate::refusal::{Expected, Legend, Quantity};
use queens_core::{Board, Square};

/// How a problem writes its squares.
#[derive(Clone, Copy)]
pub struct GridStyle {
    /// The symbols for open, then blocked, then a fixed queen if there is one.
    pub symbols: &'static str,
    /// What the symbols mean, for messages.
    pub legend: Legend,
}

/// The board of `2n-queens`.
pub const ONE_IS_OPEN: GridStyle = GridStyle { symbols: "10", legend: Legend::OneIsOpen };
pub(crate) const DOT_IS_OPEN: GridStyle = GridStyle { symbols: ".*", legend: Legend::DotIsOpen };

impl GridStyle {
    /// Reads a board of this size.
    pub fn read(self, input: &mut Scanner<'_>, size: usize) -> Result<Board> {
        let mut board = Board::new(size)?;
        self.read_squares(input, size, |row, column, square| Ok(board.set(row, column, square)?))?;
        Ok(board)
    }

    /// Reads `size` rows. A word is one cell, or whole rows with nothing between their cells.
    pub fn read_squares(
        self,
        input: &mut Scanner<'_>,
        size: usize,
        mut visit: impl FnMut(usize, usize, Square) -> Result<()>,
    ) -> Result<()> {
        input.may_begin_with(self.symbols);
        input.in_rows(size, Values::Characters, |input| self.read_cells(input, size, &mut visit))
    }

    fn read_cells(
        self,
        input: &mut Scanner<'_>,
        size: usize,
        mut visit: impl FnMut(usize, usize, Square) -> Result<()>,
    ) -> Result<()> {
        let mut done = 0;
        while done < size * size {
            let kinds = input.word(
                |word| self.wanted(word, done, size),
                |word| {
                    let whole_rows = done % size == 0
                        && word.len() % size == 0
                        && done + word.len() <= size * size;
                    let kinds =
                        word.bytes().map(|cell| self.symbols.bytes().position(|it| it == cell));
                    (word.len() == 1 || whole_rows).then(|| kinds.collect::<Option<Vec<_>>>())?
                },
            )?;
            for kind in kinds {
                visit(done / size, done % size, Square::KINDS[kind])?;
                done += 1;
            }
        }
        Ok(())
    }

    /// What should have come in place of a refused `word`, after `done` squares. In a packed row, that
    /// is its first bad cell, or with none its length.
    fn wanted(self, word: &str, mut done: usize, size: usize) -> Expected {
        if done % size == 0 && word.len() > 1 {
            match word.find(|cell| !self.symbols.contains(cell)) {
                None => return Expected::ValuesInRow { values: size, row: done / size + 1 },
                Some(bad) if word.len() >= size && done + bad < size * size => done += bad,
                _ => {}
            }
        }
        Expected::Square {
            row: done / size + 1,
            column: done % size + 1,
            size,
            legend: self.legend,
        }
    }

    /// Makes up the rows of a board, with `between` the cells of a row.
    pub(crate) fn generate(self, choices: &mut Choices, size: usize, between: &str) -> String {
        self.written(size, between, &choices.squares(size))
    }

    /// The rows of a board that is open but for the `marked` squares.
    pub(crate) fn written(self, size: usize, between: &str, marked: &[(usize, usize)]) -> String {
        let symbol = |kind: usize| &self.symbols[kind..=kind];
        table(size, between, |row, column| symbol(marked.contains(&(row, column)).into()))
    }
}

/// Shows `visit` the row and column of `count` squares, counted from 0, of a board whose lines are
/// numbered from `first`.
pub(crate) fn read_listed_squares(
    input: &mut Scanner<'_>,
    count: usize,
    size: usize,
    first: usize,
    mut visit: impl FnMut(usize, usize) -> Result<()>,
) -> Result<()> {
    input.in_rows(2, Values::Words, |input| {
        (0..count).try_for_each(|_| {
            let row = input.number(Quantity::Row, first..=first + size - 1)?;
            visit(row - first, input.number(Quantity::Column, first..=first + size - 1)? - first)
        })
    })
}

/// Whether no two of the `fixed` queens attack each other. Each row has its column from 1, or 0.
pub(crate) fn are_peaceful(fixed: &[usize]) -> bool {
    let queens = fixed.iter().enumerate().filter_map(|(row, c)| Some((row, c.checked_sub(1)?)));
    queens_core::first_attack(fixed.len(), queens) == Ok(None)
}

/// Reads the 64 numbers of an 8x8 board.
pub(crate) fn read_values(input: &mut Scanner<'_>) -> Result<Vec<i64>> {
    input.in_rows(8, Values::Words, |input| {
        (0..64).map(|_| input.number(Quantity::SquareValue, i64::MIN..=i64::MAX)).collect()
    })
}

/// The largest sum of the `values` under one of the 8x8 `solutions`.
pub(crate) fn best_sum(solutions: &[Vec<u8>], values: &[i64]) -> i128 {
    let sum = |solution: &Vec<u8>| {
        values.chunks(8).zip(solution).map(|(row, &c)| i128::from(row[usize::from(c)])).sum()
    };
    solutions.iter().map(sum).max().unwrap_or(0)
}

/// Makes up an 8x8 board of values from `least` to 99.
pub(crate) fn generate_values(choices: &mut Choices, least: usize) -> String {
    (0..8).map(|_| choices.line(8, least..=99)).collect()
}
