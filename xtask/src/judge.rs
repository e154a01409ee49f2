//! `cargo xtask judge`.

use crate::selection::{Selection, Set};
use crate::workspace;
use anyhow::Result;
use queens::judging::flags::{self, Jobs, RuleFlags};
use queens::judging::report::{json_object, print_case, print_reason};
use queens::streams::{say, say_indented};
use queens_judge::cases::Case;
use queens_judge::program::Program;
use queens_judge::run::Runner;
use queens_judge::trial::{Outcome, Rules, Trial};
use queens_judge::verdict::Judgement;
use queens_judge::workers;
use std::ops::ControlFlow;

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
    let mut sets = arguments.selection.sets()?;
    let mut runners = arguments.jobs.runners();
    let mut skipped = 0;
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
    let programs = programs?;
    let rules = Rules { pinned: arguments.cmd.is_none(), ..arguments.rules.rules() };
    let mut work = Vec::new();
    for (Set { task, cases, .. }, program) in sets.iter().zip(&programs) {
        work.extend(cases.iter().map(|case| (Trial { task, program, rules }, case)));
    }
    let mut passed = 0;
    workers::in_order(
        &mut runners,
        &work,
        |runner, (trial, case)| trial.run(runner, case),
        |(trial, case), outcome| {
            let outcome = outcome?;
            passed += usize::from(outcome.passes);
            print(trial, case, &outcome, arguments.json).map(ControlFlow::Continue)
        },
    )?;
    if !arguments.json {
        let skipped = if skipped > 0 { format!(", {skipped} skipped") } else { String::new() };
        say(format_args!("{passed} passed, {} failed{skipped}", work.len() - passed))?;
    }
    Ok(passed == work.len())
}

fn print(trial: &Trial<'_>, case: &Case, outcome: &Outcome, as_json: bool) -> Result<()> {
    if as_json {
        return say(json_object(&trial.task.id, Some((case, outcome))));
    }
    print_case(trial.task, case, outcome)?;
    print_reason(outcome)?;
    let accept = format!(
        "cargo xtask accept {}",
        queens_judge::shell::quoted(&format!("{}/{}", trial.task.id, case.name))
    );
    match outcome.judgement {
        Judgement::NothingToCompare => {
            say_indented(&format!("`{accept}` checks the output and stores it as the snapshot"))
        }
        Judgement::Differs { both_are_right: true, .. } => say_indented(&format!(
            "the checker accepts both; if the change is meant, run `{accept}`"
        )),
        _ => Ok(()),
    }
}

/// Drops the project's cases that only its own solver must pass, and says how many.
fn keep_fair_cases(set: &mut Set, arguments: &Arguments, runner: &mut Runner) -> Result<usize> {
    let all = set.cases.len();
    let insist = arguments.rules.insists(&set.task);
    set.cases.iter_mut().try_for_each(|case| set.task.review(case, runner, insist))?;
    if arguments.selection.is_testdata() {
        set.cases.retain(|case| {
            case.standing.breach.is_none() && (arguments.rules.hard || !case.standing.hard)
        });
    }
    Ok(all - set.cases.len())
}
