//! The command line.

use crate::commands::judge::UNCONFINED;
use crate::commands::{generate, judge, stress, submission, trace};
use crate::shard::Shard;
use crate::{Outcome, streams};
use clap::builder::PossibleValuesParser;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use queens_core::{Backend, Split};
use std::path::PathBuf;

const EXAMPLES: &str = "\
With no command, reads standard input: a size alone lists every solution (n-queens), and a size \
with a board of 1s and 0s gives the 2N count (2n-queens).

Examples:
  queens judge 2n-queens mine.cpp
  echo 8 | queens
  queens solve cses-1624 < board.txt
  queens count 18
  queens find 12 --format board

Largest n: list 32, count 26, pairs 16, find on a board 64, find on an open board and check \
10,000,000. Contest input: 64 MiB.

Exit codes: 0 answered; 1 no solution, a faulty placement, or a program that fails; 2 bad input, usage or I/O.";

/// A fast exact N-Queens and 2N-Queens solver, and a judge for your own programs
#[derive(Parser)]
#[command(name = "queens", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Build programs and run them on a problem's cases
    #[command(after_help = format!("Examples:\n  queens judge 2n-queens mine.cpp\n  \
        queens judge P1219 class/ --csv marks.csv\n  queens judge cases.zip Main.java\n\n{UNCONFINED}"))]
    Judge(judge::Arguments),
    /// Hunt for a small input that a program gets wrong
    #[command(after_help = format!("Examples:\n  queens stress 2n-queens mine.cpp\n  \
        queens stress sums mine.py --generator gen.py --reference slow.cpp\n\n{UNCONFINED}"))]
    Stress(stress::Arguments),
    /// Write inputs with their answers, for a judge of your own
    #[command(after_help = "Example:\n  queens generate 2n-queens --out data.zip --cases 10")]
    Generate(generate::Arguments),
    /// Print a short, commented answer to submit
    #[command(after_help = "Examples:\n  queens submission basic-27\n  \
        queens submission n-queens --lang python --style plain --out first.py")]
    Submission(submission::Arguments),
    /// Show backtracking step by step (n up to 12)
    #[command(
        after_help = "Examples:\n  queens trace 4\n  queens trace 8 --open\n  queens trace 5 --pairs --format json"
    )]
    Trace(trace::Arguments),
    /// Answer standard input (up to 64 MiB) in a judge's exact format
    #[command(after_help = "Example:\n  echo 8 | queens solve luogu-p1219")]
    Solve {
        /// An id from `queens problems`
        problem: String,
    },
    /// List the judges' problems
    Problems,
    /// Count the solutions (n up to 26)
    #[command(after_help = "Examples:\n  queens count 16\n  queens count --board board.txt\n  \
        queens count 22 --shard 3/16 --checkpoint 3.checkpoint")]
    Count(Count),
    /// Count the ways to place n black and n white queens (n up to 16)
    #[command(after_help = "Examples:\n  queens pairs 12\n  queens pairs --board board.txt")]
    Pairs(Pairs),
    /// List the solutions in lexicographic order (n up to 32)
    #[command(after_help = "Examples:\n  queens list 8\n  queens list 20 --limit 3 --format board")]
    List(List),
    /// Print one solution (n up to 10,000,000; with --board, up to 64)
    #[command(
        after_help = "Examples:\n  queens find 1000000 --seed 7\n  queens find 1000 --fixed half.txt\n  \
        queens find --board board.txt --format svg > board.svg"
    )]
    Find(Find),
    /// Say whether a placement in `line` or `board` format is a solution (n up to 10,000,000)
    #[command(after_help = "Example:\n  echo 2 4 1 3 | queens check")]
    Check {
        /// The placement; - is standard input
        #[arg(default_value = "-")]
        file: PathBuf,
    },
    /// Add up the checkpoint files of a sharded count
    #[command(after_help = "Example:\n  queens merge *.checkpoint --verify 10")]
    Merge(Merge),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(queens completions bash)")]
    Completions { shell: Shell },
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct Subject {
    /// The size of an open board
    #[arg(allow_negative_numbers = true, value_parser = size)]
    pub n: Option<usize>,
    /// A board: rows of . open, # blocked and Q a fixed queen, or the 2n-queens input; - is standard input
    #[arg(long, value_name = "FILE")]
    pub board: Option<PathBuf>,
}

#[derive(Args)]
pub struct Workers {
    /// Threads to use [default: every core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=4096))]
    pub threads: Option<u16>,
    /// Vector instructions to use: avx512, avx2, neon or portable [default: the fastest here]
    #[arg(long, value_name = "NAME", value_parser = backend)]
    pub backend: Option<Backend>,
}

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    pub subject: Subject,
    #[command(flatten)]
    pub workers: Workers,
    /// Record finished work in FILE, and resume from it
    #[arg(long, value_name = "FILE")]
    pub checkpoint: Option<PathBuf>,
    /// Do only the I-th of K even shares, I from 1 to K; `queens merge` adds up their checkpoints
    #[arg(long, value_name = "I/K")]
    pub shard: Option<Shard>,
    /// How to cut up the work: necklaces-1 (open boards), colours-1, colours-2, prefixes-1 or
    /// prefixes-2 [default: the checkpoint's, or else the quickest]
    #[arg(long, value_name = "NAME", value_parser = crate::splits::named)]
    pub split: Option<Split>,
    /// Count only solutions that differ by more than a turn or a flip of the open board
    #[arg(long, conflicts_with_all = ["board", "shard"])]
    pub unique: bool,
}

#[derive(Args)]
pub struct Pairs {
    #[command(flatten)]
    pub subject: Subject,
    #[command(flatten)]
    pub workers: Workers,
}

#[derive(Args)]
pub struct List {
    #[command(flatten)]
    pub subject: Subject,
    /// Stop after K solutions
    #[arg(long, value_name = "K")]
    pub limit: Option<u64>,
    /// How to write each solution
    #[arg(long, value_enum, default_value = "line")]
    pub format: ListFormat,
}

#[derive(Args)]
pub struct Find {
    #[command(flatten)]
    pub subject: Subject,
    /// Complete the board of N whose queens FILE gives in `line` format, with 0 for an empty row
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    pub fixed: Option<PathBuf>,
    /// Give a solution that varies with S, and is the same for the same S
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// How to write the solution
    #[arg(long, value_enum, default_value = "line")]
    pub format: FindFormat,
}

#[derive(Args)]
pub struct Merge {
    /// Checkpoint files of one count
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Recompute N random units, 8 if not given, and check an open board's total modulo 8
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "8")]
    pub verify: Option<usize>,
    /// Give the number of solutions that differ by more than a turn or a flip of the open board
    #[arg(long)]
    pub unique: bool,
    #[command(flatten)]
    pub workers: Workers,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ListFormat {
    /// The 1-based column of each row's queen
    Line,
    /// Rows of . # and Q, with an empty line between boards
    Board,
    /// One array of 1-based columns a line
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FindFormat {
    /// The 1-based column of each row's queen
    Line,
    /// Rows of . # and Q (n up to 10,000)
    Board,
    /// An array of 1-based columns
    Json,
    /// A picture (n up to 10,000)
    Svg,
}

fn size(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 0 up to the command's limit")
}

fn backend(name: &str) -> Result<Backend, String> {
    let available = Backend::available();
    available.iter().copied().find(|backend| backend.name() == name).ok_or_else(|| {
        let names: Vec<&str> = available.iter().map(|backend| backend.name()).collect();
        format!("this processor runs {}", names.join(", "))
    })
}

pub fn print_completions(shell: Shell) -> anyhow::Result<Outcome> {
    let ids = PossibleValuesParser::new(queens_problems::problems().iter().map(|p| p.id()));
    let mut command = Arguments::command();
    for name in ["solve", "judge", "stress", "generate", "submission"] {
        command = command.mut_subcommand(name, |inner| {
            inner.mut_args(|arg| {
                if arg.get_id() == "problem" { arg.value_parser(ids.clone()) } else { arg }
            })
        });
    }
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "queens", &mut script);
    streams::answer(|out| out.write_all(&script))?;
    Ok(Outcome::Answered)
}
