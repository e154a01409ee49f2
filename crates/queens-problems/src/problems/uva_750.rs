//! 8 Queens Chess Problem. A solution is written as the queen's row in each column.

use crate::boards::read_square;
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::output::numbered;
use crate::problem::{Definition, Submit};
use crate::solver::Solver;
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "uva-750",
    title: "Every solution through a square",
    judge: "UVa 750",
    input: "a count, then that many squares as row and column (1 to 8)",
    seconds: None,
    megabytes: None,
    submit: Submit::NoRust,
    generate: Some(generate),
    check: None,
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    // Transposing permutes the solutions, so the same list serves as rows by column, in order.
    let solutions = S::chessboard_solutions()?;
    for case in 0..input.number("the number of cases", 0..=u32::MAX)? {
        let (row, column) = read_square(input, 8, 1)?;
        let gap = if case == 0 { "" } else { "\n" };
        writeln!(out, "{gap}SOLN       COLUMN\n #      1 2 3 4 5 6 7 8\n")?;
        let through = solutions.iter().filter(|rows| usize::from(rows[column]) == row);
        for (rows, number) in through.zip(1..) {
            writeln!(out, "{number:2}      {}", numbered(rows, " "))?;
        }
    }
    input.finish()
}

fn generate(choices: &mut Choices) -> String {
    choices.counted(64, |choices| format!("\n{}", choices.line(2, 1..=8)))
}
