//! What is left of a board once its fixed queens stand: up to 64 rows and as many columns, which
//! need not be neighbours, and the diagonals that tie their open squares together.

use crate::board::{MAX_BOARD, bits};

/// Rows, columns and diagonals are all *lines*, numbered in one sequence.
///
/// ```text
/// | 0 to 63: rows | 64 to 127: columns | from 128: diagonals of either kind |
/// ```
pub(super) const COLUMNS: usize = MAX_BOARD;
pub(super) const DIAGONALS: usize = 2 * MAX_BOARD;

/// A square, as the four lines through it: its row, its column and its two diagonals.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Cross(pub(super) [u16; 4]);

impl Cross {
    pub(super) fn row(self) -> usize {
        usize::from(self.0[0]) % MAX_BOARD
    }

    pub(super) fn column(self) -> usize {
        usize::from(self.0[1]) % MAX_BOARD
    }

    pub(super) fn line(self, direction: usize) -> usize {
        self.0[direction].into()
    }
}

pub(super) struct Puzzle {
    /// By `64 * row + column`. Only those of open squares are filled in.
    crosses: Vec<Cross>,
    /// The open squares of each diagonal.
    diagonals: Vec<Vec<Cross>>,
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
    /// `rows` and `columns` are lines of the real board, of which `is_open` is asked.
    pub(super) fn new(
        rows: &[usize],
        columns: &[usize],
        is_open: impl Fn(usize, usize) -> bool,
    ) -> (Puzzle, State) {
        let all = (0..rows.len()).fold(0, |all, line| all | 1 << line);
        let mut root = State {
            open: [0; MAX_BOARD],
            empty_rows: all,
            empty_columns: all,
            queens: [0; MAX_BOARD],
        };
        let mut puzzle = Puzzle {
            crosses: vec![Cross::default(); MAX_BOARD * MAX_BOARD],
            diagonals: Vec::new(),
        };
        let mut numbers = std::collections::BTreeMap::new();
        for (row, &real_row) in rows.iter().enumerate() {
            for (column, &real_column) in
                columns.iter().enumerate().filter(|c| is_open(real_row, *c.1))
            {
                let mut lines = [
                    row,
                    COLUMNS + column,
                    real_row + real_column,
                    real_row.wrapping_sub(real_column),
                ];
                for (direction, line) in lines.iter_mut().enumerate().skip(2) {
                    let next = DIAGONALS + numbers.len();
                    *line = *numbers.entry((direction, *line)).or_insert(next);
                }
                let cross = Cross(lines.map(|line| line as u16));
                puzzle.diagonals.resize(numbers.len(), Vec::new());
                lines[2..].iter().for_each(|line| puzzle.diagonals[line - DIAGONALS].push(cross));
                puzzle.crosses[MAX_BOARD * row + column] = cross;
                root.open[row] |= 1 << column;
            }
        }
        (puzzle, root)
    }

    pub(super) fn lines(&self) -> usize {
        DIAGONALS + self.diagonals.len()
    }

    pub(super) fn cross(&self, row: usize, column: usize) -> Cross {
        self.crosses[MAX_BOARD * row + column]
    }

    /// The squares on the two diagonals of this one, itself among them.
    pub(super) fn on_diagonals_of(&self, square: Cross) -> impl Iterator<Item = Cross> + '_ {
        let on =
            |direction: usize| self.diagonals[square.line(direction) - DIAGONALS].iter().copied();
        on(2).chain(on(3))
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
        (state.queens[queen.row()], state.open[queen.row()]) = (queen.column() as u8, 0);
        state.open.iter_mut().for_each(|open| *open &= !(1 << queen.column()));
        self.on_diagonals_of(queen).for_each(|square| state.close(square));
    }

    /// Places every queen that is alone in her row or column. `None` means that some empty row or
    /// column has no square left.
    pub(super) fn settle(&self, mut state: State) -> Option<State> {
        loop {
            let (mut once, mut twice, before) = (0, 0, state.empty_rows);
            for open in bits(before).map(|row| state.open[row]) {
                twice |= once & open;
                once |= open;
            }
            if once != state.empty_columns {
                return None;
            }
            for row in bits(before) {
                let open = state.open[row];
                let forced = if open & open.checked_sub(1)? == 0 { open } else { open & !twice };
                if forced != 0 {
                    self.place(&mut state, self.cross(row, forced.trailing_zeros() as usize));
                }
            }
            if state.empty_rows == before {
                return Some(state);
            }
        }
    }

    /// The two ways on: with no queen on this square, and with one.
    pub(super) fn branch(&self, state: &State, square: Cross) -> [State; 2] {
        let mut ways = [*state; 2];
        ways[0].close(square);
        self.place(&mut ways[1], square);
        ways
    }
}

impl State {
    pub(super) fn close(&mut self, square: Cross) {
        self.open[square.row()] &= !(1 << square.column());
    }

    pub(super) fn is_open(&self, square: Cross) -> bool {
        self.open[square.row()] >> square.column() & 1 == 1
    }

    /// Sets the queens of a full board in `solution`, given the real rows and the real columns.
    pub(super) fn written_into(
        &self,
        mut solution: Vec<usize>,
        [rows, columns]: &[Vec<usize>; 2],
    ) -> Vec<usize> {
        rows.iter()
            .zip(&self.queens)
            .for_each(|(&row, &queen)| solution[row] = columns[usize::from(queen)]);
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
