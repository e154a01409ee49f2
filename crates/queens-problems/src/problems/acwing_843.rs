//! Every solution as a board, each followed by an empty line, the last too.

use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::output::drawn;
use crate::problem::{Definition, Submit};
use crate::solver::Solver;
use queens_core::{Board, MAX_LIST};
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "acwing-843",
    title: "Draw every solution",
    judge: "AcWing 843",
    input: "n (1 to 9)",
    seconds: None,
    megabytes: None,
    submit: Submit::Unconfirmed,
    generate: Some(generate),
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let size = input.number("n", 0..=MAX_LIST)?;
    input.finish()?;
    S::each_solution(&Board::new(size)?, |solution| {
        drawn(solution).iter().try_for_each(|row| writeln!(out, "{row}"))?;
        writeln!(out)?;
        Ok(true)
    })
}

fn generate(choices: &mut Choices) -> String {
    format!("{}\n", choices.size(1..=9))
}
