//! Several programs on one input, run in turn so that they share the machine's noise.

use super::setup::{Bench, median, outcome};
use anyhow::{Result, bail, ensure};
use queens::report::cases::megabytes;
use queens::streams::say;
use queens::wording::judge::judgement as worded;
use queens_judge::run::{Limits, Run};

use sha2::{Digest, Sha256};
use std::ffi::OsString;
use std::fs::{self, File};
use std::time::Duration;

pub const CHECKPOINT: &str = "bench.checkpoint";

/// A program that takes this long is not run again: its noise has averaged out.
const LONG_RUN: f64 = 15.0;

pub struct Race {
    pub name: String,
    pub input: String,
    /// The first is ours, and the others are measured against it.
    pub entrants: Vec<Entrant>,
    /// Threads and disk waits show only on the clock; everything else is CPU time.
    pub by_clock: bool,
    /// Multiplies the runs, for times that are mostly noise.
    pub repeats: usize,
    pub plotted_size: Option<usize>,
}

pub struct Entrant {
    pub name: String,
    pub command: Vec<OsString>,
    pub answer: Answer,
    /// The least that its time should be, as a multiple of ours.
    pub target: Option<f64>,
}

#[derive(Clone, Copy)]
pub enum Answer {
    /// The output holds this number.
    Number(u128),
    /// The output's SHA-256 starts so.
    Digest(&'static str),
    /// The output is the same as the first entrant's.
    Shared,
}

pub fn entrant(name: &str, command: Vec<OsString>, answer: Answer, target: Option<f64>) -> Entrant {
    Entrant { name: name.into(), command, answer, target }
}

pub fn race(name: String, input: String, entrants: Vec<Entrant>) -> Race {
    Race { name, input, entrants, by_clock: false, repeats: 1, plotted_size: None }
}

impl Bench {
    /// Runs a program to its successful end.
    pub(super) fn measure(&mut self, command: &[OsString], input: &str) -> Result<Run> {
        let limits = Limits::generous(Duration::from_secs(4 * 3600));
        let run = self.runner.run_on(&command.to_vec().into(), input.as_bytes(), limits)?;
        if let Some(failure) = run.misbehaviour(limits) {
            bail!("{command:?} failed: {}", worded(&failure));
        }
        Ok(run)
    }
}

pub fn cpu_seconds(run: &Run) -> f64 {
    run.cpu.as_secs_f64()
}

impl Race {
    /// Prints the results, and returns each entrant's seconds.
    pub(super) fn run(&self, bench: &mut Bench) -> Result<Vec<(String, f64)>> {
        say(format_args!("\n{}{}", self.name, if self.by_clock { " (clock time)" } else { "" }))?;
        let mut measured = vec![(Vec::<f64>::new(), None); self.entrants.len()];
        let mut first_digest = None;
        for _ in 0..bench.runs * self.repeats {
            for (entrant, (times, memory)) in self.entrants.iter().zip(&mut measured) {
                if times.first().is_some_and(|&time| time > LONG_RUN) {
                    continue;
                }
                let _ = fs::remove_file(bench.folder.path().join(CHECKPOINT));
                let run = bench.measure(&entrant.command, &self.input)?;
                let mut hasher = Sha256::new();
                std::io::copy(&mut File::open(run.output_file())?, &mut hasher)?;
                let digest = format!("{:x}", hasher.finalize());
                let is_right = match entrant.answer {
                    Answer::Number(number) => holds_number(&run.output()?, number),
                    Answer::Digest(start) => digest.starts_with(start),
                    Answer::Shared => digest == *first_digest.get_or_insert(digest.clone()),
                };
                ensure!(is_right, "{}: {} gave a wrong answer", self.name, entrant.name);
                times.push(if self.by_clock { run.wall.as_secs_f64() } else { cpu_seconds(&run) });
                *memory = run.memory_kb.max(*memory);
            }
        }
        let mut medians: Vec<(String, f64)> = Vec::new();
        for (entrant, (times, memory)) in self.entrants.iter().zip(measured) {
            let time = median(times);
            let mut line = format!("  {:20} {time:9.4} s {:>9}", entrant.name, megabytes(memory));
            if let Some(ratio) = medians.first().map(|ours| time / ours.1) {
                line += &format!(" {ratio:8.2}x");
                line.extend(
                    entrant
                        .target
                        .map(|least| format!("  target {least}x: {}", outcome(ratio >= least))),
                );
            }
            say(format_args!("{line}"))?;
            medians.push((entrant.name.clone(), time));
        }
        Ok(medians)
    }
}

/// Whether the number stands in the text, with or without marks between its thousands.
pub fn holds_number(text: &[u8], number: u128) -> bool {
    let text = String::from_utf8_lossy(text).replace([',', '\'', '_'], "");
    text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.parse() == Ok(number))
}
