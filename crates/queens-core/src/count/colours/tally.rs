//! Multiplies the two colours of one row set, column set by column set.

use crate::count::bounds::{FEWER_CELL, FEWER_QUEENS, WIDEST, factorial};
use crate::count::classes::{Class, Joiner, Offsets, Probing, RANKS, STRIP_MEMBERS, Wanted};
use crate::vector::Backend;

/// The column sets of one parity that are counted, by rank.
pub(super) struct Columns {
    pub(super) weights: Vec<u32>,
    /// Two sets that are both below their `lesser` count double.
    pub(super) lesser: usize,
}

/// The two classes of a colour: on even columns, then on odd columns.
type Colour<'a> = [&'a Class; 2];

/// For the mirror and for the transpose.
const GREATEST_WEIGHT: u128 = 4;
const _: () = assert!(FEWER_CELL * GREATEST_WEIGHT <= u32::MAX as u128);

// The sum for one strip. A probe of the larger colour and a placement of the other colour on the
// columns that it leaves are together one order of those columns.
const _: () = assert!(
    STRIP_MEMBERS as u128 * factorial(WIDEST) * factorial(FEWER_QUEENS[0]) * GREATEST_WEIGHT
        <= u64::MAX as u128
);

pub(super) struct Tally {
    joiner: Joiner,
    /// Placements of the colour with fewer queens, by its two column sets, and then weighted.
    cells: Vec<u32>,
}

impl Tally {
    pub(super) fn new(backend: Backend) -> Tally {
        Tally { joiner: Joiner::new(backend), cells: Vec::new() }
    }

    /// The weighted number of solutions that the two colours make together.
    pub(super) fn solutions(
        &mut self,
        mut colours: [Colour<'_>; 2],
        columns: &[Columns; 2],
    ) -> u128 {
        colours.sort_by_key(|[even, odd]| even.queens + odd.queens);
        let groups = colours.map(|colour| {
            [0, 1].map(|p| colour[p].list.gather(|rank| rank < columns[p].weights.len()))
        });
        let sides = |probing: usize| {
            [0, 1].map(|which| {
                let colour = colours[which];
                let wanted = |p: usize| Wanted { list: &colour[p].list, groups: &groups[which][p] };
                (
                    Probing {
                        class: colour[probing],
                        wanted: wanted(probing),
                        offsets: Offsets::default(),
                    },
                    wanted(1 - probing),
                )
            })
        };
        let costs = [0, 1].map(|probing| sides(probing).map(|(probing, laid)| probing.cost(laid)));
        if costs.iter().flatten().any(|&cost| cost == 0) {
            return 0;
        }
        let probing = usize::from(costs[1][0] + costs[1][1] < costs[0][0] + costs[0][1]);
        let [fewer, more] = sides(probing);
        let Tally { joiner, cells } = self;
        let (down, across) = (&columns[probing], &columns[1 - probing]);
        let width = across.weights.len();
        cells.clear();
        cells.resize(down.weights.len() * width + RANKS, 0);
        let laid = joiner.lay(fewer.1);
        joiner.join(fewer.0, &laid, &mut |counts| {
            counts.each(cells, width, |cell, count| *cell += count)
        });
        weigh(cells, down, across);
        let mut total = 0;
        let laid = joiner.lay(more.1);
        joiner.join(more.0, &laid, &mut |counts| {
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
    for (rank, row) in
        cells.chunks_exact_mut(across.weights.len()).enumerate().take(down.weights.len())
    {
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
