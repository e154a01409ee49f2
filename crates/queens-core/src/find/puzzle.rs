//! What is left of a board once its fixed queens stand: up to 64 rows and as many columns, which
//! need not be neighbours, and the diagonals that tie their open squares together.

use crate::board::{MAX_BOARD, bits};
use crate::random::Random;
use std::collections::BTreeMap;

/// Rows, columns and diagonals are all *lines*, numbered in one sequence.
///
/// ```text
/// | 0 to 63: rows | 64 to 127: columns | from 128: diagonals of either kind |
/// ```
pub(super) const COLUMNS: usize = MAX_BOARD;
pub(super) const DIAGONALS: usize = 2 * MAX_BOARD;

/// The ways that a line can run. Along a diagonal, either row + column or row - column is constant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Direction {
    Row,
    Column,
    Sum,
    Difference,
}

impl Direction {
    pub(super) const ALL: [Direction; 4] =
        [Direction::Row, Direction::Column, Direction::Sum, Direction::Difference];
}

/// A square, as the four lines that cross on it, one in each [`Direction`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Cross([u16; 4]);

impl Cross {
    pub(super) fn row(self) -> usize {
        self.line(Direction::Row) % MAX_BOARD
    }

    pub(super) fn column(self) -> usize {
        self.line(Direction::Column) % MAX_BOARD
    }

    pub(super) fn line(self, direction: Direction) -> usize {
        self.0[direction as usize].into()
    }

    /// In the order of [`Direction::ALL`].
    pub(super) fn lines(self) -> [usize; 4] {
        self.0.map(usize::from)
    }

    pub(super) fn diagonals(self) -> [usize; 2] {
        [self.line(Direction::Sum), self.line(Direction::Difference)]
    }
}

/// The rows and the columns of the real board that have no queen.
pub(super) struct EmptyLines {
    pub(super) rows: Vec<usize>,
    pub(super) columns: Vec<usize>,
}

impl EmptyLines {
    /// Another order leads a search to another solution.
    pub(super) fn shuffle(&mut self, random: &mut Random) {
        random.shuffle(&mut self.rows);
        random.shuffle(&mut self.columns);
    }
}

pub(super) struct Puzzle {
    /// By `64 * row + column`. Only those of open squares are filled in.
    crosses: Vec<Cross>,
    /// The open squares of each diagonal.
    diagonals: Vec<Vec<Cross>>,
    /// Where every search starts.
    pub(super) root: State,
}

/// The two ways on from a square.
pub(super) struct Branches {
    pub(super) without_queen: State,
    pub(super) with_queen: State,
}

/// A point in the search.
#[derive(Clone, Copy)]
pub(super) struct State {
    /// The squares left in each empty row: bit c for column c.
    pub(super) open: [u64; MAX_BOARD],
    pub(super) empty_rows: u64,
    pub(super) empty_columns: u64,
    /// The column of the queen in each row that has one.
    pub(super) queens: [u8; MAX_BOARD],
}

impl Puzzle {
    /// `is_open` is asked about the rows and columns of the real board.
    pub(super) fn new(empty: &EmptyLines, is_open: impl Fn(usize, usize) -> bool) -> Puzzle {
        let all = (0..empty.rows.len()).fold(0, |all, line| all | 1 << line);
        let mut puzzle = Puzzle {
            crosses: vec![Cross::default(); MAX_BOARD * MAX_BOARD],
            diagonals: Vec::new(),
            root: State {
                open: [0; MAX_BOARD],
                empty_rows: all,
                empty_columns: all,
                queens: [0; MAX_BOARD],
            },
        };
        // Diagonals are numbered as they are met.
        let mut numbers = BTreeMap::new();
        for (row, &real_row) in empty.rows.iter().enumerate() {
            for (column, &real_column) in empty.columns.iter().enumerate() {
                if !is_open(real_row, real_column) {
                    continue;
                }
                let mut number_of = |diagonal: (Direction, usize)| {
                    let next = DIAGONALS + numbers.len();
                    *numbers.entry(diagonal).or_insert(next)
                };
                let sum = number_of((Direction::Sum, real_row + real_column));
                let difference =
                    number_of((Direction::Difference, real_row.wrapping_sub(real_column)));
                let cross = Cross([row, COLUMNS + column, sum, difference].map(|line| line as u16));
                puzzle.diagonals.resize(numbers.len(), Vec::new());
                puzzle.diagonals[sum - DIAGONALS].push(cross);
                puzzle.diagonals[difference - DIAGONALS].push(cross);
                puzzle.crosses[MAX_BOARD * row + column] = cross;
                puzzle.root.open[row] |= 1 << column;
            }
        }
        puzzle
    }

    pub(super) fn lines(&self) -> usize {
        DIAGONALS + self.diagonals.len()
    }

    pub(super) fn cross(&self, row: usize, column: usize) -> Cross {
        self.crosses[MAX_BOARD * row + column]
    }

    /// The squares on the two diagonals of this one, itself among them.
    pub(super) fn on_diagonals_of(&self, square: Cross) -> impl Iterator<Item = Cross> + '_ {
        let [sum, difference] = square.diagonals().map(|line| &self.diagonals[line - DIAGONALS]);
        sum.iter().chain(difference).copied()
    }

    /// Lists the open squares, row by row.
    pub(super) fn list(&self, state: &State, squares: &mut Vec<Cross>) {
        squares.clear();
        for row in bits(state.empty_rows) {
            bits(state.open[row]).for_each(|column| squares.push(self.cross(row, column)));
        }
    }

    pub(super) fn place(&self, state: &mut State, queen: Cross) {
        state.empty_rows &= !(1 << queen.row());
        state.empty_columns &= !(1 << queen.column());
        state.queens[queen.row()] = queen.column() as u8;
        state.open[queen.row()] = 0;
        state.open.iter_mut().for_each(|open| *open &= !(1 << queen.column()));
        self.on_diagonals_of(queen).for_each(|square| state.close(square));
    }

    /// Places every queen that is alone in her row or column. `None` means that some empty row or
    /// column has no square left.
    pub(super) fn settle(&self, mut state: State) -> Option<State> {
        loop {
            let before = state.empty_rows;
            // The columns that have an open square, and those that have two or more.
            let mut once = 0;
            let mut twice = 0;
            for open in bits(before).map(|row| state.open[row]) {
                twice |= once & open;
                once |= open;
            }
            if once != state.empty_columns {
                return None;
            }
            for row in bits(before) {
                let open = state.open[row];
                if open == 0 {
                    return None;
                }
                let forced = if open.is_power_of_two() { open } else { open & !twice };
                if forced != 0 {
                    self.place(&mut state, self.cross(row, forced.trailing_zeros() as usize));
                }
            }
            if state.empty_rows == before {
                return Some(state);
            }
        }
    }

    pub(super) fn branch(&self, state: &State, square: Cross) -> Branches {
        let mut branches = Branches { without_queen: *state, with_queen: *state };
        branches.without_queen.close(square);
        self.place(&mut branches.with_queen, square);
        branches
    }
}

impl State {
    pub(super) fn close(&mut self, square: Cross) {
        self.open[square.row()] &= !(1 << square.column());
    }

    pub(super) fn is_open(&self, square: Cross) -> bool {
        self.open[square.row()] >> square.column() & 1 == 1
    }

    /// Sets the queens of a full board in `solution`, on the lines that the puzzle was made from.
    pub(super) fn written_into(&self, mut solution: Vec<usize>, empty: &EmptyLines) -> Vec<usize> {
        for (&row, &queen) in empty.rows.iter().zip(&self.queens) {
            solution[row] = empty.columns[usize::from(queen)];
        }
        solution
    }

    pub(super) fn rows_left(&self) -> usize {
        self.empty_rows.count_ones() as usize
    }

    /// The lines that must still get a queen.
    pub(super) fn empty_lines(&self) -> impl Iterator<Item = usize> {
        bits(self.empty_rows).chain(bits(self.empty_columns).map(|column| COLUMNS + column))
    }
}
