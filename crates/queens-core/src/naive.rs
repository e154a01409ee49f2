//! Plain backtracking, short enough to be obviously right. Every fast path is tested against it.
//!
//! It takes any [`Board`] and exponential time: about a second for the open 12x12 count.

use crate::board::{Board, Square};
use std::ops::ControlFlow;

/// Shows `visit` every solution in lexicographic order, until it breaks.
pub fn list<B>(board: &Board, mut visit: impl FnMut(&[u8]) -> ControlFlow<B>) -> ControlFlow<B> {
    extend(board, &mut Vec::new(), &mut visit)
}

/// The number of solutions, found by listing them.
pub fn count(board: &Board) -> u128 {
    solutions(board).len() as u128
}

/// The number of ordered pairs of solutions that share no square, found by trying every pair.
pub fn pairs(board: &Board) -> u128 {
    let all = solutions(board);
    let apart = |black: &[u8], white: &[u8]| black.iter().zip(white).all(|(b, w)| b != w);
    all.iter().map(|black| all.iter().filter(|white| apart(black, white)).count() as u128).sum()
}

/// Every solution in lexicographic order, all held in memory.
pub fn solutions(board: &Board) -> Vec<Vec<u8>> {
    let mut all = Vec::new();
    let _: ControlFlow<()> = list(board, |solution| {
        all.push(solution.to_vec());
        ControlFlow::Continue(())
    });
    all
}

fn extend<B>(
    board: &Board,
    placed: &mut Vec<u8>,
    visit: &mut impl FnMut(&[u8]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let (size, row) = (board.size(), placed.len());
    if row == size {
        return visit(placed);
    }
    for column in 0..size {
        let attacks = |(r, &c): (usize, &u8)| [0, row - r].contains(&column.abs_diff(c.into()));
        let fixed_elsewhere = |c: usize| c != column && board.square(row, c) == Some(Square::Queen);
        if board.square(row, column) != Some(Square::Blocked)
            && !placed.iter().enumerate().any(attacks)
            && !(0..size).any(fixed_elsewhere)
        {
            placed.push(column as u8);
            extend(board, placed, visit)?;
            placed.pop();
        }
    }
    ControlFlow::Continue(())
}
