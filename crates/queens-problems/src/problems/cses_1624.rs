//! Chessboard and Queens: an 8x8 count, with no size line.

use crate::boards::DOT_IS_OPEN;
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::problem::{Definition, Submit};
use crate::solver::Solver;
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "cses-1624",
    title: "Count on a chessboard with blocked squares",
    judge: "CSES 1624",
    input: "eight rows of eight: . open, * blocked",
    seconds: Some(1),
    megabytes: Some(512),
    submit: Submit::Program("Rust"),
    generate: Some(generate),
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let board = DOT_IS_OPEN.read(input, 8)?;
    input.finish()?;
    Ok(writeln!(out, "{}", S::count_solutions(&board)?)?)
}

fn generate(choices: &mut Choices) -> String {
    DOT_IS_OPEN.generate(choices, 8, "")
}
