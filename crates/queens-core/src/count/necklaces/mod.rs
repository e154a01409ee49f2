//! The necklace split: counting an open board by colour, with about half the joins.
//!
//! Queens that all move together keep their clashes. Give each row to one of two *teams*, one for
//! each colour, and move the top row to the bottom. All other queens go up a row, so the teams swap
//! colours, but the team that does not own the moved row keeps its whole tally. Round a *necklace*,
//! a row set with all its rotations, each row set so needs one new tally and not two. Moving the
//! columns saves again: see [`patches`].

mod columns;
mod kept;
mod patches;
mod strands;
mod team;
#[cfg(test)]
mod tests;

use self::columns::{Counted, Kinds};
use self::strands::{Strands, Unit};
use self::team::{Join, Team};
use super::bounds::FEWER_CELL;
use super::classes::{Classes, Joiner, RANKS};
use crate::vector::{Backend, Kernel, Vector};

/// Below this there are too few rows to rotate.
pub(super) const SMALLEST: usize = 4;

pub(crate) struct NecklacePlan {
    rows: Vec<u32>,
    strands: Strands,
    kinds: Kinds,
    units: Vec<Unit>,
}

impl NecklacePlan {
    pub(super) fn new(size: usize) -> NecklacePlan {
        let strands = Strands::new(size);
        let kinds = Kinds::new(size, strands.widths);
        let units = strands.units(|unit| kinds.cells(unit));
        NecklacePlan { rows: vec![(1 << size) - 1; size], strands, kinds, units }
    }

    pub(crate) fn units(&self) -> usize {
        self.units.len()
    }

    pub(crate) fn run_unit(&self, backend: Backend, unit: usize) -> u128 {
        self.run_unit_by(backend, unit, |queens| Join::quickest(self.rows.len(), queens))
    }

    /// `join_for` chooses the join for a team of so many queens.
    fn run_unit_by(&self, backend: Backend, unit: usize, join_for: impl Fn(usize) -> Join) -> u128 {
        let (size, unit) = (self.rows.len(), self.units[unit]);
        let columns = self.kinds.counted(unit);
        let (mut lister, mut joiner) = (Classes::new(backend, &self.rows), Joiner::new(backend));
        let queens = (unit[0].count_ones() + unit[1].count_ones()) as usize;
        let mut teams = [
            Team::new(&columns, true, join_for(queens)),
            Team::new(&columns, false, join_for(size - queens)),
        ];
        let weight = |rank: usize| if size % 2 == 1 { columns[0].mirror_weight(rank) } else { 1 };
        let weights: Vec<u32> = (0..columns[0].sets.len()).map(weight).collect();
        let mut total = 0;
        for strand in self.strands.of(unit) {
            for (step, &rows) in strand
                .row_sets
                .iter()
                .enumerate()
                .filter(|row_set| self.strands.leaves_room(*row_set.1))
            {
                // Mirroring an even board swaps its colours, so either team may be the light one.
                let first_is_light = size % 2 == 1 || step % 2 == 0;
                teams[0].move_to(rows, first_is_light, &mut lister, &mut joiner);
                teams[1].move_to(rows ^ self.rows[0], !first_is_light, &mut lister, &mut joiner);
                let tallies = [&teams[0].tally[..], &teams[1].tally[..]];
                total += u128::from(strand.weight)
                    * backend.run(Product { tallies, columns: &columns, weights: &weights });
            }
        }
        total
    }
}

/// The weighted sum, over the column sets, of the two teams' placements multiplied.
struct Product<'a> {
    tallies: [&'a [u32]; 2],
    columns: &'a [Counted<'a>; 2],
    /// By rank of the even columns.
    weights: &'a [u32],
}

// The products of one row.
const _: () = assert!(RANKS as u128 * u32::MAX as u128 * FEWER_CELL <= u64::MAX as u128);

impl Kernel for Product<'_> {
    type Output = u128;

    /// The compiler vectorises this with the back end's instructions.
    #[inline(always)]
    fn run<V: Vector>(self, _: V) -> u128 {
        let Product { tallies: [first, second], columns: [even, odd], weights } = self;
        let (rows, mut total) =
            (first.chunks_exact(odd.sets.len()).zip(second.chunks_exact(odd.sets.len())), 0);
        for (rank, (first, second)) in
            rows.enumerate().take(weights.len()).filter(|row| weights[row.0] > 0)
        {
            let doubled = if rank < even.lesser { odd.lesser } else { 0 };
            let row = 2 * dot(&first[..doubled], &second[..doubled])
                + dot(&first[doubled..], &second[doubled..]);
            total += u128::from(weights[rank]) * row;
        }
        total
    }
}

#[inline(always)]
fn dot(first: &[u32], second: &[u32]) -> u128 {
    let mut sum = 0;
    for (&a, &b) in first.iter().zip(second) {
        sum += u64::from(a) * u64::from(b);
    }
    sum.into()
}
