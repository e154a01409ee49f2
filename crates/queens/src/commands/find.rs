//! `queens find`.

use crate::arguments::{Find, FindFormat};
use crate::picture::{self, MAX_DRAWN};
use crate::{Outcome, streams};
use anyhow::Result;
use queens_core::{MAX_BOARD, MAX_CONSTRUCT};
use std::io::{self, Write};

pub fn run(Find { subject, format }: &Find) -> Result<Outcome> {
    let board = subject.board.as_ref().map(|_| subject.read("find", MAX_BOARD)).transpose()?;
    let solution = match (&board, format) {
        (Some(board), _) => queens_core::find(board),
        (None, FindFormat::Board) => {
            queens_core::construct(subject.size("find --format board", MAX_DRAWN)?)?
        }
        (None, FindFormat::Svg) => {
            queens_core::construct(subject.size("find --format svg", MAX_DRAWN)?)?
        }
        (None, _) => queens_core::construct(subject.size("find", MAX_CONSTRUCT)?)?,
    };
    let Some(columns) = solution else {
        streams::note("no solution");
        return Ok(Outcome::Negative);
    };
    streams::answer(|out| match format {
        FindFormat::Line => write_numbers(out, &columns, ["", " ", "\n"]),
        FindFormat::Json => write_numbers(out, &columns, ["[", ",", "]\n"]),
        FindFormat::Svg => picture::write_svg(out, board.as_ref(), &columns),
        FindFormat::Board => {
            let (coloured, mut text) = (picture::wants_colour(), Vec::new());
            (0..columns.len()).try_for_each(|row| {
                text.clear();
                picture::text_row(board.as_ref(), &columns, row, coloured, &mut text);
                out.write_all(&text)
            })
        }
    })?;
    Ok(Outcome::Answered)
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
