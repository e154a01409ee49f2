//! Eight Queens: valid only with exactly eight queens, and the board may hold any number.

use crate::boards::GridStyle;
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::problem::{Definition, Submit};
use crate::solver::Solver;
use queens_core::Square;
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "kattis-8queens",
    title: "Is this a solution of the chessboard?",
    judge: "Kattis",
    input: "eight rows of eight: * a queen, . empty",
    seconds: None,
    megabytes: None,
    submit: Submit::Program("Rust"),
    generate: Some(generate),
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    // The style's second symbol reads as a blocked square, which here marks a queen.
    let board = GridStyle { symbols: ".*", legend: ". empty, * a queen" }.read(input, 8)?;
    input.finish()?;
    let squares = (0..64).map(|square| (square / 8, square % 8));
    let queens: Vec<(usize, usize)> =
        squares.filter(|&(r, c)| board.square(r, c) == Some(Square::Blocked)).collect();
    let valid = queens.len() == 8 && S::are_peaceful(8, &queens)?;
    Ok(writeln!(out, "{}", if valid { "valid" } else { "invalid" })?)
}

fn generate(choices: &mut Choices) -> String {
    let mut rows = [["."; 8]; 8];
    choices.near_solution(8).into_iter().for_each(|(row, column)| rows[row][column] = "*");
    for square in choices.list(0..=2, |choices| choices.any(0..=63)) {
        let cell = &mut rows[square / 8][square % 8];
        *cell = if *cell == "." { "*" } else { "." };
    }
    rows.iter().map(|row| row.concat() + "\n").collect()
}
