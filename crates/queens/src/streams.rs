//! Standard input, output and error.

use crate::wording::{self, shown};
use anyhow::{Context, Result};
use queens_problems::{Error, Scanner};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, IsTerminal, StdoutLock, Write};
use std::path::Path;

/// Runs `write` on buffered standard output, and flushes it.
pub fn answer(write: impl FnOnce(&mut BufWriter<StdoutLock<'_>>) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    Ok(write(&mut out).and_then(|()| out.flush()).map_err(Error::Write)?)
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(Error::Write(e)) if e.kind() == io::ErrorKind::BrokenPipe)
}

/// Prints a line of a report. A reader that has gone is no error, as the exit code still tells the
/// result. Colours are dropped unless it is a terminal.
pub fn say(line: impl Display) -> Result<()> {
    match writeln!(anstream::stdout(), "{line}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.with_context(|| t!("cannot-write-report")),
    }
}

pub fn say_indented(text: &str) -> Result<()> {
    text.lines().try_for_each(|line| say(format_args!("    {line}")))
}

/// Tells a person at a terminal; a program reading standard error hears nothing.
pub fn hint(text: impl FnOnce() -> String) {
    if io::stderr().is_terminal() {
        note(text());
    }
}

/// Writes a line to standard error. The answer does not depend on it, so a failure is ignored.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// A [`note`] that is labelled as one.
pub fn remark(text: String) {
    note(t!("note", text = text));
}

/// A [`note`] that is labelled as a warning.
pub fn warn(text: String) {
    note(t!("warning", text = text));
}

pub fn note_titles(input: &Scanner<'_>) {
    match input.skipped_titles() {
        0 => {}
        1 => note(t!("skipped-title")),
        lines => note(t!("skipped-titles", lines = lines)),
    }
}

/// Standard input. A person at a terminal is told `what` to type.
pub fn standard_input(what: impl FnOnce() -> String) -> Scanner<'static> {
    if io::stdin().is_terminal() {
        hint(|| t!("type-this", what = what()));
        Scanner::typed(io::stdin().lock())
    } else {
        Scanner::new(io::stdin().lock())
    }
}

/// Parses a file, or standard input for `-`, and names it in any error.
pub fn parse_file<T>(
    path: &Path,
    what: impl FnOnce() -> String,
    parse: impl Fn(&mut Scanner<'_>) -> Result<T>,
) -> Result<T> {
    // Enough for the largest `line` placement in UTF-16.
    const LIMIT: u64 = 256 << 20;
    let is_standard_input = path == Path::new("-");
    let input = if is_standard_input {
        standard_input(what)
    } else {
        let file = File::open(path).with_context(|| t!("cannot-open", path = shown(path)))?;
        Scanner::new(BufReader::new(file))
    };
    let mut input = input.with_limit(LIMIT);
    let doubts = input.refuse_doubts(|other| parse(other).is_ok());
    let parsed = doubts.map_err(Into::into).and_then(|()| parse(&mut input));
    note_titles(&input);
    let name = || if is_standard_input { t!("standard-input") } else { shown(path) };
    parsed.map_err(|error| wording::input::explained(error, &input)).with_context(name)
}

/// An error about what comes next in an input.
pub fn refusal(input: &Scanner<'_>, text: String) -> anyhow::Error {
    anyhow::anyhow!(t!("at-line", line = input.line(), text = text))
}
