//! Facts about a failure that are no causes: what its kind of error means, and where to look.

mod answer;
mod compile;
mod crash;
mod signs;
#[cfg(test)]
mod tests;
mod warnings;

pub use answer::AnswerNote;
pub use compile::CompileFault;
pub use crash::Crash;
pub use warnings::{Bug, SuspectCode};
