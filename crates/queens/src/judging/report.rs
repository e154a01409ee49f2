//! A line for each case, for people or as JSON.

use crate::streams::{self, say, say_indented};
use crate::wording::{judge, printable};
use anstyle::{AnsiColor, Style};
use anyhow::Result;
use queens_judge::cases::{Case, Unused};
use queens_judge::program::{Program, Refusal, Warning};
use queens_judge::shell::quoted;
use queens_judge::task::Task;
use queens_judge::trial::Outcome;
use queens_judge::verdict::Verdict;
use serde_json::{Value, json};
use std::path::Path;
use std::time::Duration;

pub fn note_unused(files: &[Unused]) {
    files.iter().for_each(|file| streams::note(judge::unused(file)));
}

/// What the real judge would mind, or what must be chosen there.
pub(crate) fn warnings_of(program: &Program) -> Vec<String> {
    let label = |warning: &Warning| match warning {
        Warning::OtherStandard { .. } => t!("note", text = judge::warning(warning)),
        _ => t!("warning", text = judge::warning(warning)),
    };
    let foreign = program.source().and_then(crate::causes::foreign_name_in);
    let foreign =
        foreign.map(|name| t!("warning", text = t!("foreign-name-compiles-here", name = name)));
    program.warnings.iter().map(label).chain(foreign).collect()
}

pub fn style(passes: bool) -> Style {
    if passes { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold()
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

pub fn megabytes(memory_kb: Option<u64>) -> String {
    memory_kb.map_or_else(|| t!("memory-unknown"), |kb| format!("{:.1} MB", kb as f64 / 1024.0))
}

/// What marks a case that the program need not get right.
fn mark(case: &Case) -> Option<String> {
    let breach = case.standing.breach.as_ref()?;
    Some(t!("breaks-the-statement", breach = printable(judge::objection(breach))))
}

/// The verdict's line.
pub fn print_case(task: &Task, case: &Case, outcome: &Outcome) -> Result<()> {
    let style = style(outcome.passes);
    let code = outcome.judgement.verdict().code();
    let time = format!("{:.1} ms", milliseconds(outcome.run.cpu));
    let memory = megabytes(outcome.run.memory_kb);
    let name = printable(format_args!("{}/{}", task.id, case.name));
    let mark = mark(case).map_or(String::new(), |mark| format!("  ({mark})"));
    say(format_args!("{style}{code:3}{style:#} {time:>10} {memory:>9}  {name}{mark}"))
}

/// What a failure has to say, below its line.
pub fn print_reason(outcome: &Outcome) -> Result<()> {
    if outcome.passes { Ok(()) } else { say_indented(&judge::judgement(&outcome.judgement)) }
}

/// The object for one case, or with none for a program that does not compile. It has no causes yet.
pub fn json_object(problem: &str, judged: Option<(&Case, &Outcome)>) -> Value {
    let (case, outcome) = judged.unzip();
    if let Some((case, mark)) = case.zip(case.and_then(mark)) {
        streams::note(t!(
            "note",
            text = format!("{} {mark}", printable(format_args!("{problem}/{}", case.name)))
        ));
    }
    let run = outcome.map(|outcome| &outcome.run);
    json!({
        "problem": problem,
        "case": case.map(|case| &case.name),
        "verdict": outcome.map_or(Verdict::CompileError, |outcome| outcome.judgement.verdict()).code(),
        "cpu_ms": run.map(|run| milliseconds(run.cpu)),
        "wall_ms": run.map(|run| milliseconds(run.wall)),
        "memory_kb": run.and_then(|run| run.memory_kb),
        "causes": [],
    })
}

/// With a known cause, the compiler's page of errors is cut short, so that the cause stays in sight.
pub(crate) fn print_compile_error(name: &str, refusal: &Refusal, has_cause: bool) -> Result<()> {
    const LINES_BEFORE_A_CAUSE: usize = 6;
    let style = style(false);
    say(format_args!("{style}CE{style:#}  {}", t!("does-not-compile", name = printable(name))))?;
    match refusal {
        Refusal::Message(message) if has_cause => {
            say_indented(&judge::first_lines(message, LINES_BEFORE_A_CAUSE))
        }
        _ => say_indented(&judge::refusal(refusal)),
    }
}

/// The command that judges one program on one case. `flags` are as they are typed.
pub(crate) fn command_for_case(
    problem: &str,
    file: Option<&Path>,
    flags: &str,
    case: &str,
) -> String {
    let file = file
        .map_or(String::new(), |file| format!(" {}", quoted(&queens_judge::text::of_name(file))));
    printable(format_args!("queens judge {}{file}{flags} --case {}", quoted(problem), quoted(case)))
}
