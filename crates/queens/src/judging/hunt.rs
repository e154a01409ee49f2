//! A stress test, from its seed to its saved case.

use super::explanation::explain;
use super::flags::HuntFlags;
use super::report::say;
use anyhow::Result;
use queens_judge::cases::{Store, Stored};
use queens_judge::run::Runner;
use queens_judge::stress::{Coverage, Hunt};
use queens_judge::trial::{Expected, Trial};
use std::collections::BTreeSet;
use std::path::Path;

/// A failing case as it was saved, and its right output.
pub type Saved = (Stored, Option<Vec<u8>>);

/// Hunts, reports, and saves what fails in `folder`. `known` inputs are tried early.
pub fn run(
    trial: Trial<'_>,
    flags: &HuntFlags,
    known: Vec<Vec<u8>>,
    folder: &Path,
) -> Result<Option<Saved>> {
    let (seed, runner) =
        (flags.seed.unwrap_or_else(|| fastrand::u32(..).into()), &mut Runner::default());
    say(format_args!("seed {seed}"))?;
    let hunted =
        Hunt { seed, tries: flags.tries, known }.run(trial, runner, |number, failure| {
            say(format_args!(
                "try {number} fails, with {} bytes of input; shrinking",
                failure.input_bytes
            ))
        })?;
    let failure = match hunted {
        Ok(coverage) => return print_coverage(&coverage).map(|()| None),
        Err(failure) => failure,
    };
    explain(trial, runner, &failure.case, &failure.outcome)?;
    let Expected { input, answer, .. } = Expected::of(trial.task, &failure.case)?;
    let stored = Store::open(folder)?.add(&failure.case.name, &input, answer.as_deref())?;
    say(format_args!("saved as {}", stored.input.display()))?;
    Ok(Some((stored, answer)))
}

fn print_coverage(Coverage { passed, unchecked, sizes }: &Coverage) -> Result<()> {
    say(format_args!("no failure on {passed} different inputs"))?;
    if *unchecked > 0 {
        say(format_args!(
            "{unchecked} more were too large for the naive solver, so later ones stayed smaller"
        ))?;
    }
    if sizes.is_empty() {
        Ok(())
    } else {
        say(format_args!("sizes covered: n = {}", ranges(sizes)))
    }
}

fn ranges(sizes: &BTreeSet<usize>) -> String {
    const MOST_RANGES: usize = 8;
    let sizes: Vec<usize> = sizes.iter().copied().collect();
    let span = |run: &[usize]| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    };
    let runs: Vec<String> = sizes.chunk_by(|a, b| a + 1 == *b).map(span).collect();
    if runs.len() > MOST_RANGES {
        format!("{} ({} different sizes)", span(&sizes), sizes.len())
    } else {
        runs.join(", ")
    }
}
