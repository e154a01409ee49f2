//! Cuts the row sets into units, and strings those of a unit so that neighbours share a tally.
//!
//! **Frozen:** all of this file defines `Split::Necklaces1`, and stored checkpoints depend on it.

use crate::count::classes::likely_placements;
use crate::count::sets::{halves, rotated, rotations, woven};
use crate::symmetry::reversed;
use std::cmp::Reverse;

/// A unit: the row sets whose even rows and whose odd rows are rotations of these two.
pub(super) type Unit = [u32; 2];

/// Row sets of the first team, each a step on from the one before.
pub(super) struct Strand {
    pub(super) row_sets: Vec<u32>,
    /// How many strands it stands for, by the board's flips.
    pub(super) weight: u32,
}

pub(super) struct Strands {
    size: usize,
    /// How many even lines there are, and how many odd.
    pub(super) widths: [usize; 2],
    /// By parity and set: its least rotation.
    least: [Vec<u32>; 2],
}

impl Strands {
    pub(super) fn new(size: usize) -> Strands {
        let widths = [(size + 1) / 2, size / 2];
        let least = widths.map(|width| {
            (0..1 << width).map(|set| rotations(set, width).fold(set, u32::min)).collect()
        });
        Strands { size, widths, least }
    }

    /// On an even board, the top row moves to the bottom. On an odd board that would change its
    /// parity, so the top two move, and only if one team has both.
    fn step(&self, rows: u32) -> Option<u32> {
        match self.size % 2 {
            0 => Some(rotated(rows, self.size, 1)),
            _ => (rows & 1 == rows >> 1 & 1).then(|| rotated(rows, self.size, 2)),
        }
    }

    /// Row sets with as many solutions: upside down, and on an even board with the teams swapped.
    fn images(&self, rows: u32) -> impl Iterator<Item = u32> {
        let (flipped, all) = (reversed(rows, self.size), (1 << self.size) - 1);
        IntoIterator::into_iter([rows, flipped, all ^ rows, all ^ flipped])
            .take(4 >> (self.size % 2))
    }

    fn unit_of(&self, rows: u32) -> Unit {
        let [even, odd] = halves(rows);
        let (even, odd) = (self.least[0][even as usize], self.least[1][odd as usize]);
        // On an even board each step swaps the two.
        if self.size % 2 == 0 && odd < even { [odd, even] } else { [even, odd] }
    }

    /// The strands of a unit, leaving out those that another stands for.
    pub(super) fn of(&self, unit: Unit) -> Vec<Strand> {
        let is_ring = self.size % 2 == 0;
        let (mut strands, mut seen) = (Vec::new(), Vec::new());
        for even in rotations(unit[0], self.widths[0]).take(if is_ring { 1 } else { usize::MAX }) {
            for start in rotations(unit[1], self.widths[1]).map(|odd| woven([even, odd])) {
                if !is_ring && self.step(reversed(start, self.size)).is_some() {
                    continue;
                }
                let onward = |&rows: &u32| self.step(rows).filter(|&next| next != start);
                let row_sets: Vec<u32> = std::iter::successors(Some(start), onward).collect();
                // Each image of the strand is named by its unit and its least row set.
                let mut names: Vec<(Unit, u32)> =
                    self.images(start).map(|rows| (self.unit_of(rows), rows)).collect();
                for &rows in &row_sets {
                    names
                        .iter_mut()
                        .zip(self.images(rows))
                        .for_each(|(name, image)| name.1 = name.1.min(image));
                }
                if names.iter().all(|&name| name >= names[0]) && !seen.contains(&names[0]) {
                    seen.push(names[0]);
                    let weight =
                        names.len() / names.iter().filter(|&&name| name == names[0]).count();
                    strands.push(Strand { row_sets, weight: weight as u32 });
                }
            }
        }
        strands
    }

    /// Whether each team could fit its queens on distinct diagonals, by a bound on moments.
    ///
    /// Measure from the mean of a team's q queens. Then (r + c)² + (r - c)² = 2r² + 2c². Summed over
    /// them, the left side is at least that of q neighbouring diagonals each way, 2q(q² - 1)/3, and
    /// the right side at most that of their rows with the outermost columns.
    pub(super) fn leaves_room(&self, rows: u32) -> bool {
        [rows, rows ^ ((1 << self.size) - 1)].iter().all(|&own| {
            let queens = own.count_ones() as usize;
            let (left, right) = (queens / 2, (queens + 1) / 2);
            let outermost = ((1 << left) - 1) | ((1 << right) - 1) << (self.size - right);
            3 * (spread(own) + spread(outermost)) + queens.pow(2) >= queens.pow(4)
        })
    }

    /// The units that hold any work, dearest first, so that dealing them out gives even shards.
    /// `cells` is the number of pairs of column sets that are counted with a unit, of all those.
    pub(super) fn units(&self, cells: impl Fn(Unit) -> [usize; 2]) -> Vec<Unit> {
        let [evens, odds] = [0, 1].map(|p| {
            (0..)
                .zip(&self.least[p])
                .filter(|(set, least)| set == *least)
                .map(|(set, _)| set)
                .collect::<Vec<u32>>()
        });
        let placements = self.widths.map(|width| {
            (0..1 << self.widths[0])
                .map(|rows| likely_placements(rows, width))
                .collect::<Vec<f64>>()
        });
        let mut units = Vec::new();
        for unit in evens.iter().flat_map(|&even| odds.iter().map(move |&odd| [even, odd])) {
            // A light queen on an even row takes an even column. The other even rows take odd
            // columns, and those left over go to light queens on odd rows: that fixes their number.
            let is_balanced = unit[0].count_ones() == unit[1].count_ones() + self.size as u32 % 2;
            if !is_balanced || self.images(woven(unit)).any(|image| self.unit_of(image) < unit) {
                continue;
            }
            let ([counted, all], mut cost) = (cells(unit), 0);
            for rows in self
                .of(unit)
                .iter()
                .flat_map(|strand| &strand.row_sets)
                .filter(|&&rows| self.leaves_room(rows))
            {
                let (light, dark) = (halves(*rows), halves(rows ^ ((1 << self.size) - 1)));
                let pairs = |on_even: u32, on_odd: u32| {
                    placements[0][on_even as usize] * placements[1][on_odd as usize]
                };
                let pairs = (pairs(light[0], light[1]) + pairs(dark[1], dark[0])) as u64;
                cost += 1 + (pairs + PAIRS_PER_CELL * all as u64) / all as u64 * counted as u64;
            }
            units.extend((cost > 0).then_some((Reverse(cost), unit)));
        }
        units.sort_unstable();
        units.into_iter().map(|(_, unit)| unit).collect()
    }
}

/// Pairs that the join meets in the time that one cell of a tally is kept.
const PAIRS_PER_CELL: u64 = 1000;

/// The sum of the lines' squared distances from their mean, times their number.
fn spread(lines: u32) -> usize {
    let (sum, squares) = crate::board::bits(lines.into())
        .fold((0, 0), |(sum, squares), line| (sum + line, squares + line * line));
    lines.count_ones() as usize * squares - sum * sum
}
