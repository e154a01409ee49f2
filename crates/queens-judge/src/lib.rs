//! Builds programs, runs them under limits, compares their output, and shrinks inputs that they
//! fail. It knows no problem: a *task* tells it all that it needs of one.
//!
//! The crate serves the `queens` command, which is its stable interface. Its items are hidden, and
//! may change in any release.

#[doc(hidden)]
pub mod cases;
mod compare;
mod difference;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod outside;
#[doc(hidden)]
pub mod program;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod snapshot;
#[doc(hidden)]
pub mod stress;
#[doc(hidden)]
pub mod task;
#[doc(hidden)]
pub mod trial;
#[doc(hidden)]
pub mod verdict;
#[doc(hidden)]
pub mod words;
