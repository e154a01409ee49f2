//! Multiplies the two colours of one row set, column set by column set.

use super::class::Class;
use super::groups::Wanted;
use super::strips::{Sides, Strips};
use crate::vector::Backend;

/// The column sets of one parity that are counted, by rank.
pub(super) struct Columns {
    pub(super) weights: Vec<u32>,
    /// Two sets that are both below their `lesser` count double.
    pub(super) lesser: usize,
}

/// The two classes of a colour: on even columns, then on odd columns.
type Colour<'a> = [&'a Class; 2];

pub(super) struct Tally {
    strips: Strips,
    /// Placements of the colour with fewer queens, by its two column sets. That colour has at
    /// most 13 queens, so a cell is at most 7! * 6!, times a weight of at most 4.
    cells: Vec<u32>,
}

impl Tally {
    pub(super) fn new(backend: Backend) -> Tally {
        Tally { strips: Strips::new(backend), cells: Vec::new() }
    }

    /// The weighted number of solutions that the two colours make together.
    pub(super) fn solutions(
        &mut self,
        mut colours: [Colour<'_>; 2],
        columns: &[Columns; 2],
    ) -> u128 {
        colours.sort_by_key(|[even, odd]| even.queens + odd.queens);
        let groups =
            colours.map(|colour| [0, 1].map(|p| colour[p].list.below(columns[p].weights.len())));
        let sides = |probing: usize| {
            [0, 1].map(|which| {
                let colour = colours[which];
                let wanted = |p: usize| Wanted { list: &colour[p].list, groups: &groups[which][p] };
                Sides {
                    class: colour[probing],
                    probing: wanted(probing),
                    laid: wanted(1 - probing),
                }
            })
        };
        let costs = [0, 1].map(|probing| sides(probing).map(Sides::cost));
        if costs.iter().flatten().any(|&cost| cost == 0) {
            return 0;
        }
        let probing = usize::from(costs[1][0] + costs[1][1] < costs[0][0] + costs[0][1]);
        let [fewer, more] = sides(probing);
        let Tally { strips, cells } = self;
        let (down, across) = (&columns[probing], &columns[1 - probing]);
        let width = across.weights.len();
        cells.clear();
        cells.resize(down.weights.len() * width, 0);
        strips.join(fewer, &mut |counts| counts.each(cells, width, |cell, count| *cell += count));
        weigh(cells, down, across);
        let mut total = 0;
        strips.join(more, &mut |counts| {
            // At most 2^25 a cell, 2^16 a count, 32 groups and 2^17 runs.
            let mut sum = 0;
            counts.each(cells, width, |cell, count| sum += u64::from(*cell) * u64::from(count));
            total += u128::from(sum);
        });
        total
    }
}

fn weigh(cells: &mut [u32], down: &Columns, across: &Columns) {
    let double = |cells: &mut [u32]| cells.iter_mut().for_each(|cell| *cell *= 2);
    let uneven = across.weights.contains(&2);
    for (rank, row) in cells.chunks_exact_mut(across.weights.len()).enumerate() {
        if rank < down.lesser {
            double(&mut row[..across.lesser]);
        }
        if down.weights[rank] == 2 {
            double(row);
        }
        if uneven {
            row.iter_mut().zip(&across.weights).for_each(|(cell, weight)| *cell *= weight);
        }
    }
}
