//! Models of mistakes. None of this is ever bundled.
//!
//! ```text
//! search.rs     one plain search, with a switch for each way that it can go wrong
//! mistakes.rs   the list of mistakes, each a few of those switches
//! outputs.rs    mistakes that are not in the search, but in what is printed
//! suspect.rs    holding one of either against a program's answer
//! example.rs    the smallest board that shows a mistake
//! ```

mod example;
mod mistakes;
mod outputs;
mod recorder;
mod search;
mod suspect;

pub(super) use recorder::{Asked, boards_in, output_with_no_solution};
pub(super) use suspect::{Fit, Suspect, suspects};
