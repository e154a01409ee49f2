//! Counting any board by colour: a light queen shares no diagonal with a dark one. `twin.rs` is the
//! same idea with nothing done for speed.
//!
//! Fix the rows R and the columns C whose queens stand on light squares. The two colours are then
//! independent, so the count is the sum of light(R, C) * dark(R, C). One row set is handled at a
//! time, with every C at once in a [`Tally`].
//!
//! A colour is two classes, one on even and one on odd columns, that can clash only on diagonals:
//!
//! ```text
//!              even column   odd column
//!   even row      light         dark
//!   odd row       dark          light
//! ```
//!
//! A unit is a [`Tile`] of row sets. The tiles, their order and the symmetry weights define
//! `Split::Colours1`, and stored checkpoints depend on them. What they rest on is marked **frozen**.

mod lines;
mod tally;
#[cfg(test)]
mod tests;
mod tiles;

use self::lines::Lines;
use self::tally::{Columns, Tally};
use self::tiles::Tile;
use super::classes::{Class, Classes};
use crate::board::bits;
use crate::symmetry::{Symmetry, is_mirrored, reversed};
use crate::vector::Backend;
use std::collections::BTreeMap;

/// The even rows, then the odd rows, that hold light queens, each as in [`Lines`].
type RowSet = [u32; 2];

pub(crate) struct ColourPlan {
    rows: Vec<u32>,
    lines: [Lines; 2],
    /// The board's symmetries that take rows to rows.
    flips: Vec<Symmetry>,
    /// Whether some symmetry takes rows to columns.
    transposable: bool,
    /// Whether the left-right mirror holds and keeps each square's colour, as for odd n.
    mirror_keeps_rows: bool,
    tiles: Vec<Tile>,
}

impl ColourPlan {
    pub(super) fn new(rows: Vec<u32>) -> ColourPlan {
        let size = rows.len();
        let mut flips = Symmetry::all_of(&rows);
        let transposable = flips.iter().any(|symmetry| symmetry.transpose);
        flips.retain(|symmetry| !symmetry.transpose);
        let mirror_keeps_rows = size % 2 == 1 && is_mirrored(&rows);
        let lines = [Lines::new(size, 0), Lines::new(size, 1)];
        let mut plan =
            ColourPlan { rows, lines, flips, transposable, mirror_keeps_rows, tiles: Vec::new() };
        plan.tiles = tiles::of(&plan);
        plan
    }

    pub(crate) fn units(&self) -> usize {
        self.tiles.len()
    }

    pub(crate) fn run_unit(&self, backend: Backend, unit: usize) -> u128 {
        let sets: Vec<RowSet> = self.row_sets(&self.tiles[unit]).collect();
        let greatest_shape = sets.iter().map(|&set| self.greatest_shape(set)).max().unwrap_or(0);
        let (mut tally, mut classes) = (Tally::new(backend), Classes::new(backend, &self.rows));
        // The classes of each set of even rows, then of odd rows, while they are still needed.
        let mut listed: [BTreeMap<u32, [Class; 2]>; 2] = Default::default();
        let mut total = 0;
        for set in sets {
            listed[0].retain(|&even, _| even == set[0]);
            for (parity, listed) in listed.iter_mut().enumerate() {
                let list = || self.classes(&mut classes, parity, set[parity], greatest_shape);
                listed.entry(set[parity]).or_insert_with(list);
            }
            let (on_even, on_odd) = (&listed[0][&set[0]], &listed[1][&set[1]]);
            let colours = [[&on_even[0], &on_odd[1]], [&on_odd[0], &on_even[1]]];
            total += self.weight(set) * tally.solutions(colours, &self.columns(set));
        }
        total
    }

    /// **Frozen.** Those of a tile that need counting, with each set of even rows in one stretch.
    fn row_sets(&self, [evens, odds]: &Tile) -> impl Iterator<Item = RowSet> + '_ {
        let (evens, odds) = (&self.lines[0].sets[evens.clone()], &self.lines[1].sets[odds.clone()]);
        let all = evens.iter().flat_map(move |&even| odds.iter().map(move |&odd| [even, odd]));
        all.filter(move |&set| self.weight(set) > 0 && self.leaves_room(set))
    }

    /// **Frozen.** The size of the set's orbit if it is the member chosen to stand for it, or else 0.
    fn weight(&self, set: RowSet) -> u128 {
        let [even, odd] = &self.lines;
        let order = |set: RowSet| (!set[0].count_ones(), even.rank(set[0]), odd.rank(set[1]));
        let even_size = self.rows.len() % 2 == 0;
        let mut fixing = 0;
        for flip in &self.flips {
            let mut image = set;
            if flip.flip_rows {
                image = [reversed(set[0], even.width), reversed(set[1], odd.width)];
                image.rotate_left(usize::from(even_size));
            }
            // On an even board a single flip also swaps the colours.
            if even_size && flip.flip_rows != flip.flip_columns {
                image = [even.others(image[0]), odd.others(image[1])];
            }
            if order(image) > order(set) {
                return 0;
            }
            fixing += usize::from(image == set);
        }
        (self.flips.len() / fixing) as u128
    }

    /// **Frozen.** Whether each colour could fit its queens on distinct diagonals, by a bound on moments.
    ///
    /// From the board's centre, (r + c)² + (r - c)² = 2r² + 2c². Over q queens of one colour the
    /// left side is at least that of the q central diagonals each way, 2q(q² - 1)/3 in all, and
    /// the right side at most that of the given rows with the outermost columns.
    fn leaves_room(&self, light: RowSet) -> bool {
        let size = self.rows.len();
        let dark = [self.lines[0].others(light[0]), self.lines[1].others(light[1])];
        let twice_squared = |line: usize| (2 * line).abs_diff(size.saturating_sub(1)).pow(2);
        [light, dark].iter().all(|set| {
            let queens = (set[0].count_ones() + set[1].count_ones()) as usize;
            let rows =
                (0..2).flat_map(|parity| bits(set[parity].into()).map(move |i| 2 * i + parity));
            let outermost = (0..queens).map(|i| i / 2);
            3 * rows.chain(outermost).map(twice_squared).sum::<usize>() + 4 * queens
                >= 4 * queens.pow(3)
        })
    }

    /// The classes on even and on odd columns, for rows of one parity of which `light` are light.
    fn classes(
        &self,
        classes: &mut Classes<'_>,
        row_parity: usize,
        light: u32,
        greatest_shape: u32,
    ) -> [Class; 2] {
        std::array::from_fn(|column_parity| {
            let (lines, is_light) = (&self.lines[column_parity], row_parity == column_parity);
            let own = if is_light { light } else { self.lines[row_parity].others(light) };
            classes.list([row_parity, column_parity], own, |columns| {
                let light = if is_light { columns } else { lines.others(columns) };
                let counted = lines.shape(light) <= greatest_shape
                    && self.mirror_weight(column_parity, light) > 0;
                counted.then(|| lines.rank(light))
            })
        })
    }

    /// Where the mirror leaves the rows alone, the lesser of two even column sets stands for both.
    fn mirror_weight(&self, column_parity: usize, columns: u32) -> u32 {
        if !self.mirror_keeps_rows || column_parity == 1 {
            return 1;
        }
        let image = reversed(columns, self.lines[0].width);
        u32::from(columns <= image) + u32::from(columns < image)
    }

    /// **Frozen.** Transposing swaps R and C, so only a C of no greater shape than R is counted.
    fn greatest_shape(&self, set: RowSet) -> u32 {
        let own = self.lines[0].shape(set[0]).max(self.lines[1].shape(set[1]));
        if self.transposable { own } else { u32::MAX }
    }

    /// **Frozen.** The column sets counted with a row set. A C of lesser shape also stands for its
    /// transpose.
    fn columns(&self, set: RowSet) -> [Columns; 2] {
        let limit = self.greatest_shape(set);
        std::array::from_fn(|parity| {
            let lines = &self.lines[parity];
            let sets = &lines.sets[lines.holding(set[parity].count_ones() as usize)];
            let sets = &sets[..sets.partition_point(|&set| lines.shape(set) <= limit)];
            let lesser = sets.partition_point(|&set| self.transposable && lines.shape(set) < limit);
            Columns {
                weights: sets.iter().map(|&set| self.mirror_weight(parity, set)).collect(),
                lesser,
            }
        })
    }
}
