//! N-Queen: any one solution, a column a line.

use crate::answers::fault_in_solution;
use crate::cases::{Cases, each_size};
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::problem::{Definition, Submit};
use crate::site::Site;
use crate::solver::Solver;
use crate::validator::{Valid, Validator};
use queens_core::MAX_CONSTRUCT;
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "boj-3344",
    names: &["3344", "baekjoon-3344"],
    title: "Any solution of a huge board",
    judge: "Baekjoon 3344",
    site: Site::BAEKJOON,
    input: "n (8, 26, 213, 2012, 99991 or 99999)",
    seconds: Some(1),
    megabytes: Some(128),
    submit: Submit::BAEKJOON,
    validate,
    cases,
    generate: Some(generate),
    check: Some(check),
};

/// The statement allows these alone, and accepted programs rely on it.
const SIZES: [usize; 6] = [8, 26, 213, 2012, 99991, 99999];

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

fn validate(input: &mut Validator<'_>) -> Valid {
    let size = input.size(8..=99999)?;
    input.require(SIZES.contains(&size), &format!("n is one of {SIZES:?}"))
}

fn cases() -> Cases {
    each_size(8, SIZES)
}

fn generate(choices: &mut Choices) -> String {
    format!("{}\n", SIZES[choices.size(0..=SIZES.len() - 1)])
}
