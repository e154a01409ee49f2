//! One program on a task's cases.

use crate::cases::{Case, Content};
use crate::compare::mismatch;
use crate::program::{Program, Runtime};
use crate::run::{Limits, Run, Runner};
use crate::task::{Spacing, Task};
use crate::verdict::{self, Judgement, Verdict};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Of a failing output, only the start is kept to be shown.
const KEPT_OUTPUT: u64 = 1 << 20;

/// How much longer a program may run under the sanitizers.
const SANITIZED_SLOWDOWN: u32 = 15;

/// What the user changes of the task's own rules.
#[derive(Clone, Copy, Default)]
pub struct Rules {
    pub time: Option<Duration>,
    pub memory_mb: Option<u32>,
    /// `PE` passes.
    pub lenient: bool,
    /// No white space is forgiven, and no other right answer.
    pub exact: bool,
}

#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub task: &'a Task,
    pub program: &'a Program,
    pub rules: Rules,
}

/// What a program did on one case.
pub struct Outcome {
    pub run: Run,
    pub judgement: Judgement,
    pub passes: bool,
    /// The start of its output, if it fails.
    pub output: Vec<u8>,
}

/// A case's files, in memory.
pub struct Expected {
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
    pub snapshot: Option<Vec<u8>>,
}

impl Expected {
    /// Reads and decodes the files.
    pub fn of(task: &Task, case: &Case) -> Result<Expected> {
        Ok(Expected {
            input: task.text(&case.input)?,
            answer: case.answer.as_ref().map(|answer| task.text(answer)).transpose()?,
            snapshot: case.snapshot.as_ref().map(Content::read_snapshot).transpose()?,
        })
    }

    /// A right output, if one is known. Costs O(1).
    pub fn right(&self) -> Option<&[u8]> {
        self.snapshot.as_deref().or(self.answer.as_deref())
    }

    /// Judges an output against every form of the expected one, in linear time.
    ///
    /// An answer file beside a snapshot is held to its lines only. Where many answers are right the
    /// checker decides, and the snapshot counts only under [`Spacing::Bytes`].
    pub fn judge(
        &self,
        task: &Task,
        runner: &mut Runner,
        output: &[u8],
        spacing: Spacing,
    ) -> Result<Judgement> {
        let objection = |runner: &mut Runner, output: &[u8]| {
            let right = self.answer.as_deref().or(self.right()).unwrap_or_default();
            task.checker
                .as_ref()
                .map(|check| check(runner, [&self.input, output, right]))
                .transpose()
        };
        let mut faults = Vec::new();
        match objection(runner, output)? {
            Some(Some(objection)) => return Ok(Verdict::WrongAnswer.because(objection)),
            Some(None) if spacing < Spacing::Bytes => {}
            Some(None) => {
                let pinned = self.right().unwrap_or(output);
                if let Some(mut fault) = mismatch(pinned, output, spacing) {
                    if self.snapshot.is_some() && objection(runner, pinned)? == Some(None) {
                        fault.reason += "\nthe checker accepts both outputs: \
                            to pin the new one, run `cargo xtask accept`";
                    }
                    faults.push(fault);
                }
            }
            None => {
                let loosely =
                    if self.snapshot.is_some() { spacing.min(Spacing::Lines) } else { spacing };
                faults.extend(self.answer.as_ref().and_then(|a| mismatch(a, output, loosely)));
                faults.extend(self.snapshot.as_ref().and_then(|s| mismatch(s, output, spacing)));
            }
        }
        let worst = faults.into_iter().max_by_key(|fault| fault.verdict == Verdict::WrongAnswer);
        Ok(worst.unwrap_or(Verdict::Accepted.because("")))
    }
}

impl Trial<'_> {
    fn memory_mb(self) -> u32 {
        self.rules.memory_mb.unwrap_or(self.task.memory_mb)
    }

    /// What the program may use. Costs O(1).
    pub fn limits(self) -> Limits {
        let cpu = self.rules.time.unwrap_or(match self.program.runtime {
            Runtime::Native => self.task.time,
            Runtime::Java => self.task.java_time,
            Runtime::Python => self.task.python_time,
        });
        let memory_kb = u64::from(self.memory_mb()) << 10;
        let limits = Limits { cpu, memory_kb, stack_kb: Some(memory_kb), output_bytes: 64 << 20 };
        let unwatched = memory_kb + Limits::generous(cpu).memory_kb;
        match self.program.runtime {
            _ if self.program.sanitized => {
                Limits { cpu: SANITIZED_SLOWDOWN * cpu, memory_kb: unwatched, ..limits }
            }
            // The JVM holds its heap to the limit, and its own footprint is not charged.
            Runtime::Java => Limits { memory_kb: unwatched, stack_kb: None, ..limits },
            _ => limits,
        }
    }

    /// Runs the program on one case, within its limits.
    pub fn run(self, runner: &mut Runner, case: &Case) -> Result<Outcome> {
        let expected = Expected::of(self.task, case)?;
        let limits = self.limits().expecting(expected.right().map_or(0, <[u8]>::len) as u64);
        let launch = self.program.launch(self.memory_mb());
        let run = match &case.input {
            Content::File(path) if self.program.own => runner.run(&launch, path, limits)?,
            _ => runner.run_on(&launch, &expected.input, limits)?,
        };
        let (judgement, mut output) = match verdict::misbehaviour(&run, limits) {
            Some(failure) => (
                self.program.explain(failure, &run, self.memory_mb())?,
                run.output_up_to(KEPT_OUTPUT)?,
            ),
            None => {
                let output = run.output()?;
                let judgement = self.compare(runner, &expected, &output);
                (
                    judgement
                        .with_context(|| format!("cannot judge {}/{}", self.task.id, case.name))?,
                    output,
                )
            }
        };
        let passes = judgement.verdict.passes(self.rules.lenient);
        output.truncate(if passes { 0 } else { KEPT_OUTPUT as usize });
        output.shrink_to_fit();
        Ok(Outcome { run, judgement, passes, output })
    }

    fn compare(self, runner: &mut Runner, expected: &Expected, output: &[u8]) -> Result<Judgement> {
        if expected.right().is_none()
            && !(self.task.checker.is_some() && self.task.reference.is_none())
        {
            return Ok(Verdict::New.because("there is no snapshot or answer file to compare with"));
        }
        let spacing = match self.program.own {
            _ if self.rules.exact => Spacing::Bytes,
            true if expected.snapshot.is_some() => Spacing::Bytes,
            true => Spacing::Lines,
            false => self.task.spacing,
        };
        expected.judge(self.task, runner, output, spacing)
    }

    /// What the sanitizers say of a case that a C or C++ program failed. Costs a build and a run.
    pub fn sanitizer_report(
        self,
        runner: &mut Runner,
        case: &Case,
        failed: Verdict,
    ) -> Result<Option<String>> {
        if self.program.sanitized || matches!(failed, Verdict::New | Verdict::PresentationError) {
            return Ok(None);
        }
        let Some(program) = self.program.sanitized()? else { return Ok(None) };
        let mut limits = Trial { program: &program, ..self }.limits();
        if failed == Verdict::TimeLimit {
            limits.cpu = self.limits().cpu;
        }
        let launch = program.launch(self.memory_mb());
        program.first_report(&runner.run_on(&launch, &self.task.text(&case.input)?, limits)?)
    }
}

/// Runs trials on their cases, one for each of `runners` at a time, and reports them in order.
/// The first error ends it all.
pub fn run_all<'a>(
    runners: &mut [Runner],
    work: &[(Trial<'a>, &'a Case)],
    mut report: impl FnMut(Trial<'a>, &'a Case, Outcome) -> Result<()>,
) -> Result<()> {
    let next = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for runner in runners.iter_mut().take(work.len()) {
            let sender = sender.clone();
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some((trial, case)) = work.get(index) else { break };
                    if sender.send((index, trial.run(runner, case))).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let (mut waiting, mut reported) = (BTreeMap::new(), 0);
        for (index, outcome) in results {
            waiting.insert(index, outcome);
            while let Some(outcome) = waiting.remove(&reported) {
                report(work[reported].0, work[reported].1, outcome?)?;
                reported += 1;
            }
        }
        Ok(())
    })
}
