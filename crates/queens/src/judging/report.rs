//! A line for each case, for people or as JSON.

use crate::streams;
use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use queens_judge::cases::{Case, Unused};
use queens_judge::trial::{Outcome, Trial};
use queens_judge::verdict::Verdict;
use serde_json::{Value, json};
use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::time::Duration;

/// Prints a line. A reader that has gone is no error, as the exit code still tells the result.
pub fn say(line: impl Display) -> Result<()> {
    match writeln!(anstream::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the report"),
    }
}

pub fn say_indented(text: &str) -> Result<()> {
    text.lines().try_for_each(|line| say(format_args!("    {line}")))
}

/// A name with nothing in it that a terminal would act on.
pub fn printable(name: impl Display) -> String {
    name.to_string().replace(char::is_control, "\u{fffd}")
}

pub fn note_unused(files: &[Unused]) {
    for Unused { path, reason } in files {
        streams::note(format_args!("not used: {}: {reason}", printable(path.display())));
    }
}

pub fn style(passes: bool) -> Style {
    if passes { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold()
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

pub fn megabytes(memory_kb: Option<u64>) -> String {
    memory_kb.map_or("memory unknown".into(), |kb| format!("{:.1} MB", kb as f64 / 1024.0))
}

/// What marks a case that the program need not get right.
pub fn mark(case: &Case) -> Option<String> {
    case.standing
        .breach
        .as_ref()
        .map(|breach| format!("breaks the statement: {}", printable(breach)))
}

/// The verdict's line, and with `reason` what a failure has to say.
pub fn print_case(trial: Trial<'_>, case: &Case, outcome: &Outcome, reason: bool) -> Result<()> {
    let (style, code) = (style(outcome.passes), outcome.judgement.verdict.code());
    let (time, memory) =
        (format!("{:.1} ms", milliseconds(outcome.run.cpu)), megabytes(outcome.run.memory_kb));
    let name = printable(format_args!("{}/{}", trial.task.id, case.name));
    let mark = mark(case).map_or(String::new(), |mark| format!("  ({mark})"));
    say(format_args!("{style}{code:3}{style:#} {time:>10} {memory:>9}  {name}{mark}"))?;
    if reason && !outcome.passes { say_indented(&outcome.judgement.reason) } else { Ok(()) }
}

/// The object for one case, or with none for a program that does not compile.
pub fn json_object(problem: &str, judged: Option<(&Case, &Outcome)>) -> Value {
    let (case, outcome) = judged.unzip();
    if let Some((case, mark)) = case.zip(case.and_then(mark)) {
        streams::note(format_args!("note: {problem}/{} {mark}", printable(&case.name)));
    }
    let run = outcome.map(|outcome| &outcome.run);
    json!({
        "problem": problem,
        "case": case.map(|case| &case.name),
        "verdict": outcome.map_or(Verdict::CompileError, |outcome| outcome.judgement.verdict).code(),
        "cpu_ms": run.map(|run| milliseconds(run.cpu)),
        "wall_ms": run.map(|run| milliseconds(run.wall)),
        "memory_kb": run.and_then(|run| run.memory_kb),
    })
}

pub fn print_compile_error(name: &str, message: &str) -> Result<()> {
    let style = style(false);
    say(format_args!("{style}CE{style:#}  {} does not compile:", printable(name)))?;
    say_indented(message)
}
