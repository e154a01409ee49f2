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
use super::classes::{Class, ClassRows, Lister};
use super::parity::{ByParity, Parity};
use super::sets::woven;
use crate::board::bits;
use crate::symmetry::{Symmetry, is_mirrored, reversed};
use crate::vector::Backend;
use std::collections::BTreeMap;

/// The rows that hold light queens, each half as in [`Lines`].
type RowSet = ByParity<u32>;

pub(crate) struct ColourPlan {
    rows: Vec<u32>,
    lines: ByParity<Lines>,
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
        let lines = ByParity::from_fn(|parity| Lines::new(size, parity));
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
        let mut tally = Tally::new(backend);
        let mut lister = Lister::new(backend, &self.rows);
        // For each half of a row set, its two classes by the parity of their columns, while needed.
        let mut listed: ByParity<BTreeMap<u32, ByParity<Class>>> =
            ByParity::from_fn(|_| BTreeMap::new());
        let mut total = 0;
        for set in sets {
            listed.even.retain(|&even, _| even == set.even);
            for rows in Parity::BOTH {
                listed[rows]
                    .entry(set[rows])
                    .or_insert_with(|| self.classes(&mut lister, rows, set[rows], greatest_shape));
            }
            let on_even_rows = &listed.even[&set.even];
            let on_odd_rows = &listed.odd[&set.odd];
            let light = ByParity { even: &on_even_rows.even, odd: &on_odd_rows.odd };
            let dark = ByParity { even: &on_odd_rows.even, odd: &on_even_rows.odd };
            total += self.weight(set) * tally.solutions(light, dark, &self.columns(set));
        }
        total
    }

    /// **Frozen.** Those of a tile that need counting, with each set of even rows in one stretch.
    fn row_sets(&self, tile: &Tile) -> impl Iterator<Item = RowSet> + '_ {
        let evens = &self.lines.even.sets[tile.even.clone()];
        let odds = &self.lines.odd.sets[tile.odd.clone()];
        let all =
            evens.iter().flat_map(move |&even| odds.iter().map(move |&odd| RowSet { even, odd }));
        all.filter(move |&set| self.weight(set) > 0 && self.leaves_room(set))
    }

    /// The rows that hold dark queens.
    fn dark_rows(&self, light: RowSet) -> RowSet {
        ByParity::from_fn(|parity| self.lines[parity].others(light[parity]))
    }

    /// **Frozen.** The size of the set's orbit if it is the member chosen to stand for it, or else 0.
    fn weight(&self, set: RowSet) -> u128 {
        let order = |set: RowSet| {
            (!set.even.count_ones(), self.lines.even.rank(set.even), self.lines.odd.rank(set.odd))
        };
        let even_size = self.rows.len() % 2 == 0;
        let mut fixing = 0;
        for flip in &self.flips {
            let mut image = set;
            if flip.flip_rows {
                image = ByParity::from_fn(|parity| reversed(set[parity], self.lines[parity].width));
                if even_size {
                    image = image.swapped();
                }
            }
            // On an even board a single flip also swaps the colours.
            if even_size && flip.flip_rows != flip.flip_columns {
                image = self.dark_rows(image);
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
        let twice_squared = |line: usize| (2 * line).abs_diff(size.saturating_sub(1)).pow(2);
        [light, self.dark_rows(light)].iter().all(|&set| {
            let rows = woven(set);
            let queens = rows.count_ones() as usize;
            // The outermost columns are as far out as columns 0, 0, 1, 1 and so on.
            let outermost = (0..queens).map(|queen| queen / 2);
            3 * bits(rows.into()).chain(outermost).map(twice_squared).sum::<usize>() + 4 * queens
                >= 4 * queens.pow(3)
        })
    }

    /// The classes on even and on odd columns, for rows of one parity of which `light` are light.
    fn classes(
        &self,
        lister: &mut Lister<'_>,
        row_parity: Parity,
        light: u32,
        greatest_shape: u32,
    ) -> ByParity<Class> {
        ByParity::from_fn(|column_parity| {
            let lines = &self.lines[column_parity];
            let is_light = row_parity == column_parity;
            let set = if is_light { light } else { self.lines[row_parity].others(light) };
            lister.list(ClassRows { row_parity, column_parity, set }, |columns| {
                let light = if is_light { columns } else { lines.others(columns) };
                let counted = lines.shape(light) <= greatest_shape
                    && self.mirror_weight(column_parity, light) > 0;
                counted.then(|| lines.rank(light))
            })
        })
    }

    /// Where the mirror leaves the rows alone, the lesser of two even column sets stands for both.
    fn mirror_weight(&self, column_parity: Parity, columns: u32) -> u32 {
        if !self.mirror_keeps_rows || column_parity == Parity::Odd {
            return 1;
        }
        let image = reversed(columns, self.lines.even.width);
        u32::from(columns <= image) + u32::from(columns < image)
    }

    /// **Frozen.** Transposing swaps R and C, so only a C of no greater shape than R is counted.
    fn greatest_shape(&self, set: RowSet) -> u32 {
        let own = self.lines.even.shape(set.even).max(self.lines.odd.shape(set.odd));
        if self.transposable { own } else { u32::MAX }
    }

    /// **Frozen.** The column sets counted with a row set. A C of lesser shape also stands for its
    /// transpose.
    fn columns(&self, set: RowSet) -> ByParity<Columns> {
        let limit = self.greatest_shape(set);
        ByParity::from_fn(|parity| {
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
