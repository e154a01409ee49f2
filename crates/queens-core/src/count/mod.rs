//! Counting solutions, by whichever split suits the board.

mod bounds;
mod classes;
mod colours;
mod estimate;
mod necklaces;
mod prefixes;
#[cfg(test)]
mod samples;
mod sets;
mod turned;
#[cfg(test)]
mod twin;

use self::colours::ColourPlan;
use self::necklaces::NecklacePlan;
use self::prefixes::PrefixPlan;
use crate::board::Board;
use crate::error::{Error, within};
use crate::find::is_dead_end;
use crate::vector::Backend;

/// Below this the necklace split saves a millisecond at most, so boards keep their released units.
const NECKLACES_FROM: usize = 15;

/// The largest size that [`count`] takes.
pub const MAX_COUNT: usize = 26;

/// The number of solutions, on one thread.
///
/// Takes boards up to [`MAX_COUNT`]. An open board of 16 takes hundredths of a second, and each
/// further row about six times as long. Memory stays under 128 MB up to n = 22, and nears 1 GB at
/// 26. A board with no solution costs what [`find`](crate::find) does.
///
/// ```
/// assert_eq!(queens_core::count(&queens_core::Board::new(12)?)?, 14_200);
/// # Ok::<(), queens_core::Error>(())
/// ```
pub fn count(board: &Board) -> Result<u128, Error> {
    match Split::quickest(board)? {
        Split::Prefixes1 | Split::Prefixes2 if is_dead_end(board) => Ok(0),
        Split::Prefixes1 => count_by_search(board),
        Split::Prefixes2 => Ok(prefixes::count_whole(Backend::best(), &turned::rows(board)?)),
        split => {
            let job = crate::Job::count(board, split)?;
            Ok((0..job.units()).filter_map(|unit| job.run_unit(unit)).sum())
        }
    }
}

/// [`count`] by the search alone, as the code for colours does not fit in a submission. It has
/// the same limits, and is as quick up to n = 13, but several times slower from 16 on.
#[doc(hidden)]
pub fn count_by_search(board: &Board) -> Result<u128, Error> {
    Ok(prefixes::count_whole(Backend::best(), &board.narrow_candidates(MAX_COUNT)?))
}

/// A way to cut a count into numbered units.
///
/// For a given board, a split's units and their counts are the same in every release and on every
/// back end, so partial results can be stored. A new way of cutting gets a new variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Split {
    /// By the queens on the first rows. Quickest on small or heavily blocked boards.
    Prefixes1,
    /// By the rows whose queens stand on light squares.
    Colours1,
    /// By those rows up to rotation. It takes open boards only, and is the quickest on large ones.
    Necklaces1,
    /// [`Split::Prefixes1`] of the board turned or flipped so that its tightest rows come first.
    Prefixes2,
    /// [`Split::Colours1`] of the board turned in that way.
    Colours2,
}

impl Split {
    /// The quickest split for a board up to [`MAX_COUNT`], by an estimate that takes under a
    /// millisecond. It is the same on every machine, but may change between releases.
    pub fn quickest(board: &Board) -> Result<Split, Error> {
        let (rows, size) = (board.narrow_candidates(MAX_COUNT)?, board.size());
        if board.is_open() && size >= NECKLACES_FROM {
            return Ok(Split::Necklaces1);
        }
        // A small board is counted in the time that it takes to turn it.
        let turned =
            if size > 10 && !board.is_open() { turned::rows(board)? } else { rows.clone() };
        Ok(match (estimate::colours_are_quicker(&turned), turned == rows) {
            (false, true) => Split::Prefixes1,
            (true, true) => Split::Colours1,
            (false, false) => Split::Prefixes2,
            (true, false) => Split::Colours2,
        })
    }
}

pub(crate) enum CountPlan {
    Prefixes(PrefixPlan),
    Colours(ColourPlan),
    Necklaces(NecklacePlan),
}

impl CountPlan {
    pub(crate) fn new(board: &Board, split: Split) -> Result<CountPlan, Error> {
        within(board.size(), MAX_COUNT)?;
        let rows = match split {
            Split::Prefixes2 | Split::Colours2 => turned::rows(board)?,
            _ => board.narrow_candidates(MAX_COUNT)?,
        };
        Ok(match split {
            Split::Necklaces1 if !board.is_open() => return Err(Error::NotOpen),
            Split::Necklaces1 if rows.len() >= necklaces::SMALLEST => {
                CountPlan::Necklaces(NecklacePlan::new(rows.len()))
            }
            Split::Colours1 | Split::Colours2 => CountPlan::Colours(ColourPlan::new(rows)),
            _ => CountPlan::Prefixes(PrefixPlan::new(rows)),
        })
    }
}
