//! The Sultan's Successors: each largest sum, right-aligned in five characters.

use crate::boards::{best_sum, generate_values, read_values};
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::problem::{Definition, Submit};
use crate::solver::Solver;
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "uva-167",
    title: "The best sum, on several boards",
    judge: "UVa 167",
    input: "k, then k boards of 64 integers",
    seconds: None,
    megabytes: None,
    submit: Submit::NoRust,
    generate: Some(generate),
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let solutions = S::chessboard_solutions()?;
    for _ in 0..input.number("the number of boards", 0..=u32::MAX)? {
        writeln!(out, "{:5}", best_sum(&solutions, &read_values(input)?))?;
    }
    input.finish()
}

fn generate(choices: &mut Choices) -> String {
    choices.counted(20, |choices| generate_values(choices, 1))
}
