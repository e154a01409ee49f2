//! Puts the units in order of their likely cost, so that dealing them out gives even shards.
//!
//! The arithmetic keeps to operations that IEEE 754 rounds in one way, so every machine gets the
//! same order.

use super::columns::Shapes;
use super::strands::{Necklaces, Strands};
use crate::count::bounds::{factorial, widest};
use crate::count::classes::likely_placements;
use crate::count::limits::MAX_OPEN_COUNT;
use crate::count::parity::{ByParity, Parity};
use crate::count::sets::{all_lines, halves};
use std::cmp::Reverse;

/// Pairs that the join meets in the time that one cell of a tally is kept.
const PAIRS_PER_CELL: u128 = 1000;

// A class has at most w! placements, a tally 2^n cells, and a unit 2^n row sets. So no cost overflows.
const _: () = {
    let orders = factorial(widest(MAX_OPEN_COUNT));
    let of_a_row_set = 1 + 2 * orders * orders + (PAIRS_PER_CELL << MAX_OPEN_COUNT);
    assert!(of_a_row_set.checked_mul(1 << MAX_OPEN_COUNT).is_some());
};

/// The units that hold any work.
pub(super) fn dearest_first(size: usize, strands: &Strands, shapes: &Shapes) -> Vec<Necklaces> {
    // By the parity of a class's columns, and then by its rows.
    let placements: ByParity<Vec<f64>> = ByParity::from_fn(|columns| {
        (0..=all_lines(widest(size)))
            .map(|rows| likely_placements(rows, columns.width(size)))
            .collect()
    });
    let pairs_of = |rows_on: ByParity<u32>| {
        placements.even[rows_on.even as usize] * placements.odd[rows_on.odd as usize]
    };
    let mut units = Vec::new();
    for unit in strands.units() {
        let columns = shapes.columns_for(unit);
        let counted_cells = (columns.even.sets.len() * columns.odd.sets.len()) as u128;
        let all_cells = (shapes.all_for(unit, Parity::Even).len()
            * shapes.all_for(unit, Parity::Odd).len()) as u128;
        let mut cost = 0;
        for strand in strands.of(unit) {
            for rows in strand.row_sets.into_iter().filter(|&rows| strands.leaves_room(rows)) {
                let light = pairs_of(halves(rows));
                let dark = pairs_of(halves(rows ^ all_lines(size)).swapped());
                cost += 1 + ((light + dark) as u128 / all_cells + PAIRS_PER_CELL) * counted_cells;
            }
        }
        if cost > 0 {
            units.push((Reverse(cost), unit));
        }
    }
    units.sort_unstable();
    units.into_iter().map(|(_, unit)| unit).collect()
}
