//! The largest sum of the squares under a solution of the chessboard.

use crate::boards::{best_sum, generate_values, read_values};
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::problem::{Definition, Submit};
use crate::solver::Solver;
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "lanqiao-adv203",
    title: "The best sum under a solution",
    judge: "Lanqiao ADV-203",
    input: "64 integers, an 8x8 board",
    seconds: None,
    megabytes: None,
    submit: Submit::NoRust,
    generate: Some(generate),
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let values = read_values(input)?;
    input.finish()?;
    Ok(writeln!(out, "{}", best_sum(&S::chessboard_solutions()?, &values))?)
}

fn generate(choices: &mut Choices) -> String {
    generate_values(choices, 0)
}
