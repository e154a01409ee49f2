//! The search that goes first: it branches on the row or column with the fewest squares left, and
//! restarts with other random choices and a growing budget.
//!
//! It settles most boards at once. **Its choices are frozen**, as people have stored its solutions.

use super::outcome::Outcome;
use crate::board::{MAX_BOARD, attacked, bits};
use crate::random::Random;

/// The squares left in each row: bit c for column c.
type Rows = [u64; MAX_BOARD];

pub(super) struct Quick {
    rows: Rows,
    random: Random,
    /// The steps left in this run, and those that the next run gets.
    budget: u64,
    next_budget: u64,
    solution: Vec<usize>,
}

impl Quick {
    pub(super) fn new(candidates: &[u64], random: Random) -> Quick {
        let mut rows = [0; MAX_BOARD];
        rows[..candidates.len()].copy_from_slice(candidates);
        Quick { rows, random, budget: 0, next_budget: 256, solution: vec![0; candidates.len()] }
    }

    /// Makes this many more runs.
    pub(super) fn run(&mut self, runs: usize) -> Outcome {
        let rows = self.rows;
        let all_lines = (0..self.solution.len()).fold(0, |lines, line| lines | 1 << line);
        for _ in 0..runs {
            self.budget = self.next_budget;
            self.next_budget += self.next_budget / 3;
            match self.extend(&rows, all_lines, all_lines) {
                Outcome::Undecided => {}
                decided => return decided.map(|()| self.solution.clone()),
            }
        }
        Outcome::Undecided
    }

    /// Fills in the rest of `self.solution`. It is undecided if the budget runs out.
    fn extend(&mut self, rows: &Rows, empty_rows: u64, empty_columns: u64) -> Outcome<()> {
        let mut fewest = u32::MAX;
        let mut tightest_rows = 0;
        let mut counts = ColumnCounts::default();
        for row in bits(empty_rows) {
            let squares = rows[row].count_ones();
            if squares < fewest {
                fewest = squares;
                tightest_rows = 0;
            }
            if squares == fewest {
                tightest_rows |= 1 << row;
            }
            counts.add(rows[row]);
        }
        let (fewest_in_column, tightest_columns) = counts.least(empty_columns);
        let by_column = fewest_in_column < fewest;
        let Some(line) =
            self.random.bit_of(if by_column { tightest_columns } else { tightest_rows })
        else {
            return Outcome::Solved(());
        };
        let mut choices = if by_column {
            bits(empty_rows).fold(0, |choices, row| choices | (rows[row] >> line & 1) << row)
        } else {
            rows[line]
        };
        while let Some(choice) = self.random.bit_of(choices) {
            if self.budget == 0 {
                return Outcome::Undecided;
            }
            self.budget -= 1;
            choices ^= 1 << choice;
            let (row, column) = if by_column { (choice, line) } else { (line, choice) };
            self.solution[row] = column;
            let rows_left = empty_rows ^ 1 << row;
            let mut after = *rows;
            for other in bits(rows_left) {
                after[other] &= !attacked(1 << column, other.abs_diff(row));
            }
            match self.extend(&after, rows_left, empty_columns ^ 1 << column) {
                Outcome::Impossible => {}
                outcome => return outcome,
            }
        }
        Outcome::Impossible
    }
}

/// 64 counters side by side.
///
/// ```text
/// word k, bit c  =  bit k of the number of squares left in column c
/// ```
#[derive(Default)]
struct ColumnCounts([u64; 7]);

impl ColumnCounts {
    fn add(&mut self, mut carry: u64) {
        for word in &mut self.0 {
            *word ^= carry;
            carry &= !*word;
        }
    }

    /// The least count among `columns`, and the columns that have it.
    fn least(&self, mut columns: u64) -> (u32, u64) {
        let mut count = 0;
        for word in self.0.iter().rev() {
            let lower = columns & !word;
            count = 2 * count + u32::from(lower == 0);
            columns = if lower == 0 { columns } else { lower };
        }
        (count, columns)
    }
}
