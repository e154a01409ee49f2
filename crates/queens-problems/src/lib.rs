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
mod call;
mod cases;
mod choices;
mod error;
mod input;
mod layout;
mod model;
mod output;
mod problem;
mod problems;
mod refusal;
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
    pub use crate::answers::Fault;
    pub use crate::boards::{GridStyle, ONE_IS_OPEN};
    pub use crate::call::{Call, Function, Returns};
    pub use crate::choices::Choices;
    pub use crate::input::text::{decoded, plain_character};
    pub use crate::layout::{Amount, Part};
    pub use crate::model::Model;
    pub use crate::output::append_columns;
    pub use crate::problem::{Checker, Definition, Generator, Notation, Submit};
    pub use crate::problems::n_queens::{append_solution, write_total};
    pub use crate::problems::{Founding, read_founding};
    pub use crate::refusal::{Expected, Found, Legend, Quantity, Refusal};
    pub use crate::site::{Allowance, Site, Spacing};
    pub use crate::validator::{Breach, Demands, Rule};
}
