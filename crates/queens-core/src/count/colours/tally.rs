//! Multiplies the two colours of one row set, column set by column set.

use crate::count::bounds::{factorial, largest_cell_of_fewer, widest};
use crate::count::classes::{
    Class, DenseJoin, Group, Offsets, Probing, RANKS, STRIP_MEMBERS, Wanted,
};
use crate::count::limits::MAX_COUNT;
use crate::count::parity::{ByParity, Parity};
use crate::vector::Backend;

/// The column sets of one parity that are counted, by rank.
pub(super) struct Columns {
    pub(super) weights: Vec<u32>,
    /// Two sets that are both below their `lesser` count double.
    pub(super) lesser: usize,
}

/// The two classes of a colour, by the parity of their columns, with the groups that are counted.
struct Colour<'a> {
    classes: ByParity<&'a Class>,
    groups: ByParity<Vec<Group>>,
}

impl<'a> Colour<'a> {
    fn new(classes: ByParity<&'a Class>, columns: &ByParity<Columns>) -> Colour<'a> {
        let groups = ByParity::from_fn(|parity| {
            classes[parity].list.gather(|rank| rank < columns[parity].weights.len())
        });
        Colour { classes, groups }
    }

    fn wanted(&self, parity: Parity) -> Wanted<'_> {
        Wanted { list: &self.classes[parity].list, groups: &self.groups[parity] }
    }

    fn probing(&self, parity: Parity) -> Probing<'_> {
        Probing {
            class: self.classes[parity],
            wanted: self.wanted(parity),
            offsets: Offsets::default(),
        }
    }

    /// The cost of its join if the class of this parity supplies the probes.
    fn cost(&self, probing: Parity) -> usize {
        self.probing(probing).cost(self.wanted(probing.other()))
    }
}

/// For the mirror and for the transpose.
const GREATEST_WEIGHT: u128 = 4;
const _: () = assert!(largest_cell_of_fewer(MAX_COUNT) * GREATEST_WEIGHT <= u32::MAX as u128);

// The sum for one strip. A probe of the larger colour and a placement of the other colour on the
// columns that it leaves are together one order of those columns. The other class of that colour
// has at most a quarter of the queens, rounded up.
const _: () = assert!(
    STRIP_MEMBERS as u128
        * factorial(widest(MAX_COUNT))
        * factorial((MAX_COUNT / 2 + 1) / 2)
        * GREATEST_WEIGHT
        <= u64::MAX as u128
);

pub(super) struct Tally {
    join: DenseJoin,
    /// Placements of the colour with fewer queens, by its two column sets, and then weighted.
    cells: Vec<u32>,
}

impl Tally {
    pub(super) fn new(backend: Backend) -> Tally {
        Tally { join: DenseJoin::new(backend), cells: Vec::new() }
    }

    /// The weighted number of solutions that the two colours make together. Each is given as its
    /// classes on even and on odd columns.
    pub(super) fn solutions(
        &mut self,
        light: ByParity<&Class>,
        dark: ByParity<&Class>,
        columns: &ByParity<Columns>,
    ) -> u128 {
        let queens = |classes: ByParity<&Class>| classes.even.queens + classes.odd.queens;
        let (fewer, more) =
            if queens(light) <= queens(dark) { (light, dark) } else { (dark, light) };
        let fewer = Colour::new(fewer, columns);
        let more = Colour::new(more, columns);
        if Parity::BOTH
            .iter()
            .any(|&parity| fewer.groups[parity].is_empty() || more.groups[parity].is_empty())
        {
            return 0;
        }
        let cost = ByParity::from_fn(|probing| fewer.cost(probing) + more.cost(probing));
        let probing = if cost.odd < cost.even { Parity::Odd } else { Parity::Even };
        let down = &columns[probing];
        let across = &columns[probing.other()];
        let width = across.weights.len();

        let Tally { join, cells } = self;
        let used = down.weights.len() * width;
        cells.resize(cells.len().max(used + RANKS), 0);
        cells[..used].fill(0);
        let laid = join.lay(fewer.wanted(probing.other()));
        join.join(fewer.probing(probing), &laid, &mut |counts| {
            counts.each(cells, width, |cell, count| *cell += count)
        });
        weigh(cells, down, across);

        let mut total = 0;
        let laid = join.lay(more.wanted(probing.other()));
        join.join(more.probing(probing), &laid, &mut |counts| {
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
