//! `queens stress`.

use super::entrants::Entrant;
use super::flags::{HuntFlags, RuleFlags, ToolFlags, command_for_case, switched, valued};
use super::hunt::{self, Ending};
use super::lab::{self, LabFlags};
use crate::commands::outcome::Outcome;
use crate::report::cases::warnings_of;
use crate::streams::{note, say};
use anyhow::{Result, ensure};
use queens_diagnosis::Judge;
use queens_judge::run::Runner;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    #[arg(required_unless_present = "cmd", conflicts_with = "cmd")]
    program: Option<PathBuf>,
    #[arg(long, value_name = "WORDS")]
    cmd: Option<String>,
    #[command(flatten)]
    hunt: HuntFlags,
    #[arg(long)]
    dir: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    lab: LabFlags,
    #[arg(long)]
    sanitize: bool,
    #[command(flatten)]
    tools: ToolFlags,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let Arguments { problem, program: file, cmd, rules, tools, sanitize, .. } = arguments;
    let subject = arguments.lab.subject(problem, tools.tools(), rules.hard)?;
    let task = &subject.task;
    let is_lab = subject.exercise.is_some();
    let is_users_own = subject.problem.is_none();
    ensure!(task.generator.is_some() || is_users_own, t!("no-input-to-vary", id = task.id));
    ensure!(
        is_lab || task.generator.is_some() && (task.reference.is_some() || task.checker.is_some()),
        t!("stress-needs-tools")
    );
    let entrant = match file {
        Some(file) => Entrant::file(file),
        None => Entrant::command(cmd.as_deref().unwrap_or_default())?,
    };
    let judge = Judge { subject: &subject, rules: rules.rules(), sanitizes: *sanitize };
    let built = judge.build(&entrant.entry, &mut Runner::default())?;
    if let Some(program) = built.program() {
        ensure!(!sanitize || program.can_be_sanitized(), t!("sanitize-needs-source"));
        warnings_of(program).into_iter().for_each(note);
    }
    if is_lab {
        let flags = valued("--cmd", cmd.as_ref()) + &rules.typed() + &arguments.lab.typed();
        return lab::stress(judge, &entrant.name, built, &arguments.hunt, file.as_deref(), &flags);
    }
    let folder = arguments.dir.clone().unwrap_or_default().join(&task.id);
    let (stored, sanitize) = match hunt::run(judge, &entrant.name, built, &arguments.hunt, &folder)?
    {
        Ending::NoFailure => return Ok(Outcome::Answered),
        Ending::DoesNotCompile => return Ok(Outcome::Negative),
        Ending::Saved(stored, _) => (stored, *sanitize),
        Ending::SavedBySanitizers(stored) => (stored, true),
    };
    let folder = folder.to_string_lossy();
    let flags = valued("--cmd", cmd.as_ref())
        + &valued("--dir", Some(&folder))
        + &rules.typed()
        + &switched("--sanitize", sanitize)
        + &tools.typed();
    let problem = if is_users_own && subject.cases.is_none() { &*folder } else { problem };
    say(t!(
        "run-it-again",
        command = command_for_case(problem, file.as_deref(), &flags, &stored.name)
    ))?;
    Ok(Outcome::Negative)
}
