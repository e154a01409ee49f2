//! Verify This, Your Majesty: check N queens given by their coordinates.

use crate::boards::read_square;
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::problem::{Definition, Submit};
use crate::solver::Solver;
use queens_core::MAX_CONSTRUCT;
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "kattis-queens",
    title: "Do these N queens keep the peace?",
    judge: "Kattis",
    input: "N (up to 5000), then N lines of x and y from 0",
    seconds: Some(5),
    megabytes: Some(1024),
    submit: Submit::Program("Rust"),
    generate: Some(generate),
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let size = input.number("N", 0..=MAX_CONSTRUCT)?;
    let queens = (0..size).map(|_| read_square(input, size, 0)).collect::<Result<Vec<_>>>()?;
    input.finish()?;
    Ok(writeln!(out, "{}", if S::are_peaceful(size, &queens)? { "CORRECT" } else { "INCORRECT" })?)
}

fn generate(choices: &mut Choices) -> String {
    let size = choices.size(1..=5000);
    let queens: Vec<String> =
        choices.near_solution(size).iter().map(|(x, y)| format!("{x} {y}\n")).collect();
    format!("{size}\n{}", queens.concat())
}
