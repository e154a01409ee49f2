//! N-Queens. The judge calls a method; locally the boards are printed as compact JSON.

use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::output::drawn;
use crate::problem::{Definition, Submit};
use crate::solver::{Compact, Solver};
use queens_core::{Board, MAX_LIST};
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "leetcode-51",
    title: "Every board",
    judge: "LeetCode 51",
    input: "n (1 to 9)",
    seconds: None,
    megabytes: None,
    submit: Submit::Method("solve_n_queens"),
    generate: Some(generate),
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let size = input.number("n", 0..=MAX_LIST)?;
    input.finish()?;
    let mut separator = "";
    write!(out, "[")?;
    S::each_solution(&Board::new(size)?, |solution| {
        let rows: Vec<String> = drawn(solution).iter().map(|row| format!("{row:?}")).collect();
        write!(out, "{}[{}]", std::mem::replace(&mut separator, ","), rows.join(","))?;
        Ok(true)
    })?;
    Ok(writeln!(out, "]")?)
}

/// The judge's method. An n out of range has no boards.
#[allow(dead_code)] // Only a bundle calls it.
pub(crate) fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
    let solutions = Board::new(n as usize)
        .ok()
        .and_then(|board| Compact::first_solutions(&board, usize::MAX).ok());
    solutions.unwrap_or_default().iter().map(|solution| drawn(solution)).collect()
}

fn generate(choices: &mut Choices) -> String {
    format!("{}\n", choices.size(1..=9))
}
