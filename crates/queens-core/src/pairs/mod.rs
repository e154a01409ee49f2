//! The 2N count: ordered pairs of solutions with no square in common.
//!
//! Two solutions are *apart* on some squares if they share none of those. Two that are not apart
//! have a first square that they share, so
//!
//! ```text
//! apart(list, squares) = |list|² - sum over each square of apart(its part, the squares before it)
//! ```
//!
//! where a square's *part* is those of the list that have a queen on it. A part has about n² times
//! fewer pairs than its list, and fewer squares to be apart on.
//!
//! `parts.rs` makes the first split, once for each orbit of squares under the board's symmetries,
//! and `units.rs` cuts the parts into units. `solutions.rs` lists a part, `records.rs` packs it, and
//! `apart.rs` goes on splitting until a list is short enough for `join.rs` or narrow enough for
//! `table.rs`.

mod apart;
mod estimate;
mod join;
mod parts;
mod plain;
mod plan;
mod records;
mod solutions;
mod table;
#[cfg(test)]
mod tests;
mod units;

pub use self::parts::MAX_PAIRS;
pub use self::plain::pairs_by_join;
pub(crate) use self::plain::{JoinPlan, MAX_JOIN};
pub(crate) use self::plan::SplitPlan;
pub use self::units::PairSplit;

use crate::board::Board;
use crate::error::Error;
use crate::vector::Backend;

/// The ways to place n black and n white queens so that none attacks one of its own colour.
///
/// Swapping the colours gives another way. Takes boards up to [`MAX_PAIRS`] with no fixed queen.
/// An open board of 16 takes about ten seconds, and each further row about 15 times as long. A board
/// with no symmetry takes several times as long. Memory stays under 400 MB to n = 17, and 2 GB at 18.
///
/// ```
/// assert_eq!(queens_core::pairs(&queens_core::Board::new(5)?)?, 40);
/// # Ok::<(), queens_core::Error>(())
/// ```
pub fn pairs(board: &Board) -> Result<u128, Error> {
    Ok(SplitPlan::in_one_unit(board)?.run_unit(Backend::best(), 0).into())
}
