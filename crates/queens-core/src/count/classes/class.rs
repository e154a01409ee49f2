//! A class: where its queens stand, and its placements once they are listed.

use super::groups::Groups;
use crate::board::bits;
use crate::count::parity::Parity;

/// Where the queens of a class stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassRows {
    pub(crate) row_parity: Parity,
    /// The parity of the columns that its queens take.
    pub column_parity: Parity,
    /// Bit i is set if the i-th row of that parity has a queen.
    pub(crate) set: u32,
}

/// The two diagonals of a square, each numbered among those of its direction and colour.
#[derive(Clone, Copy, Default)]
pub struct Diagonals {
    /// (row + column) / 2
    pub sum: u8,
    /// (column + n - 1 - row) / 2
    pub difference: u8,
}

impl ClassRows {
    /// How many queens it has.
    pub fn queens(self) -> usize {
        self.set.count_ones() as usize
    }

    /// Its rows on the board, from the top.
    pub(crate) fn rows(self) -> impl Iterator<Item = usize> {
        bits(self.set.into()).map(move |index| self.row_parity.line(index))
    }

    /// The diagonals of the first square of each of its rows. The i-th square adds i to both.
    pub fn first_diagonals(self, size: usize) -> impl Iterator<Item = Diagonals> {
        let column = self.column_parity.line(0);
        self.rows().map(move |row| Diagonals {
            sum: ((row + column) / 2) as u8,
            difference: ((size - 1 - row + column) / 2) as u8,
        })
    }

    /// An estimate of its placements on an open board.
    pub fn likely_placements(self, size: usize) -> f64 {
        likely_placements(self.set, self.column_parity.width(size))
    }
}

pub(crate) struct Class {
    pub(crate) queens: usize,
    /// Columns of this parity, and at least 1.
    pub(crate) width: usize,
    /// The diagonals of each square, row by row.
    pub(crate) squares: Vec<Diagonals>,
    pub(crate) list: Groups,
}

impl Class {
    pub(crate) fn bytes(&self) -> usize {
        8 * self.list.keys.capacity() + 2 * self.list.probes.capacity()
    }
}

/// A key bit that no square has. Only padding clashes with the empty placement's stand-in row.
pub(super) const PADDING_BIT: u8 = 31;

/// The size of a class on an open board, as if each two of its queens clashed independently.
///
/// **Frozen:** it orders the units of both splits by colour.
pub(crate) fn likely_placements(rows: u32, width: usize) -> f64 {
    let mut placements = 1.0;
    for (queen, row) in bits(rows.into()).enumerate() {
        placements *= width.saturating_sub(queen) as f64;
        for above in bits(rows.into()).take(queen) {
            let clashing = 2 * width.saturating_sub(row - above);
            placements *= 1.0 - clashing as f64 / (width * width.saturating_sub(1)).max(1) as f64;
        }
    }
    placements
}
