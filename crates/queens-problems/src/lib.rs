//! The queens problems of online judges, each in its exact format.
//!
//! ```
//! use queens_problems::Scanner;
//!
//! let problem = queens_problems::problem("boj-9663")?;
//! let mut output = Vec::new();
//! problem.solve(&mut Scanner::new(&b"8\n"[..]), &mut output)?;
//! assert_eq!(output, b"92\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate uses `std` alone and starts no thread, so that it can be submitted to judges.

mod answers;
mod boards;
mod cases;
mod choices;
mod error;
mod input;
mod output;
mod problem;
mod problems;
mod registry;
mod site;
mod solver;
#[doc(hidden)]
pub mod submission;
mod validator;
mod workload;

pub use self::error::Error;
pub use self::input::Scanner;
pub use self::problem::Problem;
pub use self::registry::{UnknownProblem, problem, problems};

/// What this workspace's binary and tools share. It is not part of the stable interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::boards::{GridStyle, ONE_IS_OPEN};
    pub use crate::choices::Choices;
    pub use crate::input::text::decoded;
    pub use crate::output::append_columns;
    pub use crate::problem::{Checker, Definition, Generator, Submit};
    pub use crate::problems::solve_founding;
    pub use crate::site::{Allowance, Site, Spacing};
    pub use crate::validator::Demands;
}
