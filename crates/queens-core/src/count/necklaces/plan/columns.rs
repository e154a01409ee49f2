//! Which column sets are counted with a unit's rows.
//!
//! Transposing swaps rows and columns, so half of the pairs of a row set and a column set can stand
//! for the rest. To choose the half, each set of lines gets a *shape*: a number that no step or flip
//! changes. Columns of a lesser shape than the rows count double, those of the same shape once, and
//! the others not at all.

use super::strands::Necklaces;
use crate::count::parity::{ByParity, Parity};
use crate::count::sets::{all_lines, rotations};
use crate::symmetry::reversed;

/// The shapes of the sets of even lines, and of odd lines. A whole set has the greater of its two.
pub(crate) struct Shapes {
    size: usize,
    /// By set.
    shapes: ByParity<Vec<u32>>,
    /// By number of lines: the sets, in order of shape.
    sets: ByParity<Vec<Vec<u32>>>,
}

/// The sets of one parity of columns that the first team may have. A set's place here is its *rank*.
#[derive(Clone, Copy)]
pub struct Columns<'a> {
    /// Bit i stands for the i-th column of this parity.
    pub sets: &'a [u32],
    /// So many are of a lesser shape than the rows.
    pub(crate) lesser: usize,
    /// How many columns have this parity.
    pub width: usize,
}

fn shape_of(set: u32, parity: Parity, size: usize) -> u32 {
    let width = parity.width(size);
    let least_image = |set: u32| {
        rotations(set, width).chain(rotations(reversed(set, width), width)).fold(set, u32::min)
    };
    if size % 2 == 0 {
        return least_image(set).min(least_image(set ^ all_lines(width)));
    }
    // On an odd board no step swaps the parities, so the even lines alone can decide.
    match parity {
        Parity::Even => least_image(set) + 1,
        Parity::Odd => 0,
    }
}

impl Shapes {
    pub(super) fn new(size: usize) -> Shapes {
        let all_sets = |parity: Parity| 0..=all_lines(parity.width(size));
        let shapes: ByParity<Vec<u32>> = ByParity::from_fn(|parity| {
            all_sets(parity).map(|set| shape_of(set, parity, size)).collect()
        });
        let sets = ByParity::from_fn(|parity| {
            let mut in_order: Vec<u32> = all_sets(parity).collect();
            in_order.sort_by_key(|&set| shapes[parity][set as usize]);
            let mut by_number = vec![Vec::new(); parity.width(size) + 1];
            in_order.into_iter().for_each(|set| by_number[set.count_ones() as usize].push(set));
            by_number
        });
        Shapes { size, shapes, sets }
    }

    /// Every set with as many columns of this parity as the unit has rows.
    pub(super) fn all_for(&self, unit: Necklaces, parity: Parity) -> &[u32] {
        &self.sets[parity][unit[parity].count_ones() as usize]
    }

    pub(crate) fn columns_for(&self, unit: Necklaces) -> ByParity<Columns<'_>> {
        let shape_of_rows =
            self.shapes.even[unit.even as usize].max(self.shapes.odd[unit.odd as usize]);
        ByParity::from_fn(|parity| {
            let sets = self.all_for(unit, parity);
            let shapes = &self.shapes[parity];
            Columns {
                sets: &sets[..sets.partition_point(|&set| shapes[set as usize] <= shape_of_rows)],
                lesser: sets.partition_point(|&set| shapes[set as usize] < shape_of_rows),
                width: parity.width(self.size),
            }
        })
    }
}

impl Columns<'_> {
    /// 2 for the lesser of a set and its mirror image, 0 for the greater, and 1 if they are the same.
    pub(super) fn mirror_weight(&self, rank: usize) -> u32 {
        let set = self.sets[rank];
        let image = reversed(set, self.width);
        u32::from(set <= image) + u32::from(set < image)
    }
}
