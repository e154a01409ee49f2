//! `queens trace`.

use crate::arguments::Subject;
use crate::trace::{Action, MAX_TRACE, Step, Steps, json, page, text};
use crate::{Outcome, streams};
use anyhow::{Context, Result, ensure};
use console::{Key, Term};
use queens_core::{Error, Square};
use queens_judge::files;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

/// Four characters a step, in a page that a phone can still open.
const MOST_PAGE_STEPS: u64 = 5_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    /// Trace the 2N search: n black queens, then n white ones
    #[arg(long)]
    pairs: bool,
    /// Stop after K steps
    #[arg(long, value_name = "K", default_value_t = 100_000)]
    limit: u64,
    /// How to show the steps [default: text, or html with --open or --out]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write the page to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write the page, by default to queens-trace.html, and show it in the browser
    #[arg(long)]
    open: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// A sentence and a board for each step; at a terminal, one for each key press
    Text,
    /// One object a line
    Json,
    /// A page that plays the search, and works offline
    Html,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let Arguments { pairs, limit, .. } = *arguments;
    let board = arguments.subject.read("trace", MAX_TRACE)?;
    ensure!(!pairs || !board.to_string().contains(&Square::Queen.to_string()), Error::FixedQueens);
    let out = arguments.out.as_deref().or(arguments.open.then_some(Path::new("queens-trace.html")));
    let format =
        arguments.format.unwrap_or(if out.is_some() { Format::Html } else { Format::Text });
    ensure!(out.is_none() || format == Format::Html, "--open and --out are for --format html");
    let mut search = Steps::new(&board, pairs);
    let mut ending = Ending::Finished;
    match format {
        Format::Text => streams::answer(|out| print_text(out, &mut search, limit))?,
        Format::Json => streams::answer(|out| {
            ending = each_step(&mut search, limit, |search, step| {
                writeln!(out, "{}", json::object(search, step)).map(|()| true)
            })?;
            Ok(())
        })?,
        Format::Html => {
            let mut steps = String::new();
            ending = each_step(&mut search, limit.min(MOST_PAGE_STEPS), |search, step| {
                page::encode(search, step, &mut steps);
                Ok(true)
            })?;
            let html = page::html(&search, &steps, ending != Ending::Finished);
            match out {
                Some(out) => files::write(out, html.as_bytes())?,
                None => streams::answer(|out| out.write_all(html.as_bytes()))?,
            }
        }
    }
    match ending {
        Ending::Cut(MOST_PAGE_STEPS) if format == Format::Html => streams::note(format_args!(
            "note: the search was cut after {MOST_PAGE_STEPS} steps, the most that a page holds"
        )),
        Ending::Cut(steps) => streams::note(format_args!("note: {}", cut_notice(steps))),
        _ => {}
    }
    if let Some(out) = out.filter(|_| arguments.open) {
        let unopened = || {
            format!("wrote {}, but cannot start a browser; open the file yourself", out.display())
        };
        open::that_detached(std::path::absolute(out)?).with_context(unopened)?;
        streams::hint(format_args!("Opened {}.", out.display()));
    }
    Ok(Outcome::Answered)
}

#[derive(PartialEq, Eq)]
enum Ending {
    Finished,
    /// After so many steps.
    Cut(u64),
    Quit,
}

fn cut_notice(steps: u64) -> String {
    format!("the search was cut after {steps} steps; --limit K shows more")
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
            return Ok(Ending::Cut(limit));
        }
        taken += 1;
        if !visit(search, step)? {
            return Ok(Ending::Quit);
        }
    }
    Ok(Ending::Finished)
}

fn print_text(out: &mut dyn Write, search: &mut Steps<'_>, limit: u64) -> io::Result<()> {
    let (keyboard, mut number, mut skipping) =
        (io::stdout().is_terminal().then(Term::stdout), 0, false);
    writeln!(out, "{}", text::legend(search.pairs))?;
    if keyboard.is_some() {
        writeln!(out, "Press any key for the next step, n for the next solution, or q to quit.")?;
    }
    let ending = each_step(search, limit, |search, step| {
        number += 1;
        skipping &= !matches!(step.action, Action::Solution(_));
        if skipping {
            return Ok(true);
        }
        write!(
            out,
            "\nstep {number}: {}\n{}",
            text::sentence(search, step),
            text::board(search, step)
        )?;
        let Some(keyboard) = &keyboard else { return Ok(true) };
        out.flush()?;
        let key = keyboard.read_key_raw()?;
        skipping = key == Key::Char('n');
        Ok(!matches!(key, Key::Char('q' | '\x04') | Key::Escape | Key::CtrlC))
    })?;
    match ending {
        Ending::Finished => writeln!(
            out,
            "\nthe search is over after {number} steps; solutions: {}",
            search.solutions
        ),
        Ending::Cut(steps) => writeln!(out, "\n{}", cut_notice(steps)),
        Ending::Quit => Ok(()),
    }
}
