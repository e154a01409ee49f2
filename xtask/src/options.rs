//! Flags that several tasks share.

use crate::workspace;
use anyhow::{Result, ensure};
use clap::Args;
use queens_judge::cases::{self, Case};
use queens_judge::run::Limits;
use queens_problems::Problem;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Args)]
pub struct Selection {
    /// A problem id, or PROBLEM/NAME
    filter: Option<String>,
    /// A folder laid out like testdata/, or with --problem a folder of that problem's cases
    #[arg(long)]
    dir: Option<PathBuf>,
    /// The problem whose cases --dir holds
    #[arg(long, value_name = "ID")]
    problem: Option<String>,
}

impl Selection {
    pub fn cases(&self) -> Result<Vec<Case>> {
        let problem = self.problem.as_deref().map(queens_problems::problem).transpose()?;
        let own = workspace::testdata().join(problem.map_or("", Problem::id));
        cases::find(self.dir.as_ref().unwrap_or(&own), problem, self.filter.as_deref())
    }
}

#[derive(Args, Default)]
pub struct Rules {
    /// CPU time allowed [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory allowed [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Pass output that differs in white space only
    #[arg(long)]
    pub lenient: bool,
}

impl Rules {
    pub fn limits(&self, problem: &Problem) -> Limits {
        let own = Limits::of(problem);
        let memory_kb =
            self.memory_limit.map_or(own.memory_kb, |megabytes| u64::from(megabytes) << 10);
        Limits { cpu: self.time_limit.unwrap_or(own.cpu), memory_kb, ..own }
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds <= 1e6);
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds above 0, and at most a million")
}

/// Splits a command line as a shell would.
pub fn words(command: &str) -> Result<Vec<OsString>> {
    let words = shell_words::split(command)
        .map_err(|error| anyhow::anyhow!("cannot split `{command}`: {error}"))?;
    ensure!(!words.is_empty(), "the command is empty");
    Ok(words.into_iter().map(OsString::from).collect())
}
