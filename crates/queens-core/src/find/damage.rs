//! Where to branch on a sparse board: on the line whose queens would all do the most damage.
//!
//! A square in a row or column with few left is precious, and a queen's damage is the worth of the
//! squares that she attacks. Much damage means a dead end soon, and so a small tree.

use super::puzzle::{COLUMNS, Cross, DIAGONALS, State};

/// What any square is worth, however many others its row and column have.
const LEAST_WORTH: f32 = 0.02;

/// Working memory.
#[derive(Default)]
pub(super) struct Damage {
    /// By line: the worth that a queen on it takes from other lines.
    harm: Vec<f32>,
    /// By open square: first its worth, and then its damage.
    scores: Vec<f32>,
}

impl Damage {
    /// The gentlest square of the line whose tree looks smallest. `squares` are the open ones.
    pub(super) fn choose(
        &mut self,
        state: &State,
        squares: &[Cross],
        lines: usize,
    ) -> Option<Cross> {
        let row_and_column = |square: &Cross| [square.row(), COLUMNS + square.column()];
        let mut squares_on_line = [0u8; DIAGONALS];
        squares.iter().flat_map(row_and_column).for_each(|line| squares_on_line[line] += 1);
        let scarcity = squares_on_line.map(f32::from).map(|count| 2.0 / (count * count * count));

        let Damage { harm, scores } = self;
        harm.clear();
        harm.resize(lines, 0.0);
        scores.clear();
        scores.extend(squares.iter().map(|square| {
            let [row, column] = row_and_column(square);
            let worth = LEAST_WORTH + scarcity[row] + scarcity[column];
            harm[row] += LEAST_WORTH + scarcity[column];
            harm[column] += LEAST_WORTH + scarcity[row];
            for diagonal in square.diagonals() {
                harm[diagonal] += worth;
            }
            worth
        }));

        let mut tree_sizes = [0.0f32; DIAGONALS];
        for (square, score) in squares.iter().zip(scores.iter_mut()) {
            let [row, column, sum, difference] = square.lines().map(|line| harm[line]);
            // Her own square lies on all four lines, and is no loss.
            *score = 1.0 + (row + column) + (sum + difference) - 3.0 * *score;
            let tree_size = 1.0 / (*score * *score);
            row_and_column(square).iter().for_each(|&line| tree_sizes[line] += tree_size);
        }
        // The bits of numbers above 0 are in the order of the numbers.
        let line = state.empty_lines().min_by_key(|&line| tree_sizes[line].to_bits())?;
        let scored = squares.iter().zip(scores.iter());
        let on_line = scored.filter(|(square, _)| row_and_column(square).contains(&line));
        on_line.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(square, _)| *square)
    }
}
