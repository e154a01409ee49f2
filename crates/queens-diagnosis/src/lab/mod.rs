//! The problem `lab`: the ordinary exercise, in any format. It asks only that what a program prints
//! is true.
//!
//! ```text
//! exercise.rs   what the teacher asks for, and its task and cases
//! adapt.rs      supplies what a program for Turbo C or Visual C++ needs, and shortens its pauses
//! examiner.rs   runs a program, and finds out whether its n is fixed
//! ending.rs     tells a crash from a pause, a menu or a window
//! verdict.rs    holds what was read against the truth
//! ```

mod adapt;
mod ending;
mod examiner;
mod exercise;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use examiner::Examiner;
pub use examiner::Understood;
pub use exercise::{Exercise, ID, LARGEST, SIZES, is_named};
pub use verdict::{Answer, Expect, Fault, Kind, Unread, WrongBoard};
