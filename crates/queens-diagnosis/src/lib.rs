//! Judges a program on a queens problem, and finds out why it fails. It reports facts as types, and
//! its caller words them.
//!
//! Judging has two steps. [`Judge::run`] gives verdicts as they come, and [`Diagnosis::of`] takes a
//! failed run. Each module uses only those to its right:
//!
//! ```text
//! diagnosis -> causes -> boards -> tasks -> error
//!           -> judge ------------^
//!           -> notes -> source_lines, which causes use too
//! ```
//!
//! `lab` stands beside these: `tasks` and `judge` call it, and it uses only the reader in `boards`.
//!
//! The crate serves the `queens` command, which is its stable interface. Its items are hidden, and
//! may change in any release.

#[doc(hidden)]
pub mod boards;
#[doc(hidden)]
pub mod causes;
#[doc(hidden)]
mod diagnosis;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
mod judge;
mod kept_outputs;
#[doc(hidden)]
pub mod lab;
#[doc(hidden)]
pub mod notes;
mod source_lines;
#[doc(hidden)]
pub mod tasks;

#[doc(hidden)]
pub use diagnosis::{Diagnosis, FailedBuild, FailedCase, Failure, causes_of};
#[doc(hidden)]
pub use judge::{Built, Entry, Hunted, Judge, Judged};
