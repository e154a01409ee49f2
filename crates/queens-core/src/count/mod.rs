//! Counting solutions, by whichever of two methods suits the board.

mod colours;
mod estimate;
mod prefixes;

use self::colours::ColourPlan;
use self::prefixes::PrefixPlan;
use crate::board::Board;
use crate::error::Error;
use crate::vector::Backend;

/// The largest size that [`count`] takes.
pub const MAX_COUNT: usize = 26;

/// The number of solutions, on one thread.
///
/// Takes boards up to [`MAX_COUNT`]. An open board of 16 takes hundredths of a second, and each
/// further row about six times as long. Memory stays under 128 MB up to n = 22, and nears 1 GB at
/// 26.
///
/// ```
/// assert_eq!(queens_core::count(&queens_core::Board::new(12)?)?, 14_200);
/// # Ok::<(), queens_core::Error>(())
/// ```
pub fn count(board: &Board) -> Result<u128, Error> {
    let rows = board.narrow_candidates(MAX_COUNT)?;
    if !estimate::colours_are_quicker(&rows) {
        return Ok(prefixes::count_whole(Backend::best(), &rows));
    }
    let plan = ColourPlan::new(rows);
    Ok((0..plan.units()).map(|unit| plan.run_unit(Backend::best(), unit)).sum())
}

/// [`count`] without the colour split, whose code does not fit in a submission. It has the same
/// limits, and is as quick up to n = 13, but several times slower from 16 on.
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
}

impl Split {
    /// The quicker split for a board up to [`MAX_COUNT`], by an estimate that takes under a
    /// millisecond. It is the same on every machine, but may change between releases.
    pub fn quickest(board: &Board) -> Result<Split, Error> {
        let colours = estimate::colours_are_quicker(&board.narrow_candidates(MAX_COUNT)?);
        Ok(if colours { Split::Colours1 } else { Split::Prefixes1 })
    }
}

pub(crate) enum CountPlan {
    Prefixes(PrefixPlan),
    Colours(ColourPlan),
}

impl CountPlan {
    pub(crate) fn new(board: &Board, split: Split) -> Result<CountPlan, Error> {
        let rows = board.narrow_candidates(MAX_COUNT)?;
        Ok(match split {
            Split::Prefixes1 => CountPlan::Prefixes(PrefixPlan::new(rows)),
            Split::Colours1 => CountPlan::Colours(ColourPlan::new(rows)),
        })
    }
}
