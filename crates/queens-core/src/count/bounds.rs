//! The figures that bound the counters, for the compiler to check them by.

use super::limits::{MAX_COUNT, MAX_OPEN_COUNT};

/// The most lines of one parity.
pub(crate) const fn widest(size: usize) -> usize {
    (size + 1) / 2
}

/// The most placements that so many queens of one colour have on given rows and columns. Its two
/// classes differ by one queen at most, and a class of q queens has at most q! orders.
pub const fn largest_cell(queens: usize) -> u128 {
    factorial((queens + 1) / 2) * factorial(queens / 2)
}

/// [`largest_cell`] for the colour that has fewer queens, on a board of up to this size.
pub(crate) const fn largest_cell_of_fewer(size: usize) -> u128 {
    largest_cell(size / 2)
}

// A key has 31 bits for each direction of diagonal, and a path four bits for each column.
const _: () =
    assert!(MAX_COUNT <= MAX_OPEN_COUNT && MAX_OPEN_COUNT <= 31 && widest(MAX_OPEN_COUNT) <= 16);

pub(crate) const fn factorial(number: usize) -> u128 {
    if number == 0 { 1 } else { number as u128 * factorial(number - 1) }
}
