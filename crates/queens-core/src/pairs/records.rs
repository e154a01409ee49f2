//! A solution cut down to what decides whether it is apart from another.
//!
//! Only the rows that have a square to be apart on are kept. Each such square gets a *symbol*, and
//! all the other squares of its row are the *blank*, symbol 0, which two solutions may both have.
//!
//! ```text
//! | byte 7         |     | byte 0        |
//! | row 15  row 14 | ... | row 1   row 0 |    a symbol of 4 bits each; rows past the end are 0
//! ```

use super::parts::{At, MAX_PAIRS};
use super::solutions::Solution;
use crate::board::{attacked, bits};

pub(super) type Record = [u8; 8];

pub(super) const MAX_ROWS: usize = 16;
pub(super) const SYMBOLS: usize = 16;

/// Splitting and tabling a list take 12 more bytes for each record. A longer one is packed already
/// split by a row, which keeps a thread under 2 GB.
pub(super) const MOST_RECORDS: usize = 45_000_000;

/// A loop that stores where its records say reads this many of them first. Otherwise each read waits
/// for the store before it, on the many machines that do not let a read guess past a store.
pub(super) const AT_ONCE: usize = 4;

/// A set of symbols for each row of a record: bit s for symbol s.
type SymbolSets = [u16; MAX_ROWS];

/// The symbols that a list's records can have.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) rows: usize,
    /// The symbols that stand for a square. A row that has a blank lacks symbol 0 here.
    squares: SymbolSets,
    /// Bit r is set if row r has a blank.
    blanks: u16,
}

impl Shape {
    /// The row's symbols that stand for a square.
    pub(super) fn squares(&self, row: usize) -> u16 {
        if row < self.rows { self.squares[row] } else { 0 }
    }

    /// A row past the end has nothing else.
    pub(super) fn has_blank(&self, row: usize) -> bool {
        row >= self.rows || self.blanks >> row & 1 == 1
    }

    pub(super) fn symbols(&self, row: usize) -> u16 {
        self.squares(row) | u16::from(self.has_blank(row))
    }

    pub(super) fn width(&self, row: usize) -> usize {
        self.symbols(row).count_ones() as usize
    }
}

/// The bits of a record's first rows, as a little-endian word.
pub(super) fn first_rows(rows: usize) -> u64 {
    ((1u128 << (4 * rows)) - 1) as u64
}

/// How the solutions with some fixed queens become records.
pub(super) struct Packing {
    pub(super) shape: Shape,
    /// For each row of a record, its row of the board, and the columns there that have a symbol.
    board_rows: [usize; MAX_ROWS],
    wanted: [u32; MAX_ROWS],
    /// For each row of a record, the column of each symbol.
    columns: [[u8; SYMBOLS]; MAX_ROWS],
    /// For each square of the board, its symbol in its row's place in a record.
    placed_symbols: [[u64; 32]; MAX_PAIRS],
}

impl Packing {
    /// For being apart on `squares`, on a board with these open squares. It is `None` if that takes
    /// more rows or symbols than a record has.
    pub(super) fn new(open: &[u32], queens: &[At], squares: &[At]) -> Option<Packing> {
        let mut free = open.to_vec();
        for (row, free) in free.iter_mut().enumerate() {
            for &queen in queens {
                let is_own_row = row == queen.0;
                *free &= if is_own_row {
                    0
                } else {
                    !attacked(1 << queen.1, row.abs_diff(queen.0)) as u32
                };
            }
        }
        let mut wanted = [0; MAX_PAIRS];
        squares.iter().for_each(|&(row, column)| wanted[row] |= free[row] & 1 << column);
        // The rows that are the most likely to be shared go where they are split on the least.
        let chance_of_sharing =
            |row: usize| (wanted[row].count_ones() << 16) / free[row].count_ones().pow(2);
        let mut kept: Vec<usize> = (0..open.len()).filter(|&row| wanted[row] != 0).collect();
        kept.sort_by_key(|&row| std::cmp::Reverse(chance_of_sharing(row)));

        let mut packing = Packing {
            shape: Shape { rows: kept.len(), squares: [0; MAX_ROWS], blanks: 0 },
            board_rows: [0; MAX_ROWS],
            wanted: [0; MAX_ROWS],
            columns: [[0; SYMBOLS]; MAX_ROWS],
            placed_symbols: [[0; 32]; MAX_PAIRS],
        };
        for (row, &board_row) in kept.iter().enumerate() {
            *packing.board_rows.get_mut(row)? = board_row;
            packing.wanted[row] = wanted[board_row];
            let has_blank = wanted[board_row] != free[board_row];
            packing.shape.blanks |= u16::from(has_blank) << row;
            for (column, symbol) in bits(wanted[board_row].into()).zip(usize::from(has_blank)..) {
                *packing.columns[row].get_mut(symbol)? = column as u8;
                packing.placed_symbols[board_row][column] = (symbol as u64) << (4 * row);
                packing.shape.squares[row] |= 1 << symbol;
            }
        }
        Some(packing)
    }

    #[inline]
    pub(super) fn record(&self, solution: &Solution) -> Record {
        let rows = self.placed_symbols.iter().zip(solution);
        rows.fold(0, |word, (symbols, &column)| word | symbols[usize::from(column % 32)])
            .to_le_bytes()
    }

    /// The shape of the rows before `row`, in the records that have this symbol there.
    pub(super) fn shape_before(&self, shape: &Shape, row: usize, symbol: usize) -> Shape {
        let queen = 1 << self.columns[row][symbol];
        let mut before = Shape { rows: row, ..*shape };
        for (earlier, squares) in before.squares[..row].iter_mut().enumerate() {
            let board_row = self.board_rows[earlier];
            let distance = board_row.abs_diff(self.board_rows[row]);
            for column in bits(attacked(queen, distance) & u64::from(self.wanted[earlier])) {
                *squares &= !(1 << (self.placed_symbols[board_row][column] >> (4 * earlier)));
            }
        }
        before
    }
}
