//! N-Queen: any one solution, a column a line.

use crate::answers::fault_in_solution;
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::problem::{Definition, Submit};
use crate::solver::Solver;
use queens_core::MAX_CONSTRUCT;
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "boj-3344",
    title: "Any solution of a huge board",
    judge: "Baekjoon 3344",
    input: "n (4 to 99999)",
    seconds: Some(1),
    megabytes: Some(128),
    submit: Submit::BAEKJOON,
    generate: Some(generate),
    check: Some(check),
};

#[allow(clippy::extra_unused_type_parameters)]
pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let size = input.number("n", 0..=MAX_CONSTRUCT)?;
    input.finish()?;
    let solution = queens_core::construct(size)?;
    let columns =
        solution.ok_or_else(|| input.refuse_last("an n that has a solution", &size.to_string()))?;
    columns.iter().try_for_each(|column| Ok(writeln!(out, "{}", column + 1)?))
}

fn check(input: &mut Scanner<'_>, _right: &str, output: &str) -> Result<Option<String>> {
    Ok(fault_in_solution(output, &vec![0; input.number("n", 0..=MAX_CONSTRUCT)?]))
}

fn generate(choices: &mut Choices) -> String {
    format!("{}\n", choices.size(4..=99999))
}
