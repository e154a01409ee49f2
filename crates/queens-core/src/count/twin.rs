//! Counting by colour, written to be read. The fast splits are tested against it.
//!
//! Rows and columns count from 0, and a set of them has bit i for line i. A square is *light* if
//! row + column is even. A diagonal has one colour, so a light queen can meet a dark one only in a
//! row or a column. Once those are dealt out, the two colours are independent.

use super::parity::Colour::{self, Dark, Light};
use crate::board::bits;

/// The solutions of the open board.
pub(super) fn count(size: usize) -> u128 {
    (0..1 << size).map(|light_rows| solutions(size, light_rows, 0..1 << size)).sum()
}

/// The solutions whose light queens have these rows, and one of these sets of columns.
pub(super) fn solutions(size: usize, rows: u32, column_sets: impl Iterator<Item = u32>) -> u128 {
    let all = (1 << size) - 1;
    let both = |columns: u32| match placements(Light, rows, columns) {
        0 => 0,
        light => light * placements(Dark, all ^ rows, all ^ columns),
    };
    column_sets.filter(|columns| columns.count_ones() == rows.count_ones()).map(both).sum()
}

/// The ways to put a queen of this colour in each of these rows, using up these columns.
pub(super) fn placements(colour: Colour, rows: u32, columns: u32) -> u128 {
    extend(colour, rows, columns, 0, 0)
}

/// `sums` has bit row + column for each queen so far, and `differences` bit 32 + row - column.
fn extend(colour: Colour, rows: u32, columns: u32, sums: u64, differences: u64) -> u128 {
    let Some(row) = bits(rows.into()).next() else { return 1 };
    let mut ways = 0;
    let colour_at = |column: usize| if (row + column) % 2 == 0 { Light } else { Dark };
    for column in bits(columns.into()).filter(|&column| colour_at(column) == colour) {
        let sum = 1 << (row + column);
        let difference = 1 << (32 + row - column);
        if sums & sum == 0 && differences & difference == 0 {
            ways += extend(
                colour,
                rows ^ 1 << row,
                columns ^ 1 << column,
                sums | sum,
                differences | difference,
            );
        }
    }
    ways
}

#[test]
fn it_gives_the_published_counts() {
    assert_eq!((0..=9).map(count).collect::<Vec<_>>(), [1, 1, 0, 0, 2, 10, 4, 40, 92, 352]);
}

#[test]
fn it_gives_the_cells_of_the_manuals_join() {
    let cells = [0b0110_0110, 0b1100_0110, 0b1100_1100]
        .map(|columns| placements(Light, 0b0101_1010, columns));
    assert_eq!(cells, [1, 0, 1]);
}
