//! The 2N count. Swapping the colours gives another way.

use crate::boards::ONE_IS_OPEN;
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::problem::{Definition, Submit};
use crate::solver::Solver;
use queens_core::MAX_PAIRS;
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "2n-queens",
    title: "Count the ways to place n black and n white queens",
    judge: "Lanqiao BASIC-27, dotcpp 1460",
    input: "n (up to 8), then n rows of n values: 1 open, 0 blocked",
    seconds: Some(1),
    megabytes: None,
    submit: Submit::NoRust,
    generate: Some(generate),
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let size = input.number("n", 0..=MAX_PAIRS)?;
    count::<S>(size, input, out)
}

pub(super) fn count<S: Solver>(
    size: usize,
    input: &mut Scanner<'_>,
    out: &mut dyn Write,
) -> Result<()> {
    let board = ONE_IS_OPEN.read(input, size)?;
    input.finish()?;
    Ok(writeln!(out, "{}", S::count_pairs(&board)?)?)
}

fn generate(choices: &mut Choices) -> String {
    let size = choices.size(1..=8);
    format!("{size}\n{}", ONE_IS_OPEN.generate(choices, size, " "))
}
