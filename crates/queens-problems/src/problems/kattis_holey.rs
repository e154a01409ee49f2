//! Holey N-Queens (Batman). `0 0` ends the input only in place of a board: it is also a hole.

use crate::boards::read_square;
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::problem::{Definition, Submit};
use crate::solver::Solver;
use queens_core::{Board, MAX_COUNT, Square};
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "kattis-holeynqueensbatman",
    title: "Count on many boards with holes",
    judge: "Kattis",
    input: "up to 1000 boards: N (3 to 12) and M, then M holes as row and column from 0; then 0 0",
    seconds: Some(7),
    megabytes: Some(1024),
    submit: Submit::Program("Rust"),
    generate: Some(generate),
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let mut first = true;
    while let Some(size) = input.case_size(std::mem::take(&mut first), MAX_COUNT)? {
        let mut board = Board::new(size)?;
        for _ in 0..input.number("the number of holes", 0..=u32::MAX)? {
            let (row, column) = read_square(input, size, 0)?;
            board.set(row, column, Square::Blocked)?;
        }
        writeln!(out, "{}", S::count_solutions(&board)?)?;
    }
    if !input.at_end()? {
        input.word("the second 0 of the closing `0 0`", |word| (word == "0").then_some(()))?;
    }
    input.finish()
}

fn generate(choices: &mut Choices) -> String {
    let boards = choices.list(1..=1000, |choices| {
        let size = choices.size(3..=12);
        let holes: Vec<String> =
            choices.squares(size).iter().map(|(r, c)| format!("{r} {c}\n")).collect();
        format!("{size} {}\n{}", holes.len(), holes.concat())
    });
    boards.concat() + "0 0\n"
}
