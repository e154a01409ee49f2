//! A stress test, from its seed to its saved case.

use super::explanation::explain;
use super::flags::HuntFlags;
use crate::causes::{self, Evidence};
use crate::streams::say;
use crate::wording::judge::first_lines;
use crate::wording::shown;
use anyhow::Result;
use queens_judge::cases::{Store, Stored};
use queens_judge::error::Error;
use queens_judge::expected::Expected;
use queens_judge::run::Runner;
use queens_judge::stress::{Coverage, Ending, Hunt};
use queens_judge::trial::Trial;
use queens_judge::{files, text};
use queens_problems::Problem;
use std::collections::BTreeSet;
use std::path::Path;

/// A failing case as it was saved.
pub struct Saved {
    pub stored: Stored,
    pub answer: Option<Vec<u8>>,
}

/// Hunts, reports, and saves what fails in `folder`. `known` inputs are tried early. With a
/// `problem`, its usual mistakes are looked for.
pub fn run(
    problem: Option<&'static Problem>,
    trial: Trial<'_>,
    flags: &HuntFlags,
    known: Vec<Vec<u8>>,
    folder: &Path,
) -> Result<Option<Saved>> {
    Store::check_writable(folder)?;
    let seed = flags.seed.unwrap_or_else(|| fastrand::u32(..).into());
    let runner = &mut Runner::default();
    say(t!("stress-seed", seed = seed))?;
    let ending = Hunt { seed, tries: flags.tries, known }.run(trial, runner, |number, failure| {
        let _ = say(t!("stress-shrinking", number = number, bytes = failure.input_bytes));
    });
    let failure = match ending {
        Ok(Ending::NoFailure(coverage)) => return print_coverage(&coverage).map(|()| None),
        Ok(Ending::Failed(failure)) => failure,
        Err(Error::OnInput { input, cause }) => {
            say(format_args!(
                "\n{}\n{}",
                t!("label-input"),
                first_lines(&text::decode(&input), 20)
            ))?;
            save(folder, &format!("stress-{}", files::digest(&input, 8)), &input, None)?;
            return Err((*cause).into());
        }
        Err(error) => return Err(error.into()),
    };
    let judged = [(&failure.case, &failure.outcome)];
    let causes = causes::of_runs(&Evidence { problem, trial, judged: &judged }, runner)?;
    explain(problem, trial, runner, &failure.case, &failure.outcome, &causes)?;
    let Expected { input, answer, .. } = Expected::of(trial.task, &failure.case)?;
    Ok(Some(Saved { stored: save(folder, &failure.case.name, &input, answer.as_deref())?, answer }))
}

fn save(folder: &Path, name: &str, input: &[u8], answer: Option<&[u8]>) -> Result<Stored> {
    let stored = Store::open(folder)?.add(name, input, answer)?;
    say(t!("saved-as", path = shown(&stored.input)))?;
    Ok(stored)
}

fn print_coverage(Coverage { passed, unchecked, sizes }: &Coverage) -> Result<()> {
    say(t!("stress-no-failure", inputs = passed))?;
    if *unchecked > 0 {
        say(t!("stress-unchecked", inputs = unchecked))?;
    }
    if sizes.is_empty() { Ok(()) } else { say(t!("stress-sizes", sizes = ranges(sizes))) }
}

fn ranges(sizes: &BTreeSet<usize>) -> String {
    const MOST_RANGES: usize = 8;
    let sizes: Vec<usize> = sizes.iter().copied().collect();
    let span = |run: &[usize]| match run {
        [first, .., last] => t!("range", first = first, last = last),
        _ => run[0].to_string(),
    };
    let runs: Vec<String> = sizes.chunk_by(|a, b| a + 1 == *b).map(span).collect();
    if runs.len() > MOST_RANGES {
        t!("range-of-some", range = span(&sizes), count = sizes.len())
    } else {
        runs.join(", ")
    }
}
