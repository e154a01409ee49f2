//! Which column sets are counted with a unit's rows.
//!
//! Transposing swaps rows and columns, so half of the pairs of a row set and a column set can stand
//! for the rest. To choose the half, each set of lines gets a *kind* that no step or flip changes.
//! Columns of a lesser kind than the rows count double, those of the same kind once, and the others
//! not at all. **Frozen:** the kinds are part of `Split::Necklaces1`.

use super::strands::Unit;
use crate::count::sets::rotations;
use crate::symmetry::reversed;

/// The kinds of the sets of even lines, and of odd lines. A whole set has the greater of its two.
pub(super) struct Kinds {
    size: usize,
    /// By parity and set.
    kinds: [Vec<u32>; 2],
    /// By parity and number of lines: the sets, in order of kind.
    sets: [Vec<Vec<u32>>; 2],
}

/// The sets of one parity of columns that the first team may have. A set's place here is its *rank*.
#[derive(Clone, Copy)]
pub(super) struct Counted<'a> {
    pub(super) sets: &'a [u32],
    /// So many are of a lesser kind than the rows.
    pub(super) lesser: usize,
    /// How many columns have this parity.
    pub(super) width: usize,
}

impl Kinds {
    pub(super) fn new(size: usize, widths: [usize; 2]) -> Kinds {
        let kinds: [Vec<u32>; 2] = [0, 1].map(|parity| {
            let (width, all) = (widths[parity], (1 << widths[parity]) - 1);
            let least = |set: u32| {
                rotations(set, width)
                    .chain(rotations(reversed(set, width), width))
                    .fold(set, u32::min)
            };
            let kind = |set: u32| match (size % 2, parity) {
                (0, _) => least(set).min(least(all ^ set)),
                // On an odd board no step swaps the parities, so the even lines alone can decide.
                (_, 0) => least(set) + 1,
                _ => 0,
            };
            (0..=all).map(kind).collect()
        });
        let sets = [0, 1].map(|parity| {
            let mut all: Vec<u32> = (0..1 << widths[parity]).collect();
            all.sort_by_key(|&set| kinds[parity][set as usize]);
            let mut by_number = vec![Vec::new(); widths[parity] + 1];
            all.into_iter().for_each(|set| by_number[set.count_ones() as usize].push(set));
            by_number
        });
        Kinds { size, kinds, sets }
    }

    pub(super) fn counted(&self, unit: Unit) -> [Counted<'_>; 2] {
        let limit = self.kinds[0][unit[0] as usize].max(self.kinds[1][unit[1] as usize]);
        [0, 1].map(|parity| {
            let (sets, kinds) =
                (&self.sets[parity][unit[parity].count_ones() as usize], &self.kinds[parity]);
            Counted {
                sets: &sets[..sets.partition_point(|&set| kinds[set as usize] <= limit)],
                lesser: sets.partition_point(|&set| kinds[set as usize] < limit),
                width: (self.size + 1 - parity) / 2,
            }
        })
    }

    /// How many pairs of column sets are counted with a unit, and how many there are.
    pub(super) fn cells(&self, unit: Unit) -> [usize; 2] {
        let all = [0, 1].map(|parity| self.sets[parity][unit[parity].count_ones() as usize].len());
        [self.counted(unit).iter().map(|counted| counted.sets.len()).product(), all[0] * all[1]]
    }
}

impl Counted<'_> {
    /// On an odd board, the lesser of a set of even columns and its mirror image stands for both.
    pub(super) fn mirror_weight(&self, rank: usize) -> u32 {
        let (set, image) = (self.sets[rank], reversed(self.sets[rank], self.width));
        u32::from(set <= image) + u32::from(set < image)
    }
}
