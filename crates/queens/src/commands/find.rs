//! `queens find`.

use crate::arguments::{Find, FindFormat};
use crate::picture::{self, Given, MAX_DRAWN};
use crate::{Outcome, line_file, streams};
use anyhow::{Result, bail};
use queens_core::internal::{Completion, complete, solve};
use queens_core::{MAX_BOARD, MAX_CONSTRUCT};
use std::io::{self, Write};

pub fn run(Find { subject, fixed, seed, format }: &Find) -> Result<Outcome> {
    let board = subject.board.as_ref().map(|_| subject.read("find", MAX_BOARD)).transpose()?;
    let size = match format {
        FindFormat::Board => subject.size("find --format board", MAX_DRAWN)?,
        FindFormat::Svg => subject.size("find --format svg", MAX_DRAWN)?,
        _ => subject.size("find", MAX_CONSTRUCT)?,
    };
    let what = "the column of each row's queen on one line, with 0 for an empty row";
    let fixed = fixed
        .as_ref()
        .map(|path| streams::parse_file(path, what, |input| line_file::read_fixed(input, size)));
    let fixed = fixed.transpose()?;
    let solution = match (&board, &fixed, seed) {
        (Some(board), ..) => solve(board, *seed),
        (None, None, None) => queens_core::construct(size)?,
        (None, Some(fixed), _) => decided(complete(fixed, *seed)?)?,
        (None, None, _) => decided(complete(&vec![None; size], *seed)?)?,
    };
    let board = match (&board, &fixed) {
        (Some(board), _) => Given::Board(board),
        (None, fixed) => Given::Queens(fixed.as_deref().unwrap_or_default()),
    };
    let Some(columns) = solution else {
        streams::note("no solution");
        return Ok(Outcome::Negative);
    };
    streams::answer(|out| match format {
        FindFormat::Line => write_numbers(out, &columns, ["", " ", "\n"]),
        FindFormat::Json => write_numbers(out, &columns, ["[", ",", "]\n"]),
        FindFormat::Svg => picture::write_svg(out, board, &columns),
        FindFormat::Board => {
            let (coloured, mut text) = (picture::wants_colour(), Vec::new());
            (0..columns.len()).try_for_each(|row| {
                text.clear();
                picture::text_row(board, &columns, row, coloured, &mut text);
                out.write_all(&text)
            })
        }
    })?;
    Ok(Outcome::Answered)
}

fn decided(completion: Completion) -> Result<Option<Vec<usize>>> {
    match completion {
        Completion::Found(columns) => Ok(Some(columns)),
        Completion::Impossible => Ok(None),
        Completion::Unknown => bail!(
            "it is unknown whether this board can be completed: the search gave up after its fixed \
             effort, with no solution and no proof that there is none; another --seed may find one"
        ),
    }
}

fn write_numbers(
    out: &mut dyn Write,
    columns: &[usize],
    [start, between, end]: [&str; 3],
) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    out.write_all(start.as_bytes())?;
    for (row, column) in columns.iter().enumerate() {
        out.write_all(if row == 0 { b"" } else { between.as_bytes() })?;
        out.write_all(digits.format(column + 1).as_bytes())?;
    }
    out.write_all(end.as_bytes())
}
