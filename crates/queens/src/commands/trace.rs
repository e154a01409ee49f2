//! `queens trace`.

use crate::boards::board_file::BoardFlags;
use crate::commands::outcome::Outcome;
use crate::commands::values;
use crate::streams;
use crate::teaching::trace::{Action, MAX_TRACE, Step, Steps, json, page, text};
use crate::wording::shown;
use anyhow::{Result, ensure};
use console::{Key, Term};
use queens_core::{Board, Error, Square};
use queens_judge::files::Output;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

const DEFAULT_LIMIT: u64 = 100_000;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    board: BoardFlags,
    #[arg(long)]
    pairs: bool,
    #[arg(long, value_name = "K", value_parser = values::any_whole)]
    limit: Option<u64>,
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[arg(long)]
    open: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

#[derive(PartialEq, Eq)]
enum Ending {
    Finished,
    Cut,
    Quit,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let board = arguments.board.read("trace", MAX_TRACE)?;
    ensure!(!arguments.pairs || !board.has(Square::Queen), Error::FixedQueens);
    let out = arguments.out.as_deref().or(arguments.open.then_some(Path::new("queens-trace.html")));
    let format =
        arguments.format.unwrap_or(if out.is_some() { Format::Html } else { Format::Text });
    ensure!(out.is_none() || format == Format::Html, t!("trace-out-needs-html"));
    let limit = arguments.limit.unwrap_or(DEFAULT_LIMIT);
    let mut search = Steps::new(&board, arguments.pairs);
    match format {
        Format::Text => streams::answer(|out| print_text(out, &mut search, limit))?,
        Format::Json => streams::answer(|out| print_json(out, &mut search, limit))?,
        Format::Html => write_page(&board, arguments, limit, out)?,
    }
    Ok(Outcome::Answered)
}

fn write_page(board: &Board, arguments: &Arguments, limit: u64, out: Option<&Path>) -> Result<()> {
    let file = out.map(|out| Output::claim(out, page::is_one)).transpose()?;
    let steps = limit.min(page::MOST_STEPS);
    let html = page::html(board, arguments.pairs, steps);
    match file {
        Some(file) => file.write(html.as_bytes())?,
        None => streams::answer(|out| out.write_all(html.as_bytes()))?,
    }
    if Steps::new(board, arguments.pairs).nth(steps as usize).is_some() {
        let notice = if steps == page::MOST_STEPS {
            t!("trace-page-is-full", steps = steps)
        } else {
            t!("trace-cut", steps = steps)
        };
        streams::remark(notice);
    }
    if let Some(out) = out.filter(|_| arguments.open) {
        // The error holds only the launcher's command line and status, which help nobody.
        let is_open = open::that_detached(std::path::absolute(out)?).is_ok();
        ensure!(is_open, t!("trace-no-browser", path = shown(out)));
        streams::hint(|| t!("trace-opened", path = shown(out)));
    }
    Ok(())
}

/// Shows `visit` the steps while it returns `Ok(true)`.
fn each_step(
    search: &mut Steps<'_>,
    limit: u64,
    mut visit: impl FnMut(&Steps<'_>, Step) -> io::Result<bool>,
) -> io::Result<Ending> {
    let mut taken = 0;
    while let Some(step) = search.next() {
        if taken == limit {
            return Ok(Ending::Cut);
        }
        taken += 1;
        if !visit(search, step)? {
            return Ok(Ending::Quit);
        }
    }
    Ok(Ending::Finished)
}

fn print_json(out: &mut dyn Write, search: &mut Steps<'_>, limit: u64) -> io::Result<()> {
    let ending = each_step(search, limit, |search, step| {
        writeln!(out, "{}", serde_json::to_string(&json::object(search, step))?).map(|()| true)
    })?;
    if ending == Ending::Cut {
        out.flush()?;
        streams::remark(t!("trace-cut", steps = limit));
    }
    Ok(())
}

fn print_text(out: &mut dyn Write, search: &mut Steps<'_>, limit: u64) -> io::Result<()> {
    let keyboard = io::stdout().is_terminal().then(Term::stdout);
    let mut number = 0;
    let mut is_skipping = false;
    writeln!(out, "{}", text::legend(search.pairs))?;
    if keyboard.is_some() {
        writeln!(out, "{}", t!("trace-keys"))?;
    }
    let ending = each_step(search, limit, |search, step| {
        number += 1;
        is_skipping &= !matches!(step.action, Action::Solution(_));
        if is_skipping {
            return Ok(true);
        }
        let sentence = t!("trace-step", number = number, sentence = text::sentence(search, step));
        write!(out, "\n{sentence}\n{}", text::board(search, step))?;
        let Some(keyboard) = &keyboard else { return Ok(true) };
        out.flush()?;
        let key = keyboard.read_key_raw()?;
        is_skipping = key == Key::Char('n');
        Ok(!matches!(key, Key::Char('q' | '\x04') | Key::Escape | Key::CtrlC))
    })?;
    match ending {
        Ending::Finished => {
            writeln!(out, "\n{}", t!("trace-over", steps = number, solutions = search.solutions))
        }
        Ending::Cut => writeln!(out, "\n{}", t!("trace-cut", steps = limit)),
        Ending::Quit => Ok(()),
    }
}
