//! `cargo xtask judge`.

use crate::selection::{Selection, Set};
use crate::workspace;
use anyhow::Result;
use queens::judging::flags::{self, Jobs, RuleFlags};
use queens::judging::report::{json_object, print_case, say};
use queens_judge::program::Program;
use queens_judge::run::Runner;
use queens_judge::trial::{self, Trial};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// The program to judge, split into words as a shell would [default: the release binary]
    #[arg(long, value_name = "PROGRAM")]
    cmd: Option<String>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    jobs: Jobs,
    /// Print one JSON object a line for each case
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let (mut sets, mut runners, mut skipped) =
        (arguments.selection.sets()?, arguments.jobs.runners(), 0);
    let programs: Result<Vec<Program>> = match &arguments.cmd {
        Some(cmd) => {
            for set in &mut sets {
                skipped += keep_fair_cases(set, arguments, &mut runners[0])?;
            }
            sets.iter().map(|_| flags::command(cmd)).collect()
        }
        None => {
            let binary = workspace::release_binary()?;
            sets.iter().map(|set| workspace::own_solver(&binary, &set.task.id)).collect()
        }
    };
    let (programs, mut work, mut passed) = (programs?, Vec::new(), 0);
    for (Set { task, cases, .. }, program) in sets.iter().zip(&programs) {
        work.extend(
            cases
                .iter()
                .map(|case| (Trial { task, program, rules: arguments.rules.rules() }, case)),
        );
    }
    trial::run_all(&mut runners, &work, |trial, case, outcome| {
        passed += usize::from(outcome.passes);
        match arguments.json {
            true => say(json_object(&trial.task.id, Some((case, &outcome)))),
            false => print_case(trial, case, &outcome, true),
        }
    })?;
    if !arguments.json {
        let skipped = if skipped > 0 { format!(", {skipped} skipped") } else { String::new() };
        say(format_args!("{passed} passed, {} failed{skipped}", work.len() - passed))?;
    }
    Ok(passed == work.len())
}

/// Drops the project's cases that only its own solver must pass, and says how many.
fn keep_fair_cases(set: &mut Set, arguments: &Arguments, runner: &mut Runner) -> Result<usize> {
    let (all, insist) = (set.cases.len(), arguments.rules.insists(&set.task));
    set.cases.iter_mut().try_for_each(|case| case.review(&set.task, runner, insist))?;
    if arguments.selection.is_testdata() {
        set.cases.retain(|case| {
            case.standing.breach.is_none() && (arguments.rules.hard || !case.standing.hard)
        });
    }
    Ok(all - set.cases.len())
}
