//! Flags that several commands share.

use super::values;
use crate::wording::printable;
use clap::Args;
use queens_diagnosis::tasks::Tools;
use queens_judge::run::Runner;
use queens_judge::shell::quoted;
use queens_judge::text;
use queens_judge::trial::Rules;
use std::path::Path;
use std::time::Duration;

pub use super::values::seconds;

#[derive(Args, Default)]
pub struct RuleFlags {
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = values::whole::<u32, 1, { u32::MAX as u64 }>)]
    memory_limit: Option<u32>,
    #[arg(long, conflicts_with = "exact")]
    lenient: bool,
    #[arg(long)]
    exact: bool,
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
            ..Rules::default()
        }
    }

    /// The flags as they were given.
    pub fn typed(&self) -> String {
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
    #[arg(long, value_name = "J", value_parser = values::whole::<usize, 1, { u64::MAX }>)]
    jobs: Option<usize>,
}

impl Jobs {
    /// A runner for each job, none of them started yet.
    pub fn runners(&self) -> Vec<Runner> {
        const MOST: usize = 1024;
        let jobs = values::or_every_core(self.jobs);
        std::iter::repeat_with(Runner::default).take(jobs.min(MOST)).collect()
    }
}

#[derive(Args)]
pub struct HuntFlags {
    #[arg(long, value_parser = values::any_whole)]
    pub seed: Option<u64>,
    #[arg(long, value_parser = values::whole::<u64, 1, { u64::MAX }>)]
    pub tries: Option<u64>,
}

#[derive(Args)]
pub struct ToolFlags {
    #[arg(long, value_name = "CMD")]
    checker: Option<String>,
    #[arg(long, value_name = "CMD")]
    generator: Option<String>,
    #[arg(long, value_name = "PROGRAM")]
    reference: Option<String>,
    #[arg(long, value_name = "CMD")]
    validator: Option<String>,
}

impl ToolFlags {
    pub fn tools(&self) -> Tools<'_> {
        Tools {
            checker: self.checker.as_deref(),
            generator: self.generator.as_deref(),
            reference: self.reference.as_deref(),
            validator: self.validator.as_deref(),
        }
    }

    /// The flags that a verdict depends on, as they were given.
    pub fn typed(&self) -> String {
        valued("--checker", self.checker.as_ref()) + &valued("--reference", self.reference.as_ref())
    }
}

/// The command that judges one program on one case. `flags` are as they are typed.
pub(crate) fn command_for_case(
    problem: &str,
    file: Option<&Path>,
    flags: &str,
    case: &str,
) -> String {
    let file = file.map_or(String::new(), |file| format!(" {}", quoted(&text::of_name(file))));
    printable(format_args!("queens judge {}{file}{flags} --case {}", quoted(problem), quoted(case)))
}

/// A flag as it is typed, after a space; nothing if it has no value.
pub fn valued(flag: &str, value: Option<impl ToString>) -> String {
    value.map_or(String::new(), |value| format!(" {flag} {}", quoted(&value.to_string())))
}

pub fn switched(flag: &str, on: bool) -> String {
    if on { format!(" {flag}") } else { String::new() }
}
