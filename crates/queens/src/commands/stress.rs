//! `queens stress`.

use super::judge::command_for_case;
use crate::Outcome;
use crate::judging::flags::{self, HuntFlags, RuleFlags, ToolFlags, switched, valued};
use crate::judging::hunt;
use crate::judging::report::{print_compile_error, say};
use crate::judging::subject::Subject;
use anyhow::{Result, ensure};
use queens_judge::program::Program;
use queens_judge::trial::Trial;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// An id or name from `queens problems`, or your own problem's folder or name
    problem: String,
    /// A .c, .cpp, .rs, .java or .py file, or an executable
    #[arg(required_unless_present = "cmd", conflicts_with = "cmd")]
    program: Option<PathBuf>,
    /// A command to test in place of a file, split into words as a shell would
    #[arg(long, value_name = "WORDS")]
    cmd: Option<String>,
    #[command(flatten)]
    hunt: HuntFlags,
    /// Save a failing case in DIR/PROBLEM/ [default: the current folder]
    #[arg(long)]
    dir: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
    /// Run C and C++ under the address and undefined-behaviour sanitizers on every input
    #[arg(long)]
    sanitize: bool,
    #[command(flatten)]
    tools: ToolFlags,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let Arguments { problem, program: file, cmd, rules, tools, sanitize, .. } = arguments;
    let subject = Subject::named(problem, tools, rules.hard)?;
    let (task, id) = (&subject.task, &subject.task.id);
    let is_own = subject.problem.is_none();
    ensure!(
        task.generator.is_some() || is_own,
        "{id} has no input to vary; use `queens judge {id}`"
    );
    ensure!(
        task.generator.is_some() && (task.reference.is_some() || task.checker.is_some()),
        "a problem of your own needs --generator, and --reference or --checker"
    );
    let program = match file {
        Some(file) => match Program::from_file(file, task, rules.target(task, *sanitize))? {
            Ok(program) => program,
            Err(message) => {
                return print_compile_error(&file.to_string_lossy(), &message)
                    .map(|()| Outcome::Negative);
            }
        },
        None => flags::command(cmd.as_deref().unwrap_or_default())?,
    };
    ensure!(!sanitize || program.can_be_sanitized(), "--sanitize needs a C or C++ source file");
    let trial = Trial { task, program: &program, rules: rules.rules() };
    let folder = arguments.dir.clone().unwrap_or_default().join(id);
    let Some((saved, _)) =
        hunt::run(trial, &arguments.hunt, subject.known_inputs(rules.hard)?, &folder)?
    else {
        return Ok(Outcome::Answered);
    };
    let folder = folder.to_string_lossy();
    let flags = valued("--dir", Some(&folder))
        + &rules.typed()
        + &switched("--sanitize", *sanitize)
        + &tools.typed();
    let problem = if is_own && subject.cases.is_none() { &*folder } else { problem };
    let again = command_for_case(problem, file.as_ref(), cmd.as_ref(), &flags, &saved.name);
    say(format_args!("run it again: {again}"))?;
    Ok(Outcome::Negative)
}
