//! Sets of the even, or of the odd, rows or columns, in the order that this split uses.
//!
//! **Frozen:** the order and the shapes are part of `Split::Colours1`.

use crate::count::parity::Parity;
use crate::count::sets::all_lines;
use crate::symmetry::reversed;
use std::ops::Range;

/// In a set, bit i stands for the i-th line of that parity.
pub(super) struct Lines {
    /// How many lines have this parity.
    pub(super) width: usize,
    /// Every set, by number of lines, then by shape, then by value.
    pub(super) sets: Vec<u32>,
    shapes: Vec<u32>,
    ranks: Vec<usize>,
    /// How many sets there are of each number of lines.
    totals: Vec<usize>,
}

impl Lines {
    pub(super) fn new(size: usize, parity: Parity) -> Lines {
        let width = parity.width(size);
        let all = all_lines(width);
        let shape = |set: u32| {
            let flipped = reversed(set, width);
            match parity {
                _ if size % 2 == 0 => set.min(flipped).min(all ^ set.max(flipped)),
                Parity::Even => set.min(flipped) + 1,
                Parity::Odd => 0,
            }
        };
        let mut sets: Vec<u32> = (0..=all).collect();
        let shapes: Vec<u32> = (0..=all).map(shape).collect();
        sets.sort_by_key(|&set| (set.count_ones(), shapes[set as usize]));
        let mut ranks = vec![0; sets.len()];
        let mut seen = vec![0; width + 1];
        for &set in &sets {
            ranks[set as usize] = seen[set.count_ones() as usize];
            seen[set.count_ones() as usize] += 1;
        }
        Lines { width, sets, shapes, ranks, totals: seen }
    }

    /// Where in `sets` those of this many lines are.
    pub(super) fn holding(&self, lines: usize) -> Range<usize> {
        let below =
            |lines: usize| self.sets.partition_point(|set| (set.count_ones() as usize) < lines);
        below(lines)..below(lines + 1)
    }

    /// The set's position among those of as many lines.
    pub(super) fn rank(&self, set: u32) -> usize {
        self.ranks[set as usize]
    }

    /// The share of the sets of as many lines that come no later than this one.
    pub(super) fn share_up_to(&self, set: u32) -> f64 {
        (1 + self.rank(set)) as f64 / self.totals[set.count_ones() as usize] as f64
    }

    /// A label by which to choose between a row set R with a column set C and their transpose, so
    /// that only one of the two is counted: the one in which C's label is no greater than R's.
    ///
    /// The choice must survive flipping the board, so sets that a flip turns into each other share
    /// a label. Among four lines of an even board, `0001`, its mirror image `1000` and their
    /// complements `1110` and `0111` all have shape 1. A whole R or C has the greater of the shapes
    /// of its even and its odd lines.
    pub(super) fn shape(&self, set: u32) -> u32 {
        self.shapes[set as usize]
    }

    pub(super) fn others(&self, set: u32) -> u32 {
        set ^ all_lines(self.width)
    }
}
