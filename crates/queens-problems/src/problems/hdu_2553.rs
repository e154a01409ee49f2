//! The count, asked over and over. Each size is worked out once in a run.

use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::problem::{Definition, Submit};
use crate::solver::Solver;
use queens_core::{Board, MAX_COUNT};
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "hdu-2553",
    title: "Count, for very many queries",
    judge: "HDU 2553",
    input: "one n (1 to 10) a line; then 0",
    seconds: Some(1),
    megabytes: Some(32),
    submit: Submit::NoRust,
    generate: Some(generate),
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let (mut answers, mut first) = (vec![String::new(); MAX_COUNT + 1], true);
    while let Some(size) = input.case_size(std::mem::take(&mut first), MAX_COUNT)? {
        if answers[size].is_empty() {
            answers[size] = format!("{}\n", S::count_solutions(&Board::new(size)?)?);
        }
        out.write_all(answers[size].as_bytes())?;
    }
    input.finish()
}

fn generate(choices: &mut Choices) -> String {
    choices.list(1..=100_000, |choices| choices.line(1, 1..=10)).concat() + "0\n"
}
