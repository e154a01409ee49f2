//! The `queens` command: solve judges' problems, and count, list, find and check solutions.

mod arguments;
mod board_file;
mod checkpoint;
mod commands;
mod picture;
mod progress;
mod shard;
mod streams;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
mod without_libm;

use arguments::{Arguments, Command};
use clap::Parser;
use std::process::ExitCode;

/// How a command that ran to its end turned out.
enum Outcome {
    Answered,
    /// There is no solution, or the placement has a fault.
    Negative,
}

fn main() -> ExitCode {
    // A judge passes no arguments, and there start-up is most of the time.
    let command = if std::env::args_os().len() > 1 { Arguments::parse().command } else { None };
    match run(command) {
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
