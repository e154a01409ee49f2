//! `cargo xtask stress`.

mod shrink;
mod trial;

use crate::judge::Program;
use crate::options::Rules;
use crate::store::{NewCase, digest};
use crate::workspace;
use anstream::println;
use anyhow::{Context, Result};
use queens_judge::snapshot;
use queens_problems::internal::Choices;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use trial::{Failure, Trial, Trials};

const DEFAULT_TRIES: u64 = 1000;
const DEFAULT_SEARCH_TIME: Duration = Duration::from_secs(8);
const SHRINK_TIME: Duration = Duration::from_secs(5);

/// Inputs grow to the statement's limits over this many tries, and then start small again.
const RAMP: u64 = 100;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem's id
    problem: String,
    /// The program to test [default: our own solver, against the naive one]
    #[arg(long, value_name = "PROGRAM")]
    cmd: Option<String>,
    /// Repeat the inputs of an earlier run [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// Inputs to generate [default: 1000, or as many as fit in 8 seconds]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    tries: Option<u64>,
    /// A folder laid out like testdata/ to save a failing case in [default: testdata/]
    #[arg(long)]
    dir: Option<PathBuf>,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let problem = queens_problems::problem(&arguments.problem)?;
    let id = problem.id();
    let generate = problem.definition.generate;
    let generate = generate
        .with_context(|| format!("{id} has no input to vary; use `cargo xtask judge {id}`"))?;
    let program = Program::from_flag(arguments.cmd.as_deref())?;
    let mut trials = Trials::new(problem, generate, program, &arguments.rules)?;
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u32(..).into());
    println!("seed {seed}");
    let (mut random, started) = (fastrand::Rng::with_seed(seed), Instant::now());
    let (mut passed, mut unchecked, mut top_scale) = (0, 0, 1.0);
    for attempt in 0..arguments.tries.unwrap_or(DEFAULT_TRIES) {
        if arguments.tries.is_none() && started.elapsed() > DEFAULT_SEARCH_TIME {
            break;
        }
        let scale = top_scale * (attempt % RAMP + 1) as f64 / RAMP as f64;
        match trials.attempt(Choices::random(random.u64(..), scale), None)? {
            Trial::Skipped => {}
            Trial::Passed => passed += 1,
            Trial::Unchecked => (unchecked, top_scale) = (unchecked + 1, 0.95 * scale),
            Trial::Failed(failure) => {
                println!(
                    "try {} fails, with {} bytes of input; shrinking",
                    attempt + 1,
                    failure.input.len()
                );
                let smallest = shrink::shrink(
                    &mut trials,
                    failure,
                    &mut random,
                    Instant::now() + SHRINK_TIME,
                )?;
                report(&smallest);
                save(
                    &smallest,
                    arguments.dir.clone().unwrap_or_else(workspace::testdata).join(id),
                )?;
                return Ok(false);
            }
        }
    }
    println!("no failure on {passed} different inputs");
    if unchecked > 0 {
        println!(
            "{unchecked} more were too large for the naive solver, so later ones stayed smaller"
        );
    }
    Ok(true)
}

fn report(failure: &Failure) {
    const LINES: usize = 20;
    const WIDTH: usize = 120;
    let texts = [
        ("input", failure.input.as_bytes()),
        ("expected", &failure.right),
        ("found", &failure.output),
    ];
    for (label, text) in texts {
        println!("\n{label}:");
        let text = String::from_utf8_lossy(text);
        for line in text.lines().take(LINES) {
            let shown: String = line.chars().take(WIDTH).filter(|c| !c.is_control()).collect();
            println!("{shown}{}", if line.chars().nth(WIDTH).is_some() { "…" } else { "" });
        }
        match text.lines().count() {
            0 => println!("(nothing)"),
            lines if lines > LINES => println!("… and {} more lines", lines - LINES),
            _ => {}
        }
    }
    println!("\n{}: {}", failure.judgement.verdict.code(), failure.judgement.reason);
}

fn save(failure: &Failure, folder: PathBuf) -> Result<()> {
    let input = failure.input.as_bytes();
    let answer = Some(&failure.right[..]).filter(|right| !right.is_empty());
    let stored =
        NewCase { input, answer }.store(&folder, &format!("stress-{}", digest(input, 8)))?;
    if answer.is_some() && !stored.was_there {
        snapshot::write(&stored.input.with_extension("snap"), &failure.right)?;
    }
    println!("saved as {}", stored.input.display());
    Ok(())
}
