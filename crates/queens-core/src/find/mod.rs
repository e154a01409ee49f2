//! One solution: by formula on an open board, by a complete search on any other.

mod complete;
mod matching;

use crate::board::{Board, Square};
use crate::error::{Error, within};

/// The largest size that [`construct`] and [`first_attack`](crate::first_attack) take.
pub const MAX_CONSTRUCT: usize = 10_000_000;

/// One solution of the board, or `None` as a proof that it has none.
///
/// Takes any [`Board`], and always gives the same answer for it. Completing a board is
/// NP-complete, so the worst case is exponential; typical boards take under a millisecond.
///
/// ```
/// use queens_core::{Board, Square};
///
/// let mut board = Board::new(4)?;
/// board.set(0, 2, Square::Queen)?;
/// assert_eq!(queens_core::find(&board), Some(vec![2, 0, 3, 1]));
/// # Ok::<(), queens_core::Error>(())
/// ```
pub fn find(board: &Board) -> Option<Vec<usize>> {
    if board.has(Square::Blocked) || board.has(Square::Queen) {
        complete::search(&board.candidates())
    } else {
        by_formula(board.size())
    }
}

/// One solution of the open board of this size; `None` for 2 and 3, which have none.
///
/// Takes sizes up to [`MAX_CONSTRUCT`], in linear time and memory.
///
/// ```
/// assert_eq!(queens_core::construct(4)?, Some(vec![1, 3, 0, 2]));
/// # Ok::<(), queens_core::Error>(())
/// ```
pub fn construct(size: usize) -> Result<Option<Vec<usize>>, Error> {
    within(size, MAX_CONSTRUCT)?;
    Ok(by_formula(size))
}

/// Two staircases of knight's moves. They meet on a diagonal when n mod 6 is 2 or 3, which moving
/// their first steps cures.
fn by_formula(size: usize) -> Option<Vec<usize>> {
    if size == 2 || size == 3 {
        return None;
    }
    let mut columns: Vec<usize> = (1..size).step_by(2).chain((0..size).step_by(2)).collect();
    let (upper, lower) = columns.split_at_mut(size / 2);
    match size % 6 {
        2 => {
            lower.swap(0, 1);
            lower[2..].rotate_left(1);
        }
        3 => {
            upper.rotate_left(1);
            lower.rotate_left(2);
        }
        _ => {}
    }
    Some(columns)
}
