//! A count with blocked squares. The symbols are the other way round from every other judge's.

use crate::boards::GridStyle;
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::problem::{Definition, Submit};
use crate::solver::Solver;
use queens_core::MAX_COUNT;
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "luogu-p1562",
    title: "Count with blocked squares",
    judge: "Luogu P1562",
    input: "n (up to 14), then n rows: * open, . blocked",
    seconds: None,
    megabytes: None,
    submit: Submit::LUOGU,
    generate: Some(generate),
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let size = input.number("n", 0..=MAX_COUNT)?;
    let board = STAR_IS_OPEN.read(input, size)?;
    input.finish()?;
    Ok(writeln!(out, "{}", S::count_solutions(&board)?)?)
}

const STAR_IS_OPEN: GridStyle = GridStyle { symbols: "*.", legend: "* open, . blocked" };

fn generate(choices: &mut Choices) -> String {
    let size = choices.size(1..=14);
    format!("{size}\n{}", STAR_IS_OPEN.generate(choices, size, ""))
}
