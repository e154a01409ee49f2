//! Another n-Queen Problem: numbered counts with blocked squares.

use crate::boards::DOT_IS_OPEN;
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::problem::{Definition, Submit};
use crate::solver::Solver;
use queens_core::MAX_COUNT;
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "uva-11195",
    title: "Count on several boards with blocked squares",
    judge: "UVa 11195",
    input: "cases of n (up to 15) and n rows: . open, * blocked; then 0",
    seconds: Some(5),
    megabytes: None,
    submit: Submit::NoRust,
    generate: Some(generate),
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let mut case = 0u64;
    while let Some(size) = input.case_size(case == 0, MAX_COUNT)? {
        case += 1;
        writeln!(out, "Case {case}: {}", S::count_solutions(&DOT_IS_OPEN.read(input, size)?)?)?;
    }
    input.finish()
}

fn generate(choices: &mut Choices) -> String {
    let cases = choices.list(1..=10, |choices| {
        let size = choices.size(3..=15);
        format!("{size}\n{}", DOT_IS_OPEN.generate(choices, size, ""))
    });
    cases.concat() + "0\n"
}
