//! The tools of a problem of the user's own. Each is a command or a source file.

use super::flags::{self, valued};
use crate::wording::judge::refusal;
use anyhow::{Result, anyhow};
use queens_judge::program::{Program, Setting, Target};
use queens_judge::run::Runner;
use queens_judge::task::Task;
use queens_judge::{language, outside};
use std::path::Path;

#[derive(clap::Args, Default)]
pub struct ToolFlags {
    #[arg(long, value_name = "CMD")]
    pub checker: Option<String>,
    #[arg(long, value_name = "CMD")]
    pub generator: Option<String>,
    #[arg(long, value_name = "PROGRAM")]
    pub reference: Option<String>,
    #[arg(long, value_name = "CMD")]
    pub validator: Option<String>,
}

impl ToolFlags {
    /// Gives the task these tools in place of its own. Costs a build of each that is a source file.
    pub fn equip(&self, mut task: Task) -> Result<Task> {
        let mut runner = Runner::default();
        let mut tool = |given: &Option<String>| {
            given.as_deref().map(|given| tool(given, &task, &mut runner)).transpose()
        };
        let checker = tool(&self.checker)?;
        let generator = tool(&self.generator)?;
        let reference = tool(&self.reference)?;
        let validator = tool(&self.validator)?;
        task.checker_is_untested = checker.is_some();
        task.checker = checker.map(outside::checker).or(task.checker);
        task.generator =
            generator.map(|program| outside::generator(program, task.tidy)).or(task.generator);
        task.reference = reference.map(outside::reference).or(task.reference);
        task.validator = validator.map(outside::validator).or(task.validator);
        Ok(task)
    }

    pub fn are_any(&self) -> bool {
        [&self.checker, &self.generator, &self.reference, &self.validator]
            .iter()
            .any(|tool| tool.is_some())
    }

    /// The flags that a verdict depends on, as they were given.
    pub fn typed(&self) -> String {
        valued("--checker", self.checker.as_ref()) + &valued("--reference", self.reference.as_ref())
    }
}

fn tool(given: &str, task: &Task, runner: &mut Runner) -> Result<Program> {
    let path = Path::new(given);
    let is_source_name = language::of(path).is_some() && !given.contains(char::is_whitespace);
    if !is_source_name && !Program::is_one(path) {
        return flags::command(given);
    }
    // Unlike a submission, a tool may use a header or a module beside it, such as testlib's.
    let neighbours = std::path::absolute(path)?.parent().map(Into::into);
    let target = Target { stack_mb: 256, sanitized: false, neighbours };
    let built = task.program(path, &Setting::default(), &target, runner)?;
    built.map_err(|why| {
        anyhow!(t!("does-not-compile-saying", name = given, message = refusal(&why)))
    })
}
