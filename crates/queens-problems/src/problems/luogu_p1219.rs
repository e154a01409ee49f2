//! The USACO checker challenge: three solutions with no trailing spaces, then the count.

use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::output::numbered;
use crate::problem::{Definition, Submit};
use crate::solver::Solver;
use queens_core::{Board, MAX_COUNT};
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "luogu-p1219",
    title: "The first three solutions and the count",
    judge: "Luogu P1219",
    input: "n (6 to 13)",
    seconds: None,
    megabytes: None,
    submit: Submit::LUOGU,
    generate: Some(generate),
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let size = input.number("n", 0..=MAX_COUNT)?;
    input.finish()?;
    let board = Board::new(size)?;
    for solution in S::first_solutions(&board, 3)? {
        writeln!(out, "{}", numbered(&solution, " "))?;
    }
    Ok(writeln!(out, "{}", S::count_solutions(&board)?)?)
}

fn generate(choices: &mut Choices) -> String {
    format!("{}\n", choices.size(6..=13))
}
