//! Checking the solver's output without trusting the solver.

use anyhow::{Result, bail};
use queens_judge::compare::Expected;
use queens_judge::run::{Limits, Runner};
use queens_judge::verdict::{self, Judgement, Verdict};
use queens_problems::{Problem, Scanner};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

/// The hidden task behind [`check`]. It is a process of its own so that it can be stopped.
pub fn answer_naively(id: &str) -> Result<bool> {
    let mut out = BufWriter::new(io::stdout().lock());
    (queens_problems::problem(id)?.naive)(&mut Scanner::new(io::stdin().lock()), &mut out)?;
    out.flush()?;
    Ok(true)
}

pub enum Check {
    Agrees(&'static str),
    /// With the right output.
    Disagrees(Judgement, Vec<u8>),
    /// The naive solver ran out of `patience`.
    Unfinished,
}

/// Checks `output` for the file `input` with the problem's checker, or else the naive solver.
pub fn check(
    runner: &mut Runner,
    problem: &'static Problem,
    input: &Path,
    output: &[u8],
    patience: Duration,
) -> Result<Check> {
    let bytes = queens_judge::compare::read(input)?;
    let mut expected = Expected { problem, input: bytes, exact: Some(Vec::new()), answer: None };
    // Without a right answer, a checker passes only an output that proves itself.
    if problem.definition.check.is_some()
        && expected.judge(output, false)?.verdict == Verdict::Accepted
    {
        return Ok(Check::Agrees("the checker"));
    }
    let limits = Limits::generous(patience);
    let naive = [std::env::current_exe()?.into(), "naive".into(), problem.id().into()];
    let run = runner.run(&naive, input, limits)?;
    match verdict::misbehaviour(&run, limits) {
        Some(crash) if crash.verdict == Verdict::RuntimeError => {
            bail!("the naive solver failed: {}", crash.reason)
        }
        Some(_) => return Ok(Check::Unfinished),
        None => expected.exact = Some(run.output()?),
    }
    let judgement = expected.judge(output, false)?;
    Ok(match judgement.verdict {
        Verdict::Accepted => Check::Agrees("the naive solver"),
        _ => Check::Disagrees(judgement, expected.exact.unwrap_or_default()),
    })
}
