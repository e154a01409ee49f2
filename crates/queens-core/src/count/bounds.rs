//! The figures that bound the counters, for the compiler to check them by.

use super::MAX_COUNT;

/// The most lines of one parity.
pub(crate) const WIDEST: usize = (MAX_COUNT + 1) / 2;

/// The most queens in each class of the colour that has fewer. An even board gives both of a
/// colour's classes equally many, and an odd one at most one more to the first.
pub(crate) const FEWER_QUEENS: [usize; 2] = [(MAX_COUNT + 1) / 4, MAX_COUNT / 4];

/// The most placements of that colour on given rows and columns.
pub(crate) const FEWER_CELL: u128 = factorial(FEWER_QUEENS[0]) * factorial(FEWER_QUEENS[1]);

// A key has 31 bits for each kind of diagonal, and a path four bits for each column.
const _: () = assert!(MAX_COUNT <= 31 && WIDEST <= 16);

pub(crate) const fn factorial(number: usize) -> u128 {
    if number == 0 { 1 } else { number as u128 * factorial(number - 1) }
}
