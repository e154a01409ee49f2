//! The command line. Its help is in the catalogues: see [`crate::wording::help`].

use crate::commands::outcome::Outcome;
use crate::commands::{count, find, generate, judge, list, mark, merge, stress, submission, trace};
use crate::streams;
use crate::wording::{self, help};
use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use std::io::Write;
use std::path::PathBuf;

#[derive(Parser)]
#[command(name = "queens", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub threads: list::ThreadsFlag,
    #[arg(long, global = true, value_name = "en|zh", display_order = 900)]
    locale: Option<String>,
}

// Building the flags of every command would take longer than many commands do.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    Show {
        problem: String,
    },
    Judge(judge::Arguments),
    Stress(stress::Arguments),
    Mark(mark::Arguments),
    Generate(generate::Arguments),
    Submission(submission::Arguments),
    Trace(trace::Arguments),
    Solve {
        problem: String,
    },
    Problems,
    Count(count::CountArguments),
    Pairs(count::PairsArguments),
    List(list::Arguments),
    Find(find::Arguments),
    Check {
        #[arg(default_value = "-")]
        file: PathBuf,
    },
    Merge(merge::Arguments),
    Completions {
        shell: Shell,
    },
}

/// Chooses the locale, and then reads the command. It exits after help or a fault in the arguments.
pub fn parse() -> Result<Arguments> {
    wording::choose_locale(locale_in_arguments().as_deref())?;
    // Most runs show no help, and need not read a catalogue.
    let arguments = Arguments::try_parse().unwrap_or_else(|_| help::parse_or_exit());
    ensure!(
        arguments.command.is_none() || arguments.threads.threads.is_none(),
        t!("threads-before-command")
    );
    Ok(arguments)
}

/// Help and faults in the arguments must be in the language that the same arguments ask for.
fn locale_in_arguments() -> Option<String> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words: Vec<String> = words.take_while(|word| word != "--").collect();
    words.iter().enumerate().rev().find_map(|(place, word)| {
        match word.strip_prefix("--locale")? {
            "" => words.get(place + 1).cloned(),
            joined => joined.strip_prefix('=').map(String::from),
        }
    })
}

pub fn print_completions(shell: Shell) -> Result<Outcome> {
    let ids =
        PossibleValuesParser::new(queens_problems::problems().iter().map(|problem| problem.id()));
    let mut command = help::described(Arguments::command()).mut_subcommands(|inner| {
        inner.mut_args(
            |arg| if arg.get_id() == "problem" { arg.value_parser(ids.clone()) } else { arg },
        )
    });
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "queens", &mut script);
    streams::answer(|out| out.write_all(&script))?;
    Ok(Outcome::Answered)
}
