//! The weighted sum, over the column sets, of the two teams' placements multiplied.

use super::tally::Tally;
use crate::count::bounds::largest_cell_of_fewer;
use crate::count::limits::MAX_OPEN_COUNT;
use crate::count::necklaces::plan::Unit;
use crate::vector::{Backend, Kernel, Vector};

/// So many products fit in 64 bits, on a board of this size.
const fn products_per_sum(size: usize) -> usize {
    let most = u64::MAX as u128 / (u32::MAX as u128 * largest_cell_of_fewer(size));
    if most > u16::MAX as u128 { u16::MAX as usize } else { most as usize }
}

// The team with fewer queens never has a carry, so no product has two.
const _: () = assert!(
    products_per_sum(MAX_OPEN_COUNT) > 0
        && largest_cell_of_fewer(MAX_OPEN_COUNT) <= u32::MAX as u128
);

pub(super) fn of(backend: Backend, unit: &Unit<'_>, first: &Tally, second: &Tally) -> u128 {
    backend.run(Product { unit, first, second })
        + carried(unit, first, second)
        + carried(unit, second, first)
}

fn carried(unit: &Unit<'_>, carrying: &Tally, other: &Tally) -> u128 {
    let worth = |&(row, column): &(usize, usize)| {
        let doubling = if column < unit.doubled_cells(row) { 2 } else { 1 };
        u128::from(doubling * unit.row_weight(row)) * (u128::from(other.row(row)[column]) << 32)
    };
    carrying.carries.iter().map(worth).sum()
}

struct Product<'a> {
    unit: &'a Unit<'a>,
    first: &'a Tally,
    second: &'a Tally,
}

impl Kernel for Product<'_> {
    type Output = u128;

    /// The compiler vectorises this with the back end's instructions.
    #[inline(always)]
    fn run<V: Vector>(self, _: V) -> u128 {
        let Product { unit, first, second } = self;
        let per_sum = products_per_sum(unit.size);
        let mut total = 0;
        for rank in 0..unit.columns.even.sets.len() {
            let weight = unit.row_weight(rank);
            if weight > 0 {
                let (first_doubled, first_rest) =
                    first.row(rank).split_at(unit.doubled_cells(rank));
                let (second_doubled, second_rest) = second.row(rank).split_at(first_doubled.len());
                let row = 2 * dot(first_doubled, second_doubled, per_sum)
                    + dot(first_rest, second_rest, per_sum);
                total += u128::from(weight) * row;
            }
        }
        total
    }
}

#[inline(always)]
fn dot(mut first: &[u32], mut second: &[u32], per_sum: usize) -> u128 {
    let mut total = 0;
    while !first.is_empty() {
        let len = first.len().min(per_sum);
        let mut sum = 0;
        for (&a, &b) in first[..len].iter().zip(&second[..len]) {
            sum += u64::from(a) * u64::from(b);
        }
        total += u128::from(sum);
        first = &first[len..];
        second = &second[len..];
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::necklaces::plan::{Columns, Copied};
    use crate::count::parity::ByParity;

    #[test]
    fn a_cell_that_passes_32_bits_is_counted_and_copied_whole() {
        let columns = Columns { sets: &[1, 2], lesser: 1, width: 2 };
        let unit = Unit {
            size: 4,
            columns: ByParity { even: columns, odd: columns },
            row_sets: Vec::new(),
        };
        let mut large = Tally::new(2, 2);
        large.cells[0] = u32::MAX;
        for amount in [0, 2, 0, 1] {
            large.counter()(0, 0, amount);
        }
        large.copy(&ByParity::from_fn(|_| vec![Copied { to: 1, from: 0 }]));
        let mut small = Tally::new(2, 2);
        small.cells[..4].copy_from_slice(&[1, 9, 9, 1]);
        // The first cell counts double, and its copy once.
        assert_eq!(of(Backend::best(), &unit, &large, &small), 3 * ((1 << 32) + 2));
        assert_eq!(of(Backend::best(), &unit, &small, &large), 3 * ((1 << 32) + 2));
    }
}
