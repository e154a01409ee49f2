//! Measurements over many inputs.

use super::boards::with_queens;
use super::race::cpu_seconds;
use super::races::published_count;
use super::setup::{Bench, command, outcome};
use super::{completion, judging};
use crate::selection::Set;
use anyhow::{Context, Result, ensure};
use queens::streams::say;
use queens_core::{Board, Square};
use queens_diagnosis::tasks::Subject;
use queens_judge::trial::{Rules, Trial};
use sha2::{Digest, Sha256};
use std::ffi::OsString;
use std::io;
use std::process::{Command, Stdio};
use std::time::Instant;

type Survey = fn(&mut Bench) -> Result<()>;

pub(super) const ALL: &[(&str, Survey)] = &[
    ("problems: slowest case", problems),
    ("find 50", find),
    ("find: hard families", completion::families),
    ("find: crowded boards", completion::crowded),
    ("find: slowest boj-30243, by mutation", completion::slowest_of_30),
    ("find: large boards", completion::large),
    ("workspace: the first command", super::editing::first_command),
    ("workspace: an edit of the solver", super::editing::edit_to_verdicts),
    ("judge: after an edit", judging::after_an_edit),
    ("judge: 200 cases", judging::many_cases),
    ("judge: confinement", judging::confinement),
    ("judge: finding causes", judging::causes),
    ("mark: a class of 30, and of 300", judging::marking),
    ("mark: growth from 60 to 600 students", super::classes::growth),
    ("submissions: slowest case", judging::submissions),
    ("shards 20", shards),
    ("pairs: growth to 17", |bench| super::pairs::growth(bench, 17)),
    ("long: growth of pairs to 18", |bench| super::pairs::growth(bench, 18)),
    ("list: two threads", list_on_two_threads),
];

fn problems(bench: &mut Bench) -> Result<()> {
    for problem in queens_problems::problems() {
        let Set { subject: Subject { task, .. }, mut cases, .. } = Set::committed(problem)?;
        cases.extend(queens_diagnosis::tasks::inputs::built_in_cases(
            problem,
            &task,
            true,
            &mut bench.runner,
        )?);
        let program = queens_judge::program::Program::from_command(
            crate::solver::Build::Release(bench.queens.clone()).command(problem)?,
        )?;
        let trial = Trial {
            task: &task,
            program: &program,
            rules: Rules { pinned: true, ..Rules::default() },
        };
        let mut slowest = 0.0f64;
        for case in &cases {
            let outcome = trial.run(&mut bench.runner, case)?;
            ensure!(outcome.passes, "{}/{} fails", problem.id(), case.name);
            slowest = slowest.max(cpu_seconds(&outcome.run));
        }
        let percent = 100.0 * slowest / task.time.native.as_secs_f64();
        say(format_args!(
            "  {:26} {slowest:7.4} s {percent:5.1}% of its limit  target 10%: {}",
            problem.id(),
            outcome(percent < 10.0)
        ))?;
    }
    Ok(())
}

/// Completes 100 boards, each a random solution with a tenth to nine tenths of it kept.
fn find(bench: &mut Bench) -> Result<()> {
    const SIZE: usize = 50;
    let (mut random, mut slowest) = (fastrand::Rng::with_seed(1), 0.0f64);
    for number in 0..100 {
        let mut scattered = Board::new(SIZE)?;
        for at in random.choose_multiple(0..SIZE * SIZE, SIZE * SIZE / 4) {
            scattered.set(at / SIZE, at % SIZE, Square::Blocked)?;
        }
        let solution =
            queens_core::find(&scattered).context("a lightly blocked board has no solution")?;
        let fixed = random.choose_multiple(0..SIZE, SIZE * (number % 9 + 1) / 10);
        let queens: Vec<(usize, usize)> = fixed.iter().map(|&row| (row, solution[row])).collect();
        let (seconds, is_solved) = completion::find(bench, &with_queens(SIZE, &queens)?)?;
        ensure!(is_solved == Some(true), "board {number} was not completed");
        slowest = slowest.max(seconds);
    }
    say(format_args!("  slowest of 100 {slowest:.4} s  target 1 s: {}", outcome(slowest < 1.0)))?;
    Ok(())
}

/// Each shard's quickest run: noise only adds time, and here would pass for imbalance.
fn shards(bench: &mut Bench) -> Result<()> {
    let mut times = [f64::INFINITY; 16];
    for _ in 0..bench.runs {
        let mut total = 0;
        for (time, index) in times.iter_mut().zip(1..) {
            let run = bench.measure(
                &command(&bench.queens, &format!("count 20 --threads 1 --shard {index}/16")),
                "",
            )?;
            let output = String::from_utf8(run.output()?)?;
            total += output
                .split(' ')
                .find_map(|word| word.parse::<u128>().ok())
                .context("no partial count")?;
            *time = time.min(cpu_seconds(&run));
        }
        ensure!(total == published_count(20), "the shards add up to {total}");
    }
    times.sort_by(f64::total_cmp);
    let (least, most) = (times[0], times[15]);
    say(format_args!(
        "  16 shards take {least:.3} to {most:.3} s  target within 10%: {}",
        outcome(most <= 1.1 * least)
    ))?;
    Ok(())
}

/// Against the earlier release if there is one, and else against one thread. These listings are
/// gigabytes, so they are compared through a pipe once, and timed with their output thrown away.
fn list_on_two_threads(bench: &mut Bench) -> Result<()> {
    for job in ["list 16", "list 18 --limit 100000000"] {
        let ours = |threads: usize| command(&bench.queens, &format!("{job} --threads {threads}"));
        let commands =
            [ours(2), bench.earlier.as_ref().map_or(ours(1), |earlier| command(earlier, job))];
        ensure!(digest_of(&commands[0])? == digest_of(&commands[1])?, "{job} gave other bytes");
        let mut times = [f64::INFINITY; 2];
        for _ in 0..bench.runs {
            for (time, words) in times.iter_mut().zip(&commands) {
                let started = Instant::now();
                let status =
                    Command::new(&words[0]).args(&words[1..]).stdout(Stdio::null()).status()?;
                ensure!(status.success(), "{job} failed");
                *time = time.min(started.elapsed().as_secs_f64());
            }
        }
        let [two, other] = times;
        say(format_args!(
            "  {job:26} {two:6.3} s against {other:6.3} s on the clock {:5.2}x  target 1.8x: {}",
            other / two,
            outcome(other >= 1.8 * two)
        ))?;
    }
    Ok(())
}

fn digest_of(words: &[OsString]) -> Result<Vec<u8>> {
    let mut child = Command::new(&words[0]).args(&words[1..]).stdout(Stdio::piped()).spawn()?;
    let mut hasher = Sha256::new();
    io::copy(&mut child.stdout.take().context("no pipe")?, &mut hasher)?;
    ensure!(child.wait()?.success(), "{words:?} failed");
    Ok(hasher.finalize().to_vec())
}
