//! Answering a problem with a search that may be wrong, to learn what a mistake would print.

use crate::error::Result;
use crate::solver::Solver;
use queens_core::Board;

/// A search as a student might have written it.
pub trait Model {
    /// Shows `visit` what it takes for solutions, while that returns `true`.
    fn each_solution(&self, board: &Board, visit: &mut dyn FnMut(&[u8]) -> bool);
    /// What it takes for the number of solutions.
    fn count_solutions(&self, board: &Board) -> u128;
    /// What it takes for the 2N count.
    fn count_pairs(&self, board: &Board) -> u128;
    /// Whether it sees no attack among these queens, each a row and a column.
    fn are_peaceful(&self, queens: &[(usize, usize)]) -> bool;
}

pub(crate) struct Modelled<'a>(pub(crate) &'a dyn Model);

impl Solver for Modelled<'_> {
    fn count_solutions(&self, board: &Board) -> Result<u128> {
        Ok(self.0.count_solutions(board))
    }

    fn count_pairs(&self, board: &Board) -> Result<u128> {
        Ok(self.0.count_pairs(board))
    }

    fn each_solution(
        &self,
        board: &Board,
        mut visit: impl FnMut(&[u8]) -> Result<bool>,
    ) -> Result<()> {
        let mut last_visit = Ok(true);
        self.0.each_solution(board, &mut |solution| {
            last_visit = visit(solution);
            matches!(last_visit, Ok(true))
        });
        last_visit.map(drop)
    }

    fn any_solution(&self, board: &Board) -> Result<Option<Vec<usize>>> {
        self.first_solution(board)
    }

    fn are_peaceful(&self, _size: usize, queens: &[(usize, usize)]) -> Result<bool> {
        Ok(self.0.are_peaceful(queens))
    }
}
