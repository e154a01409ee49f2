//! N-Queen (Hard): any completion of the fixed queens, or -1.

use crate::answers::fault_in_solution;
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::output::numbered;
use crate::problem::{Definition, Submit};
use crate::solver::Solver;
use queens_core::{Board, MAX_BOARD, Square};
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "boj-30243",
    title: "Complete a board, or prove it impossible",
    judge: "Baekjoon 30243",
    input: "n (up to 30), then the fixed column of each row, or 0",
    seconds: Some(5),
    megabytes: Some(512),
    submit: Submit::BAEKJOON,
    generate: Some(generate),
    check: Some(check),
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let fixed = read_fixed(input)?;
    input.finish()?;
    let mut board = Board::new(fixed.len())?;
    for (row, &column) in fixed.iter().enumerate().filter(|&(_, &column)| column > 0) {
        board.set(row, column - 1, Square::Queen)?;
    }
    let answer = S::any_solution(&board)?.map_or("-1".into(), |columns| numbered(&columns, " "));
    Ok(writeln!(out, "{answer}")?)
}

fn read_fixed(input: &mut Scanner<'_>) -> Result<Vec<usize>> {
    let size = input.number("n", 0..=MAX_BOARD)?;
    (0..size).map(|_| input.number("a row's fixed column, or 0", 0..=size)).collect()
}

fn check(input: &mut Scanner<'_>, right: &str, output: &str) -> Result<Option<String>> {
    let fixed = read_fixed(input)?;
    Ok(match output.trim() {
        "-1" => (right.trim() != "-1").then(|| "it says -1, but the board can be completed".into()),
        _ => fault_in_solution(output, &fixed),
    })
}

fn generate(choices: &mut Choices) -> String {
    let size = choices.size(1..=30);
    let mut fixed = vec![0usize; size];
    for (row, column) in choices.squares(size) {
        let attacks = |(r, &c): (usize, &usize)| {
            c > 0 && (r == row || [0, r.abs_diff(row)].contains(&c.abs_diff(column + 1)))
        };
        if !fixed.iter().enumerate().any(attacks) {
            fixed[row] = column + 1;
        }
    }
    let columns: Vec<String> = fixed.iter().map(usize::to_string).collect();
    format!("{size}\n{}\n", columns.join(" "))
}
