//! `queens check`.

use crate::board_file::{self, DRAWN, is_drawn};
use crate::line_file;
use crate::picture::MAX_DRAWN;
use crate::{Outcome, streams};
use anyhow::Result;
use queens_core::{Attack, Square};
use queens_problems::{Error, Scanner};
use std::path::Path;

struct Placement {
    size: usize,
    queens: Vec<(usize, usize)>,
}

pub fn run(file: &Path) -> Result<Outcome> {
    let what = "the column of each row's queen on one line, or a board's rows";
    let Placement { size, queens } = streams::parse_file(file, what, read)?;
    let fault = match queens_core::first_attack(size, queens.iter().copied())? {
        Some(attack) => Some(describe(attack)),
        None => (0..size)
            .find(|&row| queens.get(row).is_none_or(|queen| queen.0 != row))
            .map(|row| format!("row {} has no queen", row + 1)),
    };
    streams::answer(|out| match &fault {
        Some(fault) => writeln!(out, "invalid: {fault}"),
        None => writeln!(out, "valid"),
    })?;
    Ok(if fault.is_some() { Outcome::Negative } else { Outcome::Answered })
}

fn describe(Attack { earlier, later }: Attack) -> String {
    let line = match (earlier.0 == later.0, earlier.1 == later.1) {
        (true, _) => "row",
        (_, true) => "column",
        _ => "diagonal",
    };
    let [first, second] =
        [earlier, later].map(|(row, column)| format!("row {}, column {}", row + 1, column + 1));
    format!("the queens at {first} and {second} attack each other along a {line}")
}

fn read(input: &mut Scanner<'_>) -> Result<Placement, Error> {
    input.may_begin_with(DRAWN.symbols);
    input.drop_brackets()?;
    // A typed size line has nothing behind it yet, and alone it is a placement only if it is 1.
    let lone_size = input.is_typed()
        && input.words_ahead().count() == 1
        && input.words_ahead().all(|word| word.parse().is_ok_and(|size: usize| size > 1));
    let drawn = lone_size || input.words_ahead().take(2).any(is_drawn);
    let placement = if drawn { read_board(input) } else { read_line(input) }?;
    input.finish()?;
    Ok(placement)
}

fn read_board(input: &mut Scanner<'_>) -> Result<Placement, Error> {
    let (size, mut queens) = (board_file::read_size(input, MAX_DRAWN)?, Vec::new());
    DRAWN.read_squares(input, size, |row, column, square| {
        // With n + 1 queens two already share a row.
        queens.extend((square == Square::Queen && queens.len() <= size).then_some((row, column)));
        Ok(())
    })?;
    Ok(Placement { size, queens })
}

fn read_line(input: &mut Scanner<'_>) -> Result<Placement, Error> {
    let size = line_file::read_size(input)?;
    let is_column = |word: &str| word.parse().is_ok_and(|column: usize| column < size);
    if input.words_ahead().any(|word| word == "0") && input.words_ahead().all(is_column) {
        let found = "a placement that seems to be 0-based: add 1 to each column";
        return Err(input.refuse_next(format_args!("columns from 1 to {size}"), found));
    }
    let queens = (0..size).map(|row| Ok((row, input.number("a column", 1..=size)? - 1)));
    Ok(Placement { size, queens: queens.collect::<Result<_, Error>>()? })
}
