//! Solution b of the chessboard, as eight digits.

use crate::cases::{Cases, named, one_a_line};
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::output::numbered;
use crate::problem::{Definition, Submit};
use crate::site::Site;
use crate::solver::Solver;
use crate::validator::{Valid, Validator};
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "openjudge-2754",
    names: &["2754", "bailian-2754"],
    title: "The b-th solution",
    judge: "OpenJudge 2754",
    site: Site::USUAL,
    input: "a count, then that many b (1 to 92)",
    seconds: Some(1),
    megabytes: Some(64),
    submit: Submit::Unconfirmed,
    validate,
    cases,
    generate: Some(generate),
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let solutions = S::chessboard_solutions()?;
    for _ in 0..input.number("the number of cases", 0..=u32::MAX)? {
        let number = input.number("b", 1..=solutions.len())?;
        writeln!(out, "{}", numbered(&solutions[number - 1], ""))?;
    }
    input.finish()
}

fn validate(input: &mut Validator<'_>) -> Valid {
    let count = input.number(1..=1000)?;
    input.table(count, 1, 1..=92).map(drop)
}

fn cases() -> Cases {
    named(&[
        ("sample", "2\n1\n92\n"),
        ("repeats", "4\n47\n2\n47\n1\n"),
        ("each-solution", &format!("92\n{}", one_a_line(1..=92))),
    ])
}

fn generate(choices: &mut Choices) -> String {
    choices.counted(100, |choices| choices.line(1, 1..=92))
}
