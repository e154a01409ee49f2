//! `cargo xtask accept`.

use crate::options::{self, Selection};
use crate::reference::{self, Check};
use crate::workspace;
use anstream::println;
use anyhow::{Result, bail};
use queens_judge::cases::Case;
use queens_judge::compare::{self, Expected};
use queens_judge::run::{Limits, Runner};
use queens_judge::snapshot;
use queens_judge::verdict::{self, Verdict};
use std::ffi::OsString;
use std::time::Duration;

const SOLVER_TIME: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// Also write outputs that nothing could check; never one that was found wrong
    #[arg(long)]
    force: bool,
    /// CPU time that the naive solver gets for each case
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds, default_value = "20")]
    patience: Duration,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let cases = arguments.selection.cases()?;
    let (binary, mut runner) = (workspace::release_binary()?, Runner::new()?);
    let (mut written, mut refused) = (0, 0);
    for case in &cases {
        match accept(&mut runner, &binary, case, arguments) {
            Ok(None) => {}
            Ok(Some(basis)) => {
                written += 1;
                println!("wrote {case}: {basis}");
            }
            Err(reason) => {
                refused += 1;
                println!("refused {case}: {}", format!("{reason:#}").replace('\n', "\n    "));
            }
        }
    }
    println!("{written} written, {} unchanged, {refused} refused", cases.len() - written - refused);
    Ok(refused == 0)
}

/// Writes one snapshot and says on what basis, or `None` if it is already right.
fn accept(
    runner: &mut Runner,
    binary: &OsString,
    case: &Case,
    arguments: &Arguments,
) -> Result<Option<String>> {
    let limits = Limits::generous(SOLVER_TIME);
    let run = runner.run(&workspace::solve_command(binary, case.problem), &case.input, limits)?;
    if let Some(failure) = verdict::misbehaviour(&run, limits) {
        bail!("{}", failure.reason);
    }
    let (output, path) = (run.output()?, case.snapshot_path());
    if let Some(answer) = &case.answer {
        let (input, answer) = (compare::read(&case.input)?, Some(compare::read(answer)?));
        let judgement =
            Expected { problem: case.problem, input, exact: None, answer }.judge(&output, false)?;
        if judgement.verdict != Verdict::Accepted {
            bail!("the output disagrees with the answer file: {}", judgement.reason);
        }
    }
    if snapshot::read(&path).is_ok_and(|stored| stored == output) {
        return Ok(None);
    }
    let check = match case.answer {
        Some(_) => Check::Agrees("the answer file"),
        None => reference::check(runner, case.problem, &case.input, &output, arguments.patience)?,
    };
    let basis = match check {
        Check::Agrees(source) => format!("agrees with {source}"),
        Check::Disagrees(judgement, _) => {
            bail!("the output disagrees with the naive solver: {}", judgement.reason)
        }
        Check::Unfinished if arguments.force => "unchecked, by --force".into(),
        Check::Unfinished => bail!(
            "the naive solver cannot finish in {} s; add an answer file, or use --patience or --force",
            arguments.patience.as_secs_f64()
        ),
    };
    snapshot::write(&path, &output)?;
    Ok(Some(basis))
}
