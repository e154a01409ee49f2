//! All 92 boards. The judge goes by column, so board k is the transpose of solution k.

use crate::cases::{Cases, named};
use crate::error::Result;
use crate::input::Scanner;
use crate::problem::{Definition, Submit};
use crate::site::Site;
use crate::solver::Solver;
use crate::validator::{Valid, Validator};
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "openjudge-2698",
    names: &["2698", "bailian-2698"],
    title: "Draw the 92 solutions, by column",
    judge: "OpenJudge 2698",
    site: Site::USUAL,
    input: "nothing",
    seconds: Some(1),
    megabytes: Some(64),
    submit: Submit::Unconfirmed,
    validate,
    cases,
    generate: None,
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    input.finish()?;
    for (solution, number) in S::chessboard_solutions()?.iter().zip(1..) {
        writeln!(out, "No. {number}")?;
        for row in 0..8 {
            solution.iter().try_for_each(|&queen| write!(out, "{} ", u8::from(queen == row)))?;
            writeln!(out)?;
        }
    }
    Ok(())
}

fn validate(_: &mut Validator<'_>) -> Valid {
    Ok(())
}

fn cases() -> Cases {
    named(&[("sample", "")])
}
