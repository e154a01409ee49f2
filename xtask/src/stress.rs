//! `cargo xtask stress`.

use crate::{reference, workspace};
use anyhow::{Result, ensure};
use queens::judging::flags::{self, HuntFlags, RuleFlags};
use queens::judging::{adapter, hunt, inputs};
use queens_judge::snapshot;
use queens_judge::trial::{Rules, Trial};
use std::path::PathBuf;
use std::time::Duration;

const NAIVE_PATIENCE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem's id
    problem: String,
    /// The program to test [default: our own solver, against the naive one]
    #[arg(long, value_name = "PROGRAM")]
    cmd: Option<String>,
    #[command(flatten)]
    hunt: HuntFlags,
    /// A folder laid out like testdata/ to save a failing case in [default: testdata/]
    #[arg(long)]
    dir: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let problem = queens_problems::problem(&arguments.problem)?;
    let id = problem.id();
    let is_own = arguments.cmd.is_none();
    let mut rules = Rules { pinned: is_own, ..arguments.rules.rules() };
    let mut task = adapter::task_of(problem, arguments.rules.hard || is_own);
    ensure!(task.generator.is_some(), "{id} has no input to vary; use `cargo xtask judge {id}`");
    let program = match &arguments.cmd {
        Some(cmd) => flags::command(cmd)?,
        None => {
            task.reference = Some(reference::independent(problem, NAIVE_PATIENCE));
            rules.exact |= task.checker.is_none();
            workspace::own_solver(&workspace::release_binary()?, id)?
        }
    };
    let folder = arguments.dir.clone().map_or_else(workspace::testdata, Ok)?.join(id);
    let known = inputs::edge_inputs(problem, arguments.rules.hard)
        .into_iter()
        .map(|input| input.1)
        .collect();
    let saved = hunt::run(
        (!is_own).then_some(problem),
        Trial { task: &task, program: &program, rules },
        &arguments.hunt,
        known,
        &folder,
    )?;
    if let Some(hunt::Saved { stored, answer: Some(right) }) =
        saved.as_ref().filter(|saved| !saved.stored.was_there)
    {
        snapshot::write(&stored.input.with_extension("snap"), workspace::SNAPSHOT_TEST, right)?;
    }
    Ok(saved.is_none())
}
