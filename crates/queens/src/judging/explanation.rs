//! All that a person needs to know of one failure.

use super::report::say;
use anyhow::Result;
use queens_judge::cases::Case;
use queens_judge::run::Runner;
use queens_judge::trial::{Expected, Outcome, Trial};

const LINES: usize = 20;
const WIDTH: usize = 120;

/// Prints the input, both outputs and the verdict. For C and C++ source it then costs a build and
/// a run under the sanitizers.
pub fn explain(
    trial: Trial<'_>,
    runner: &mut Runner,
    case: &Case,
    outcome: &Outcome,
) -> Result<()> {
    let expected = Expected::of(trial.task, case)?;
    print_text("input", &expected.input)?;
    print_text("expected", expected.right().unwrap_or_default())?;
    print_text("found", &outcome.output)?;
    let verdict = outcome.judgement.verdict;
    say(format_args!("\n{}: {}", verdict.code(), outcome.judgement.reason))?;
    trial.sanitizer_report(runner, case, verdict)?.map_or(Ok(()), say)
}

fn print_text(label: &str, text: &[u8]) -> Result<()> {
    say(format_args!("\n{label}:"))?;
    let text = String::from_utf8_lossy(text);
    for line in text.lines().take(LINES) {
        let shown: String =
            line.chars().take(WIDTH).filter(|&c| c == '\t' || !c.is_control()).collect();
        say(format_args!("{shown}{}", if line.chars().nth(WIDTH).is_some() { "…" } else { "" }))?;
    }
    match text.lines().count() {
        0 => say("(nothing)"),
        lines if lines > LINES => say(format_args!("… and {} more lines", lines - LINES)),
        _ => Ok(()),
    }
}
