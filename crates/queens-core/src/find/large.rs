//! Completing a board of any size from its fixed queens.

use super::puzzle::Puzzle;
use super::repair::{self, Diagonals};
use super::turns::Turns;
use super::{MAX_CONSTRUCT, by_formula, solve};
use crate::board::{Board, MAX_BOARD, Square};
use crate::check::first_attack;
use crate::error::{Error, within};
use crate::random::Random;

/// The work after which the complete search gives up on a board of over 64: about half a minute.
const MOST_WORK: u64 = 3_000_000_000;

/// How an attempt to complete a board ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Completion {
    /// The column of each row's queen.
    Found(Vec<usize>),
    /// It is proved that there is no solution.
    Impossible,
    /// The search gave up.
    Unknown,
}

/// Completes the open board on which each row has the queen given, if any.
///
/// Takes sizes up to [`MAX_CONSTRUCT`]. Up to 64 it is [`find`](crate::find). Above that, the
/// complete search gets about half a minute where at most 64 rows are empty. Otherwise local search
/// looks at up to 200 million squares, and 100 more for each empty row. Memory is about 70 bytes a
/// row. The answer depends on the `seed` and on nothing else.
pub fn complete(fixed: &[Option<usize>], seed: Option<u64>) -> Result<Completion, Error> {
    let size = fixed.len();
    within(size, MAX_CONSTRUCT)?;
    let queens = || fixed.iter().enumerate().filter_map(|(row, &column)| Some((row, column?)));
    let decided =
        |solution: Option<Vec<usize>>| solution.map_or(Completion::Impossible, Completion::Found);
    if first_attack(size, queens())?.is_some() {
        return Ok(Completion::Impossible);
    }
    if size <= MAX_BOARD {
        let mut board = Board::new(size)?;
        queens().try_for_each(|(row, column)| board.set(row, column, Square::Queen))?;
        return Ok(decided(solve(&board, seed)));
    }
    let formula =
        || by_formula(size).filter(|columns| queens().all(|(row, column)| columns[row] == column));
    if let Some(columns) = seed.map_or_else(formula, |_| None) {
        return Ok(Completion::Found(columns));
    }
    let (mut columns, mut is_taken) = (vec![0; size], vec![false; size]);
    queens().for_each(|(row, column)| (columns[row], is_taken[column]) = (column, true));
    let mut empty: [Vec<usize>; 2] = [
        (0..size).filter(|&row| fixed[row].is_none()).collect(),
        (0..size).filter(|&c| !is_taken[c]).collect(),
    ];
    let (diagonals, mut random) =
        (Diagonals::new(size, queens()), Random::seeded(seed.unwrap_or(0)));
    if empty[0].len() > MAX_BOARD {
        return Ok(match repair::search(columns, diagonals, empty, random) {
            Completion::Unknown => formula().map_or(Completion::Unknown, Completion::Found),
            ended => ended,
        });
    }
    empty.iter_mut().for_each(|lines| random.shuffle(lines));
    let puzzle = Puzzle::new(&empty[0], &empty[1], |row, column| diagonals.are_free([row, column]));
    let ended = Turns::new(puzzle).map_or_else(Some, |turns| turns.finish(MOST_WORK));
    Ok(ended.map_or(Completion::Unknown, |full| {
        decided(full.map(|full| full.written_into(columns, &empty)))
    }))
}
