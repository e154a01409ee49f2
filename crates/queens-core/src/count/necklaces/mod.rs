//! The necklace split: counting an open board by colour, with about half the joins.
//!
//! Give each row to one of two *teams*, one for each colour. Queens that all move together keep
//! their clashes. So move the top row to the bottom: all other queens go up a row, the teams swap
//! colours, and the team that does not own the moved row keeps its whole tally.
//!
//! ```text
//! for each row set of the unit, each a step on from the last:
//!     for each team whose queens did not just move together:
//!         tally = its placements for every set of columns      (a join of its two classes)
//!     total += weight * sum over the column sets of (first team's tally * second team's)
//! ```
//!
//! A *necklace* is a row set with all its rotations. `plan/` says what a unit is, and is frozen.
//! `engine/` counts one on the CPU, and `queens-gpu` counts the same one on a GPU.

mod engine;
mod plan;
#[cfg(test)]
mod tests;

pub use self::plan::{Columns, Copied, Patch, Plan, RowSet, SMALLEST, Team, TeamRows, Teams, Unit};

pub(crate) use self::engine::{count_unit, likely_memory};
