//! Random boards, with and without symmetry.

use proptest::collection::vec;
use proptest::prelude::*;
use queens_core::{Board, Square};
use std::ops::RangeInclusive;

type Map = fn(usize, usize, usize) -> (usize, usize);

const MIRROR: Map = |last, r, c| (r, last - c);
const FLIP: Map = |last, r, c| (last - r, c);
const HALF_TURN: Map = |last, r, c| (last - r, last - c);
const QUARTER_TURN: Map = |last, r, c| (c, last - r);
const DIAGONAL: Map = |_, r, c| (c, r);
const ANTIDIAGONAL: Map = |last, r, c| (last - c, last - r);

/// Generators of each of the ten subgroups of the square's symmetries.
pub const GROUPS: [&[Map]; 10] = [
    &[],
    &[MIRROR],
    &[FLIP],
    &[HALF_TURN],
    &[DIAGONAL],
    &[ANTIDIAGONAL],
    &[QUARTER_TURN],
    &[MIRROR, FLIP],
    &[DIAGONAL, ANTIDIAGONAL],
    &[MIRROR, DIAGONAL],
];

/// Marks a square and all of its images.
pub fn mark(board: &mut Board, group: &[Map], (row, column): (usize, usize), square: Square) {
    if board.square(row, column) == Some(Square::Open) {
        board.set(row, column, square).unwrap();
        for map in group {
            mark(board, group, map(board.size() - 1, row, column), square);
        }
    }
}

/// Boards with up to about `percent` of the squares blocked, and up to `queens` orbits of queens.
pub fn boards(
    sizes: RangeInclusive<usize>,
    percent: RangeInclusive<usize>,
    queens: usize,
) -> impl Strategy<Value = Board> {
    let group = prop_oneof![1 => Just(0), 2 => 1..GROUPS.len()];
    (sizes, percent, group).prop_flat_map(move |(size, percent, group)| {
        let orbit = [1, 2, 2, 2, 2, 2, 4, 4, 4, 8][group];
        let squares = || (0..size.max(1), 0..size.max(1));
        let fixed = prop_oneof![3 => Just(vec![]), 1 => vec(squares(), 0..=queens)];
        (vec(squares(), size * size * percent / 100 / orbit), fixed).prop_map(
            move |(blocked, fixed)| {
                let mut board = Board::new(size).unwrap();
                fixed.into_iter().for_each(|at| mark(&mut board, GROUPS[group], at, Square::Queen));
                blocked
                    .into_iter()
                    .for_each(|at| mark(&mut board, GROUPS[group], at, Square::Blocked));
                board
            },
        )
    })
}
