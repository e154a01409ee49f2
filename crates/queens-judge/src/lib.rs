//! Builds programs, runs them under limits, compares their output, and shrinks inputs that they
//! fail. It knows no problem: a *task* tells it all that it needs of one. It writes no sentence
//! either: it reports facts as types, and its caller words them.
//!
//! Each module uses only those to its right:
//!
//! ```text
//! stress, outside -> trial -> task -> program, cases -> language, run -> error -> verdict -> text
//! ```
//!
//! The crate serves the `queens` command, which is its stable interface. Its items are hidden, and
//! may change in any release.

#[doc(hidden)]
pub mod cases;
mod compare;
#[doc(hidden)]
pub mod difference;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod expected;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod language;
#[doc(hidden)]
pub mod outside;
#[doc(hidden)]
pub mod program;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod shell;
#[doc(hidden)]
pub mod snapshot;
#[doc(hidden)]
pub mod stress;
#[doc(hidden)]
pub mod task;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod trial;
#[doc(hidden)]
pub mod verdict;
#[doc(hidden)]
pub mod workers;
