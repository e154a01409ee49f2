//! What a program printed for one input, beside the right answer, both as boards.

use super::{PrintedBoard, Reading};
use crate::tasks::asked;
use queens_core::{Board, naive};
use queens_problems::Problem;
use std::collections::HashSet;

/// A board's squares, each a row and a column from 0, in their order.
pub(crate) type Queens<'a> = &'a [(usize, usize)];

/// The columns of each solution, by the naive search.
pub(crate) fn solutions(board: &Board) -> Vec<Vec<usize>> {
    naive::solutions(board).iter().map(|columns| widened(columns)).collect()
}

pub(crate) fn widened(columns: &[u8]) -> Vec<usize> {
    columns.iter().map(|&column| column.into()).collect()
}

pub(crate) struct Listing {
    pub(crate) size: usize,
    pub(crate) printed: Reading,
    pub(crate) right: Reading,
}

impl Listing {
    /// `None` if the problem's output holds no boards, or this input asks for none.
    pub(crate) fn of(
        problem: &Problem,
        input: &[u8],
        printed: &str,
        right: &str,
    ) -> Option<Listing> {
        problem.definition.notation?;
        let stated = problem.validate(input).ok()?.sizes.first().copied();
        let size =
            stated.or_else(|| Some(asked::boards_in(problem, input).first()?.board.size()))?;
        let [printed, right] = [printed, right].map(|output| Reading::of(output, Some(size)));
        Some(Listing { size, printed, right })
    }

    /// For an output in any format, and of any size up to 10. `None` unless all of it is understood.
    pub(crate) fn against_all_solutions(printed: &str, size_asked: usize) -> Option<Listing> {
        const LARGEST: usize = 10;
        let printed = Reading::of(printed, Some(size_asked));
        let size = printed.size.unwrap_or(size_asked);
        let board =
            Board::new(size).ok().filter(|_| size <= LARGEST && !printed.has_unread_rows)?;
        let solution = |columns: Vec<usize>| PrintedBoard {
            size,
            queens: columns.into_iter().enumerate().collect(),
            lines: 0..0,
        };
        let boards = solutions(&board).into_iter().map(solution).collect();
        Some(Listing { size, printed, right: Reading { boards, ..Reading::default() } })
    }

    /// Whether all that looks like a board was read, as one of the size that was asked for.
    pub(crate) fn is_read_whole(&self) -> bool {
        !self.printed.has_unread_rows && self.printed.size.is_none_or(|size| size == self.size)
    }

    pub(crate) fn printed_boards(&self) -> impl Iterator<Item = Queens<'_>> {
        self.printed.boards.iter().map(|board| &board.queens[..])
    }

    pub(crate) fn right_boards(&self) -> impl Iterator<Item = Queens<'_>> {
        self.right.boards.iter().map(|board| &board.queens[..])
    }

    /// The right boards that were not printed.
    pub(crate) fn missing(&self) -> impl Iterator<Item = Queens<'_>> {
        let printed: HashSet<Queens<'_>> = self.printed_boards().collect();
        self.right_boards().filter(move |board| !printed.contains(board))
    }
}
