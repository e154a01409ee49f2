//! The `queens` command: judge programs, solve judges' problems, and count, list, find and check
//! solutions.
//!
//! The command is the stable interface. This library lets the workspace's own tasks share its code:
//! its items are hidden, and may change in any release.

mod arguments;
mod board_file;
mod checkpoint;
mod commands;
#[doc(hidden)]
pub mod judging;
mod line_file;
mod mending;
mod picture;
mod progress;
mod shard;
mod splits;
#[doc(hidden)]
pub mod streams;
mod trace;

use arguments::{Arguments, Command};
use clap::Parser;
use std::process::ExitCode;

/// How a command that ran to its end turned out.
enum Outcome {
    Answered,
    /// There is no solution, the placement has a fault, or a program fails.
    Negative,
}

#[doc(hidden)]
pub fn main() -> ExitCode {
    queens_judge::run::supervise_if_asked();
    match run(Arguments::parse().command) {
        Ok(Outcome::Answered) => ExitCode::SUCCESS,
        Ok(Outcome::Negative) => ExitCode::from(1),
        Err(error) if streams::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            streams::note(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn run(command: Option<Command>) -> anyhow::Result<Outcome> {
    match command {
        None => commands::solve::founding(),
        Some(Command::Solve { problem }) => commands::solve::problem(&problem),
        Some(Command::Judge(judge)) => commands::judge::run(&judge),
        Some(Command::Stress(stress)) => commands::stress::run(&stress),
        Some(Command::Generate(generate)) => commands::generate::run(&generate),
        Some(Command::Submission(submission)) => commands::submission::run(&submission),
        Some(Command::Trace(trace)) => commands::trace::run(&trace),
        Some(Command::Problems) => commands::solve::problems(),
        Some(Command::Count(count)) => commands::count::count(&count),
        Some(Command::Pairs(pairs)) => commands::count::pairs(&pairs),
        Some(Command::List(list)) => commands::list::run(&list),
        Some(Command::Find(find)) => commands::find::run(&find),
        Some(Command::Check { file }) => commands::check::run(&file),
        Some(Command::Merge(merge)) => commands::merge::run(&merge),
        Some(Command::Completions { shell }) => arguments::print_completions(shell),
    }
}
