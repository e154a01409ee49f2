//! `queens stress`.

use crate::judging::entrants::Entrant;
use crate::judging::explanation::print_causes;
use crate::judging::flags::{HuntFlags, RuleFlags, switched, valued};
use crate::judging::hunt;
use crate::judging::report::{command_for_case, print_compile_error, warnings_of};
use crate::judging::subject::Subject;
use crate::judging::tools::ToolFlags;
use crate::streams::{note, say};
use crate::{Outcome, causes};
use anyhow::{Result, ensure};
use queens_judge::run::Runner;
use queens_judge::trial::Trial;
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
    #[arg(long)]
    sanitize: bool,
    #[command(flatten)]
    tools: ToolFlags,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let Arguments { problem, program: file, cmd, rules, tools, sanitize, .. } = arguments;
    let subject = Subject::named(problem, tools, rules.hard)?;
    let task = &subject.task;
    let is_users_own = subject.problem.is_none();
    ensure!(task.generator.is_some() || is_users_own, t!("no-input-to-vary", id = task.id));
    ensure!(
        task.generator.is_some() && (task.reference.is_some() || task.checker.is_some()),
        t!("stress-needs-tools")
    );
    let entrant = file.as_ref().map_or_else(
        || Entrant::command(cmd.as_deref().unwrap_or_default()),
        |file| Entrant::file(file),
    );
    let program =
        match entrant.build(task, &rules.target(task, *sanitize), &mut Runner::default())? {
            Ok(program) => program,
            Err(refusal) => {
                let causes = entrant
                    .source(task)?
                    .map_or(Vec::new(), |source| causes::of_build(&source, &refusal));
                print_compile_error(&entrant.name, &refusal, !causes.is_empty())?;
                return print_causes(&causes).map(|()| Outcome::Negative);
            }
        };
    ensure!(!sanitize || program.can_be_sanitized(), t!("sanitize-needs-source"));
    warnings_of(&program).into_iter().for_each(note);
    let trial = Trial { task, program: &program, rules: rules.rules() };
    let folder = arguments.dir.clone().unwrap_or_default().join(&task.id);
    let known = subject.known_inputs(rules.hard)?;
    let Some(saved) =
        hunt::run(subject.modelled_problem(), trial, &arguments.hunt, known, &folder)?
    else {
        return Ok(Outcome::Answered);
    };
    let folder = folder.to_string_lossy();
    let flags = valued("--cmd", cmd.as_ref())
        + &valued("--dir", Some(&folder))
        + &rules.typed()
        + &switched("--sanitize", *sanitize)
        + &tools.typed();
    let problem = if is_users_own && subject.cases.is_none() { &*folder } else { problem };
    say(t!(
        "run-it-again",
        command = command_for_case(problem, file.as_deref(), &flags, &saved.stored.name)
    ))?;
    Ok(Outcome::Negative)
}
