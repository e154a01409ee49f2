//! What defines a problem.

use crate::cases::Cases;
use crate::choices::Choices;
use crate::error::{Error, Result};
use crate::input::Scanner;
use crate::site::Site;
use crate::validator::{Demands, Valid, Validator};
use std::io::Write;

/// Reads an input and writes its answer.
pub type Solve = fn(&mut Scanner<'_>, &mut dyn Write) -> Result<()>;

/// Makes a valid input within the statement's limits.
pub type Generator = fn(&mut Choices) -> String;

/// Given an input, a right output and another output, says what is wrong with the last, if
/// anything. It fails only if the input is bad.
pub type Checker = fn(&mut Scanner<'_>, &str, &str) -> Result<Option<String>>;

/// How a judge takes Rust.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Submit {
    /// As a program, with this advice on the language to pick.
    Program(&'static str),
    /// As the module's `impl Solution`, whose method this calls with `n`, with no `main`.
    Method(&'static str),
    /// The judge lists no Rust.
    NoRust,
    /// Whether the judge takes Rust is not known.
    Unconfirmed,
}

/// For judges with several problems here.
impl Submit {
    pub(crate) const BAEKJOON: Submit =
        Submit::Program("Rust 2021; Baekjoon closed in April 2026, so check that it judges again");
    pub(crate) const LUOGU: Submit = Submit::Program("Rust, with O2 switched on");
}

/// What a problem's module states about it, in its `DEFINITION`.
pub struct Definition {
    /// The name on command lines and under `testdata/`.
    pub id: &'static str,
    /// What else people call it, in lower case.
    pub names: &'static [&'static str],
    /// What it asks.
    pub title: &'static str,
    /// Where it is set.
    pub judge: &'static str,
    /// That judge's habits.
    pub site: Site,
    /// What to type, with the statement's limits.
    pub input: &'static str,
    /// Seconds and megabytes, where the statement's are known.
    pub seconds: Option<u32>,
    /// See `seconds`.
    pub megabytes: Option<u32>,
    /// How its judge takes Rust.
    pub submit: Submit,
    /// Reads an input as the statement lays it out and limits it.
    pub validate: fn(&mut Validator<'_>) -> Valid,
    /// The samples, the edge sizes, every kind of answer, and the worst cases.
    pub cases: fn() -> Cases,
    /// `None` for a problem with no input.
    pub generate: Option<Generator>,
    /// For a problem with many right answers.
    pub check: Option<Checker>,
}

/// One problem of one judge.
pub struct Problem {
    #[doc(hidden)]
    pub definition: Definition,
    /// The name of its module under `problems`.
    #[doc(hidden)]
    pub module: &'static str,
    #[doc(hidden)]
    pub naive: Solve,
    pub(crate) fast: Solve,
    pub(crate) idle: Solve,
}

impl Problem {
    /// Its name on command lines, such as `2n-queens`. Costs O(1).
    pub fn id(&self) -> &'static str {
        self.definition.id
    }

    /// What it asks, in a few words. Costs O(1).
    pub fn title(&self) -> &'static str {
        self.definition.title
    }

    /// Reads the input and writes the answer in the judge's exact format, on this thread.
    ///
    /// It takes inputs beyond the statement's limits, up to the solver's own, at the solver's cost.
    /// On bad input, the cases before the faulty one have been answered. Give it a buffered writer.
    pub fn solve(
        &self,
        input: &mut Scanner<'_>,
        output: &mut dyn Write,
    ) -> std::result::Result<(), Error> {
        input.refuse_doubts(|other| (self.idle)(other, &mut std::io::sink()).is_ok())?;
        (self.fast)(input, output)
    }

    /// What an input asks of a program, or how it breaks the statement.
    #[doc(hidden)]
    pub fn validate(&self, input: &[u8]) -> Valid<Demands> {
        Validator::run(input, self.definition.validate)
    }
}
