//! Standard input, output and error.

use anyhow::{Context, Result};
use queens_problems::{Error, Scanner};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, IsTerminal, Write};
use std::path::Path;

/// Runs `write` on buffered standard output, and flushes it.
pub fn answer(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    Ok(write(&mut out).and_then(|()| out.flush()).map_err(Error::Write)?)
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(Error::Write(e)) if e.kind() == io::ErrorKind::BrokenPipe)
}

/// Tells a person at a terminal; a program reading standard error hears nothing.
pub fn hint(text: impl Display) {
    if io::stderr().is_terminal() {
        note(text);
    }
}

/// Writes a line to standard error. The answer does not depend on it, so a failure is ignored.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn note_titles(input: &Scanner<'_>) {
    match input.skipped_titles() {
        0 => {}
        1 => note("note: skipped a title line before the data"),
        lines => note(format_args!("note: skipped {lines} title lines before the data")),
    }
}

/// Standard input. A person at a terminal is told `what` to type.
pub fn standard_input(what: impl Display) -> Scanner<'static> {
    if io::stdin().is_terminal() {
        hint(format_args!("Type {what}."));
        Scanner::typed(io::stdin().lock())
    } else {
        Scanner::new(io::stdin().lock())
    }
}

/// Parses a file, or standard input for `-`, and names it in any error.
pub fn parse_file<T>(
    path: &Path,
    what: &str,
    parse: impl Fn(&mut Scanner<'_>) -> Result<T, Error>,
) -> Result<T> {
    // Enough for the largest `line` placement in UTF-16.
    const LIMIT: u64 = 256 << 20;
    let (name, input) = if path == Path::new("-") {
        ("standard input".into(), standard_input(what))
    } else {
        let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
        (path.display().to_string(), Scanner::new(BufReader::new(file)))
    };
    let mut input = input.with_limit(LIMIT);
    let parsed = input.refuse_doubts(|other| parse(other).is_ok()).and_then(|()| parse(&mut input));
    note_titles(&input);
    parsed.context(name)
}
