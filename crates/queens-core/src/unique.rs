//! Solutions of the open board that a half turn or a quarter turn leaves unchanged.
//!
//! Above n = 1 no solution is its own mirror image, as a queen would attack hers. So by Burnside's
//! lemma, the solutions that differ by more than a symmetry number
//!
//! ```text
//! (all + unchanged by the half turn + 2 * unchanged by a quarter turn) / 8
//! ```
//!
//! That it comes out whole is a check on the count of all.

use crate::board::bits;

/// The lines that have a queen: bit c of `columns`, bit r + c of `sums`, and bit c + n - 1 - r of
/// `differences`.
#[derive(Clone, Copy)]
struct Taken {
    size: usize,
    columns: u64,
    sums: u64,
    differences: u64,
}

impl Taken {
    /// A queen on a main diagonal would attack her image, unless she is at the centre, where an odd
    /// board must have one.
    fn centre(size: usize) -> Taken {
        let main = 1 << size >> 1;
        Taken { size, columns: (size as u64 % 2) << (size / 2), sums: main, differences: main }
    }

    fn free_in(self, row: usize) -> u64 {
        ((1 << self.size) - 1)
            & !(self.columns | self.sums >> row | self.differences >> (self.size - 1 - row))
    }

    /// With a queen here, and her image under the half turn.
    fn with_pair(mut self, row: usize, column: usize) -> Taken {
        let (queens, image_row) =
            ([1 << column, 1 << (self.size - 1 - column)], self.size - 1 - row);
        self.columns |= queens[0] | queens[1];
        self.sums |= queens[0] << row | queens[1] << image_row;
        self.differences |= queens[0] << image_row | queens[1] << row;
        self
    }

    /// The ways to fill the top `rows` rows and their images. The middle goes first, as its queens
    /// attack the most.
    fn half_turn_ways(self, rows: usize) -> u64 {
        match rows {
            0 => 1,
            1 => self.free_in(0).count_ones().into(),
            _ => bits(self.free_in(rows - 1))
                .map(|c| self.with_pair(rows - 1, c).half_turn_ways(rows - 1))
                .sum(),
        }
    }

    /// A quarter turn takes rows to columns, so the rows that have a queen are `columns` too.
    fn quarter_turn_ways(self) -> u64 {
        let row = self.columns.trailing_ones() as usize;
        if row >= self.size {
            return 1;
        }
        let with_four = |column: usize| {
            let (pair, turned) = (self.with_pair(row, column), self.size - 1 - row);
            (pair.free_in(column) >> turned & 1 == 1).then(|| pair.with_pair(column, turned))
        };
        bits(self.free_in(row)).filter_map(with_four).map(Taken::quarter_turn_ways).sum()
    }
}

/// Counts what must be added to the count of all to give eight times the unique count, for n from
/// 2 on. A unit is the queens of the two rows above the middle, and the last is the quarter turns.
pub(crate) struct TurnPlan {
    size: usize,
    starts: Vec<Taken>,
}

impl TurnPlan {
    pub(crate) fn new(size: usize) -> TurnPlan {
        let mut starts = vec![Taken::centre(size); usize::from(size >= 4)];
        for (row, columns) in (0..size / 2).rev().zip([size / 2, size]) {
            let children = |taken: Taken| {
                bits(taken.free_in(row) & ((1 << columns) - 1))
                    .map(move |c| taken.with_pair(row, c))
            };
            starts = starts.into_iter().flat_map(children).collect();
        }
        TurnPlan { size, starts }
    }

    pub(crate) fn units(&self) -> usize {
        self.starts.len() + 1
    }

    pub(crate) fn run_unit(&self, unit: usize) -> u128 {
        match (self.starts.get(unit), self.size) {
            // The first queen is in the left half, and stands for her mirror image too.
            (Some(start), _) => 2 * u128::from(start.half_turn_ways(self.size / 2 - 2)),
            // Each of the seven symmetries leaves the one solution unchanged.
            (None, 0 | 1) => 7,
            (None, _) => 2 * u128::from(Taken::centre(self.size).quarter_turn_ways()),
        }
    }
}
