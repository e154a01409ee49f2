//! What the tests of both splits by colour sample.

use super::classes::{ClassRows, Lister, likely_placements};
use super::parity::ByParity;
use super::sets::{halves, woven};
use crate::random::Random;
use crate::vector::Backend;

/// The column sets on which a class has the most placements, and so the largest cells.
pub(super) fn fullest_columns(size: usize, rows: ClassRows, count: usize) -> Vec<u32> {
    let class = Lister::new(Backend::best(), &vec![(1 << size) - 1; size])
        .list(rows, |set| Some(set as usize));
    class.list.groups.iter().take(count).map(|group| group.rank as u32).collect()
}

/// Rows for the light queens: those with the largest classes for just under half of the queens and
/// for just over, and a random set.
pub(super) fn row_sets(size: usize, random: &mut Random) -> [u32; 3] {
    let fullest = |width: usize, lines: usize| {
        let sets = (0..1u32 << width).filter(|set| set.count_ones() as usize == lines);
        sets.max_by_key(|&set| likely_placements(set, width) as u64).unwrap()
    };
    let largest = |odd: usize| {
        woven(ByParity {
            even: fullest((size + 1) / 2, odd + size % 2),
            odd: fullest(size / 2, odd),
        })
    };
    let is_balanced = |&rows: &u32| {
        halves(rows).map(u32::count_ones)
            == ByParity { even: (size / 4 + size % 2) as u32, odd: size as u32 / 4 }
    };
    let by_chance = std::iter::repeat_with(|| random.word() >> (32 - size)).find(is_balanced);
    [largest(size / 4), largest(size / 4 + 1), by_chance.unwrap()]
}

pub(super) fn folded(facts: impl Iterator<Item = u32>) -> u32 {
    facts.fold(0, |hash, fact| (hash ^ fact).wrapping_mul(16_777_619).rotate_left(5))
}
