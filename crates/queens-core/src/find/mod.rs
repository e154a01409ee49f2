//! One solution: by formula on an open board, by a complete search on any other.

mod bound;
mod damage;
mod endgame;
mod large;
mod logarithm;
mod matching;
mod puzzle;
mod quick;
mod repair;
#[cfg(test)]
mod tests;
mod turns;
mod weights;

pub use self::large::{Completion, complete};

use self::puzzle::Puzzle;
use self::quick::Quick;
use self::turns::Turns;
use crate::board::Board;
use crate::error::{Error, within};
use crate::random::Random;

/// The quick search's runs before the bound is tried, and after: 1,050 steps, and 9,450 in all.
const QUICK_RUNS: [usize; 2] = [3, 6];

/// The largest size that [`construct`] and [`first_attack`](crate::first_attack) take.
pub const MAX_CONSTRUCT: usize = 10_000_000;

/// One solution of the board, or `None` as a proof that it has none.
///
/// Takes any [`Board`], and gives the same answer for it on every machine. Completing a board is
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
    solve(board, None)
}

/// [`find`], with a solution that varies with the `seed` if there is one. It has the same limits.
pub fn solve(board: &Board, seed: Option<u64>) -> Option<Vec<usize>> {
    if seed.is_none() && board.is_open() {
        return by_formula(board.size());
    }
    let candidates = board.candidates();
    if !matching::lines_suffice(&candidates) {
        return None;
    }
    let mut quick = Quick::new(&candidates, seed.map_or(Random::new(), Random::seeded));
    if let Some(ended) = quick.run(QUICK_RUNS[0]) {
        return ended;
    }
    let mut lines: [Vec<usize>; 2] = [(0..board.size()).collect(), (0..board.size()).collect()];
    if let Some(mut random) = seed.map(Random::seeded) {
        lines.iter_mut().for_each(|lines| random.shuffle(lines));
    }
    let turns = Turns::new(Puzzle::new(&lines[0], &lines[1], |row, column| {
        candidates[row] >> column & 1 == 1
    }));
    if let Err(None) = turns {
        return None;
    }
    quick.run(QUICK_RUNS[1]).unwrap_or_else(|| {
        let full = turns.map_or_else(Some, |turns| turns.finish(u64::MAX)).flatten()?;
        Some(full.written_into(vec![0; board.size()], &lines))
    })
}

/// Whether a board is large enough for a search from the top to stall, and has no solution.
pub(crate) fn is_dead_end(board: &Board) -> bool {
    board.size() > 12 && find(board).is_none()
}

/// Whether the quick search alone settles the board, as plain programs can be expected to.
/// Takes any [`Board`], and under a millisecond.
pub fn is_quickly_settled(board: &Board) -> bool {
    Quick::new(&board.candidates(), Random::new()).run(QUICK_RUNS[0]).is_some()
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
