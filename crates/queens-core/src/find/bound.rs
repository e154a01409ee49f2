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

/// Closes the squares that the weights rule out, and says whether the state may still have a solution.
///
/// `squares` are the open ones, at least one in each empty row. `weights` has one for each line.
/// They are 32 bits wide and there are under 2¹⁴, so no sum overflows.
pub(super) fn apply(state: &mut State, squares: &[Cross], weights: &[i32]) -> bool {
    let weight = |line: usize| {
        i64::from(if line < DIAGONALS { weights[line] } else { weights[line].min(0) })
    };
    let score = |square: &Cross| square.lines().iter().map(|&line| weight(line)).sum::<i64>();
    let mut best_of_row = [i64::MIN; MAX_BOARD];
    let mut has_open_square = vec![false; weights.len()];
    for square in squares {
        best_of_row[square.row()] = best_of_row[square.row()].max(score(square));
        for diagonal in square.diagonals() {
            has_open_square[diagonal] = true;
        }
    }
    let usable_diagonals = (DIAGONALS..weights.len()).filter(|&line| has_open_square[line]);
    let all_weights: i64 = state.empty_lines().chain(usable_diagonals).map(weight).sum();
    let slack = bits(state.empty_rows).map(|row| best_of_row[row]).sum::<i64>() - all_weights;
    for square in squares {
        if best_of_row[square.row()] - score(square) > slack {
            state.close(*square);
        }
    }
    slack >= 0
}
