//! The first step of judging: building a program, and running it for its verdicts.

use crate::error::Result;
use crate::kept_outputs::KeptOutputs;
use crate::lab::{Examiner, Exercise, Understood};
use crate::tasks::Subject;
use queens_judge::cases::Case;
use queens_judge::error::Error;
use queens_judge::program::{Program, Refusal, Source, Target};
use queens_judge::run::Runner;
use queens_judge::stress::{self, Coverage, Ending, Hunt};
use queens_judge::trial::{Outcome, Rules, Trial};
use queens_judge::verdict::Verdict;
use queens_judge::workers;
use std::borrow::Cow;
use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::PathBuf;

/// What every program of one command is judged by.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub subject: &'a Subject,
    pub rules: Rules,
    /// Whether C and C++ run under the sanitizers on every case.
    pub sanitizes: bool,
}

/// A program as it is given.
pub enum Entry {
    /// A source file or an executable.
    File(PathBuf),
    Source(Source),
    Command(Vec<OsString>),
}

pub enum Built {
    Program(Program),
    Refused { source: Source, refusal: Refusal },
}

impl Built {
    pub fn program(&self) -> Option<&Program> {
        match self {
            Built::Program(program) => Some(program),
            Built::Refused { .. } => None,
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Built::Program(program) => program.source(),
            Built::Refused { source, .. } => Some(source),
        }
    }
}

/// A program with its verdicts.
pub struct Judged<'a> {
    pub judge: Judge<'a>,
    pub built: Built,
    pub cases: Cow<'a, [Case]>,
    /// One for each case that was run, in order: none if the program does not compile, and fewer
    /// than the cases if the run was stopped.
    pub outcomes: Vec<Outcome>,
    /// What it does, if the problem is `lab`.
    pub understood: Option<Understood>,
}

pub enum Hunted<'a> {
    NoFailure(Coverage),
    /// With the smallest failing case that was found, or with none if it does not compile.
    Failed(Box<Judged<'a>>),
}

impl<'a> Judge<'a> {
    /// Costs a build, unless the same text was built before.
    pub fn build(self, entry: &Entry, runner: &mut Runner) -> Result<Built> {
        let task = &self.subject.task;
        let stack_mb = self.rules.memory_mb.unwrap_or(task.memory_mb);
        let target = Target { stack_mb, sanitized: self.sanitizes, ..Target::default() };
        let source = match entry {
            Entry::Command(words) => {
                return Program::from_command(words.clone()).map(Built::Program);
            }
            Entry::Source(source) => source.clone(),
            Entry::File(path) => match task.source(path, &task.setting)? {
                Some(source) => source,
                None => return Program::from_executable(path, &target, runner).map(Built::Program),
            },
        };
        Ok(match Program::from_source(&source, &task.setting, &target, runner)? {
            Ok(program) => Built::Program(program),
            Err(refusal) => Built::Refused { source, refusal },
        })
    }

    /// Runs the cases, one for each runner at a time. After each, in their order, `seen` is shown
    /// the case and all outcomes so far, and says whether to go on.
    pub fn run<E: From<Error>>(
        self,
        built: Built,
        cases: &'a [Case],
        runners: &mut [Runner],
        mut seen: impl FnMut(&Case, &[Outcome]) -> Result<ControlFlow<()>, E>,
    ) -> Result<Judged<'a>, E> {
        let mut judged = self.judged(built, cases.into(), Vec::new());
        let Some(program) = judged.built.program() else { return Ok(judged) };
        let trial = self.trial(program);
        let examiner = |exercise: Exercise| Examiner::new(exercise, trial, &mut runners[0]);
        let examiner = self.subject.exercise.map(examiner).transpose()?;
        let kept = KeptOutputs::among(cases.len());
        workers::in_order(
            runners,
            &Vec::from_iter(cases.iter().enumerate()),
            |runner, &(place, case)| {
                let outcome = match &examiner {
                    Some(examiner) => examiner.run(runner, case),
                    None => trial.run(runner, case),
                };
                outcome.map(|outcome| kept.cut(place, outcome))
            },
            |&(place, case), outcome| {
                judged.outcomes.push(kept.cut(place, outcome?));
                seen(case, &judged.outcomes)
            },
        )?;
        judged.understood = examiner.map(Examiner::understood);
        Ok(judged)
    }

    /// [`Judge::run`] to the end, with nobody watching.
    pub fn run_all(
        self,
        built: Built,
        cases: &'a [Case],
        runners: &mut [Runner],
    ) -> Result<Judged<'a>> {
        self.run(built, cases, runners, |_, _| Ok(ControlFlow::Continue(())))
    }

    /// Runs generated inputs until one fails. `found` hears of that one before it is shrunk. C and C++
    /// can pass by luck, so if none fails they are built again, and hunted under the sanitizers. The
    /// judge of a failure that is found so has `sanitizes` set.
    pub fn hunt(
        self,
        built: Built,
        hunt: Hunt,
        runner: &mut Runner,
        mut found: impl FnMut(u64, &stress::Failure),
    ) -> Result<Hunted<'a>> {
        self.subject.vet_checker(runner)?;
        let Some(program) = built.program() else { return Ok(self.failed(built, None)) };
        let coverage = match hunt.clone().run(self.trial(program), runner, &mut found)? {
            Ending::NoFailure(coverage) => coverage,
            Ending::Failed(failure) => return Ok(self.failed(built, Some(failure))),
        };
        let Some((strict, program)) = self.under_sanitizers(&built, runner)? else {
            return Ok(Hunted::NoFailure(coverage));
        };
        Ok(match hunt.run_sanitized(strict.trial(&program), runner, found)? {
            Ending::NoFailure(also) => {
                Hunted::NoFailure(Coverage { sanitized: also.passed, ..coverage })
            }
            Ending::Failed(failure) => strict.failed(Built::Program(program), Some(failure)),
        })
    }

    /// A judge that has `sanitizes` set, and the program as it builds it. `None` if this judge is
    /// one, or the program's compiler has no sanitizers.
    pub fn under_sanitizers(
        self,
        built: &Built,
        runner: &mut Runner,
    ) -> Result<Option<(Judge<'a>, Program)>> {
        let Some(program) = built.program().filter(|_| !self.sanitizes) else { return Ok(None) };
        let sanitized = program.sanitized(&self.subject.task.setting, runner)?;
        Ok(sanitized.map(|program| (Judge { sanitizes: true, ..self }, program)))
    }

    fn failed(self, built: Built, failure: Option<Box<stress::Failure>>) -> Hunted<'a> {
        let (cases, outcomes): (Vec<Case>, _) =
            failure.into_iter().map(|failure| (failure.case, failure.outcome)).unzip();
        Hunted::Failed(Box::new(self.judged(built, cases.into(), outcomes)))
    }

    fn judged(self, built: Built, cases: Cow<'a, [Case]>, outcomes: Vec<Outcome>) -> Judged<'a> {
        Judged { judge: self, built, cases, outcomes, understood: None }
    }

    pub(crate) fn trial(self, program: &'a Program) -> Trial<'a> {
        Trial { task: &self.subject.task, program, rules: self.rules }
    }
}

impl Judged<'_> {
    /// Each case that was run, with its outcome.
    pub fn each(&self) -> impl Iterator<Item = (&Case, &Outcome)> + Clone {
        self.cases.iter().zip(&self.outcomes)
    }

    pub fn first_failure(&self) -> Option<(&Case, &Outcome)> {
        self.each().find(|(_, outcome)| !outcome.passes)
    }

    /// How many cases pass.
    pub fn passed(&self) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.passes).count()
    }

    /// That of the first failure, if there is one.
    pub fn verdict(&self) -> Verdict {
        match (&self.built, self.first_failure()) {
            (Built::Refused { .. }, _) => Verdict::CompileError,
            (_, Some((_, outcome))) => outcome.judgement.verdict(),
            (_, None) => Verdict::Accepted,
        }
    }
}
