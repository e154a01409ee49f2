//! A proof, in integers, that queens cannot fit.
//!
//! Give each line a weight, none above 0 for a diagonal, and let a square's *score* be the sum of
//! its four lines' weights. A solution uses every row and column once, and each diagonal at most
//! once, so its queens score at least the sum of all weights. But each scores at most the best of
//! her row. So
//!
//! ```text
//! slack = (the sum of each row's best score) - (the sum of all weights)
//! ```
//!
//! is at least 0, and no queen stands where the score is more than that below her row's best.
//! This holds for any weights, so no rounding in finding them can make it wrong.

use super::puzzle::{Cross, DIAGONALS, State};
use crate::board::{MAX_BOARD, bits};

/// Closes the squares that the weights rule out; `None` if they rule out the whole state.
///
/// `squares` are the open ones, at least one in each empty row. `weights` has one for each line.
/// They are 32 bits wide and there are under 2¹⁴, so no sum overflows.
pub(super) fn apply(state: &mut State, squares: &[Cross], weights: &[i32]) -> Option<()> {
    let weight = |line: usize| {
        i64::from(if line < DIAGONALS { weights[line] } else { weights[line].min(0) })
    };
    let score =
        |square: &Cross| (0..4).map(|direction| weight(square.line(direction))).sum::<i64>();
    let (mut best, mut is_usable) = ([i64::MIN; MAX_BOARD], vec![false; weights.len()]);
    for square in squares {
        best[square.row()] = best[square.row()].max(score(square));
        (is_usable[square.line(2)], is_usable[square.line(3)]) = (true, true);
    }
    let lines =
        state.empty_lines().chain((DIAGONALS..weights.len()).filter(|&line| is_usable[line]));
    let slack =
        bits(state.empty_rows).map(|row| best[row]).sum::<i64>() - lines.map(weight).sum::<i64>();
    for &square in squares.iter().filter(|square| best[square.row()] - score(square) > slack) {
        state.close(square);
    }
    (slack >= 0).then_some(())
}
