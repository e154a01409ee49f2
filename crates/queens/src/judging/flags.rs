//! Flags that several commands share.

use anyhow::{Result, anyhow};
use clap::Args;
use queens_judge::program::{Language, Program, Target};
use queens_judge::run::Runner;
use queens_judge::task::{Spacing, Task};
use queens_judge::trial::Rules;
use queens_judge::{outside, words};
use std::num::NonZero;
use std::path::Path;
use std::time::Duration;

#[derive(Args, Default)]
pub struct RuleFlags {
    /// CPU time allowed, in any language [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory allowed, which is also the size of the stack [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Pass output that differs in white space only
    #[arg(long, conflicts_with = "exact")]
    lenient: bool,
    /// Demand the expected output byte for byte
    #[arg(long)]
    exact: bool,
    /// Also use the statement's worst cases, which are harder than real judges' data
    #[arg(long)]
    pub hard: bool,
}

impl RuleFlags {
    pub fn rules(&self) -> Rules {
        Rules {
            time: self.time_limit,
            memory_mb: self.memory_limit,
            lenient: self.lenient,
            exact: self.exact,
        }
    }

    /// Whether white space at the ends of lines counts.
    pub fn insists(&self, task: &Task) -> bool {
        self.exact || task.spacing >= Spacing::Exact
    }

    pub(crate) fn target(&self, task: &Task, sanitized: bool) -> Target {
        Target { stack_mb: self.memory_limit.unwrap_or(task.memory_mb), sanitized }
    }

    /// The flags as they were given.
    pub(crate) fn typed(&self) -> String {
        [
            valued("--time-limit", self.time_limit.map(|time| time.as_secs_f64())),
            valued("--memory-limit", self.memory_limit),
            switched("--lenient", self.lenient),
            switched("--exact", self.exact),
            switched("--hard", self.hard),
        ]
        .concat()
    }
}

#[derive(Args)]
pub struct Jobs {
    /// Cases to run at once [default: one a core]
    #[arg(long, value_name = "J")]
    jobs: Option<NonZero<usize>>,
}

impl Jobs {
    /// A runner for each job, none of them started yet.
    pub fn runners(&self) -> Vec<Runner> {
        const MOST: usize = 1024;
        let jobs = self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
        std::iter::repeat_with(Runner::default).take(jobs.min(MOST)).collect()
    }
}

#[derive(Args)]
pub struct HuntFlags {
    /// Repeat the inputs of an earlier run [default: random]
    #[arg(long)]
    pub seed: Option<u64>,
    /// Inputs to try [default: 1000, or as many as fit in 8 seconds]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    pub tries: Option<u64>,
}

/// Each is a command or a source file.
#[derive(Args, Default)]
#[command(next_help_heading = "For a problem of your own (each is a command or a source file)")]
pub(crate) struct ToolFlags {
    /// Called with the input, output and answer files; accepts by exit code 0
    #[arg(long, value_name = "CMD")]
    pub checker: Option<String>,
    /// Called with a seed; prints an input
    #[arg(long, value_name = "CMD")]
    pub generator: Option<String>,
    /// A program that is known to be right
    #[arg(long, value_name = "PROGRAM")]
    pub reference: Option<String>,
    /// Reads an input; says that it keeps to the statement by exit code 0
    #[arg(long, value_name = "CMD")]
    pub validator: Option<String>,
}

impl ToolFlags {
    /// Gives the task these tools in place of its own. Costs a build of each that is a source file.
    pub fn equip(&self, mut task: Task) -> Result<Task> {
        let tool =
            |given: &Option<String>| given.as_deref().map(|given| tool(given, &task)).transpose();
        let (checker, generator) = (tool(&self.checker)?, tool(&self.generator)?);
        let (reference, validator) = (tool(&self.reference)?, tool(&self.validator)?);
        task.checker = checker.map(outside::checker).or(task.checker);
        task.generator =
            generator.map(|command| outside::generator(command, task.decode)).or(task.generator);
        task.reference = reference.map(outside::reference).or(task.reference);
        task.validator = validator.map(outside::validator).or(task.validator);
        Ok(task)
    }

    /// The flags that a verdict depends on, as they were given.
    pub fn typed(&self) -> String {
        valued("--checker", self.checker.as_ref()) + &valued("--reference", self.reference.as_ref())
    }
}

fn tool(given: &str, task: &Task) -> Result<Program> {
    let path = Path::new(given);
    let is_source_name = Language::of(path).is_some() && !given.contains(char::is_whitespace);
    if !is_source_name && !Program::is_one(path) {
        return command(given);
    }
    let built = Program::from_file(path, task, Target { stack_mb: 256, sanitized: false })?;
    built.map_err(|message| anyhow!("{given} does not compile:\n{message}"))
}

/// A program given as a command line.
pub fn command(line: &str) -> Result<Program> {
    Program::from_command(line, words::split(line)?)
}

/// A flag as it is typed, after a space; nothing if it has no value.
pub(crate) fn valued(flag: &str, value: Option<impl ToString>) -> String {
    value.map_or(String::new(), |value| format!(" {flag} {}", words::quoted(&value.to_string())))
}

pub(crate) fn switched(flag: &str, on: bool) -> String {
    if on { format!(" {flag}") } else { String::new() }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds <= 1e6);
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds above 0, and at most a million")
}
