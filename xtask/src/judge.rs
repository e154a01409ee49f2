//! `cargo xtask judge`.

use crate::options::{self, Rules, Selection};
use crate::workspace;
use anstream::println;
use anstyle::AnsiColor;
use anyhow::{Context, Result};
use queens_judge::cases::Case;
use queens_judge::compare::Expected;
use queens_judge::run::{Run, Runner};
use queens_judge::verdict::{self, Judgement};
use queens_problems::Problem;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    /// The program to judge, split into words as a shell would [default: the release binary]
    #[arg(long, value_name = "PROGRAM")]
    cmd: Option<String>,
    #[command(flatten)]
    rules: Rules,
    /// Cases to run at once [default: one a core]
    #[arg(long, value_name = "J")]
    jobs: Option<NonZero<usize>>,
    /// Print one JSON object a line for each case
    #[arg(long)]
    json: bool,
}

/// A program under judgement.
pub enum Program {
    /// The `queens` binary, whose output a snapshot pins even where many answers are right.
    Own(OsString),
    Other(Vec<OsString>),
}

impl Program {
    pub fn from_flag(cmd: Option<&str>) -> Result<Program> {
        Ok(match cmd {
            Some(cmd) => Program::Other(options::words(cmd)?),
            None => Program::Own(workspace::release_binary()?),
        })
    }

    pub fn command(&self, problem: &Problem) -> Vec<OsString> {
        match self {
            Program::Own(binary) => workspace::solve_command(binary, problem),
            Program::Other(words) => words.clone(),
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let cases = arguments.selection.cases()?;
    let program = Program::from_flag(arguments.cmd.as_deref())?;
    let jobs = arguments.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let mut passed = 0;
    each_case(&cases, &program, &arguments.rules, jobs, |case, run, judgement| {
        let passes = judgement.verdict.passes(arguments.rules.lenient);
        passed += usize::from(passes);
        if arguments.json {
            print_json(case, run, judgement)
        } else {
            print_case(case, run, judgement, passes)
        }
    })?;
    if !arguments.json {
        println!("{passed} passed, {} failed", cases.len() - passed);
    }
    Ok(passed == cases.len())
}

/// Judges the cases `jobs` at a time and reports them in order. The first error ends it all.
pub fn each_case(
    cases: &[Case],
    program: &Program,
    rules: &Rules,
    jobs: usize,
    mut report: impl FnMut(&Case, &Run, &Judgement),
) -> Result<()> {
    let runners = (0..jobs.min(cases.len())).map(|_| Runner::new()).collect::<Result<Vec<_>>>()?;
    let next = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for mut runner in runners {
            let sender = sender.clone();
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(case) = cases.get(index) else { break };
                    if sender.send((index, judge_case(&mut runner, case, program, rules))).is_err()
                    {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let (mut waiting, mut reported) = (BTreeMap::new(), 0);
        for (index, result) in results {
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(&reported) {
                let (run, judgement) = result?;
                report(&cases[reported], &run, &judgement);
                reported += 1;
            }
        }
        Ok(())
    })
}

fn judge_case(
    runner: &mut Runner,
    case: &Case,
    program: &Program,
    rules: &Rules,
) -> Result<(Run, Judgement)> {
    let expected = Expected::of(case)?;
    let limits = rules.limits(case.problem).expecting(expected.size());
    let run = runner.run(&program.command(case.problem), &case.input, limits)?;
    let judgement = verdict::judge(&run, limits, &expected, matches!(program, Program::Own(_)));
    Ok((run, judgement.with_context(|| format!("cannot judge {case}"))?))
}

fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

fn print_json(case: &Case, run: &Run, judgement: &Judgement) {
    let object = serde_json::json!({
        "problem": case.problem.id(),
        "case": case.name,
        "verdict": judgement.verdict.code(),
        "cpu_ms": run.cpu.map(milliseconds),
        "wall_ms": milliseconds(run.wall),
        "memory_kb": run.memory_kb,
    });
    println!("{object}");
}

pub fn print_case(case: &Case, run: &Run, judgement: &Judgement, passes: bool) {
    let style = if passes { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold();
    let time = match run.cpu {
        Some(cpu) => format!("{:.1} ms", milliseconds(cpu)),
        None => format!("CPU unknown, {:.0} ms on the clock", milliseconds(run.wall)),
    };
    let memory = megabytes(run.memory_kb);
    println!("{style}{:3}{style:#} {time:>10} {memory:>9}  {case}", judgement.verdict.code());
    if !passes {
        judgement.reason.lines().for_each(|line| println!("    {line}"));
    }
}

pub fn megabytes(memory_kb: Option<u64>) -> String {
    memory_kb.map_or("memory unknown".into(), |kb| format!("{:.1} MB", kb as f64 / 1024.0))
}
