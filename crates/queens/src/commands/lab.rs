//! The flags of the problem `lab`, and its stress test.

use super::flags::{HuntFlags, command_for_case, switched, valued};
use super::{steps, values};
use crate::commands::outcome::Outcome;
use crate::report::lab::print_summary;
use crate::streams::say;
use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use queens_diagnosis::lab::{self, Exercise, Expect};
use queens_diagnosis::tasks::{Subject, Tools};
use queens_diagnosis::{Built, Judge, Judged};
use queens_judge::cases::Case;
use queens_judge::run::Runner;
use queens_judge::verdict::Verdict;
use std::ops::ControlFlow;
use std::path::Path;

#[derive(Args)]
pub struct LabFlags {
    #[arg(long, value_name = "one|all|count")]
    expect: Option<Asked>,
    #[arg(id = "lab_size", long = "size", value_name = "N", value_parser = values::whole::<usize, { *lab::SIZES.start() as u64 }, { lab::LARGEST as u64 }>)]
    size: Option<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Asked {
    One,
    All,
    Count,
}

impl LabFlags {
    /// What PROBLEM stands for. These flags are refused with any other problem.
    pub fn subject(&self, problem: &str, tools: Tools<'_>, hard: bool) -> Result<Subject> {
        let subject = Subject::named(problem, tools, hard)?;
        if subject.exercise.is_none() {
            ensure!(self.expect.is_none() && self.size.is_none(), t!("lab-flags-need-lab"));
            return Ok(subject);
        }
        let expected = self.expect.map(|asked| match asked {
            Asked::One => Expect::One,
            Asked::All => Expect::All,
            Asked::Count => Expect::Count,
        });
        Ok(Subject::lab(Exercise { expected, size: self.size }, hard))
    }

    /// The flags as they were given.
    pub fn typed(&self) -> String {
        let expect = self.expect.and_then(|asked| asked.to_possible_value());
        valued("--expect", expect.as_ref().map(|value| value.get_name()))
            + &valued("--size", self.size)
    }
}

/// `lab` has only a few inputs. Each is tried several times, as a program may choose at random, and
/// C and C++ then run under the sanitizers. `flags` are those that a verdict depends on.
pub fn stress(
    judge: Judge<'_>,
    name: &str,
    built: Built,
    hunt: &HuntFlags,
    file: Option<&Path>,
    flags: &str,
) -> Result<Outcome> {
    const ROUNDS: usize = 5;
    let runners = &mut [Runner::default()];
    let sizes = judge.subject.cases_to_judge(None, judge.rules, &mut runners[0], |_| ())?;
    let tries = hunt.tries.map_or(ROUNDS * sizes.len(), |tries| tries.min(1 << 20) as usize);
    let cases: Vec<_> = sizes.iter().cycle().take(tries).cloned().collect();
    let mut judged = until_one_fails(judge, built, &cases, runners)?;
    if judged.passed() == tries
        && let Some((strict, program)) = judge.under_sanitizers(&judged.built, &mut runners[0])?
    {
        judged = until_one_fails(strict, Built::Program(program), &sizes, runners)?;
    }
    if judged.verdict() == Verdict::Accepted {
        print_summary(&judged)?;
        say(t!("lab-stress-no-failure", runs = tries))?;
        return Ok(Outcome::Answered);
    }
    steps::explain(name, &judged, &mut runners[0])?;
    if judged.judge.sanitizes && !judge.sanitizes {
        say(t!("stress-passed-by-luck"))?;
    }
    if let Some((case, _)) = judged.first_failure() {
        let flags = format!("{flags}{}", switched("--sanitize", judged.judge.sanitizes));
        say(format_args!(
            "\n{}",
            t!("run-it-again", command = command_for_case(lab::ID, file, &flags, &case.name))
        ))?;
    }
    Ok(Outcome::Negative)
}

fn until_one_fails<'a>(
    judge: Judge<'a>,
    built: Built,
    cases: &'a [Case],
    runners: &mut [Runner],
) -> Result<Judged<'a>> {
    judge.run(built, cases, runners, |_, outcomes| {
        let passes = outcomes.last().is_some_and(|outcome| outcome.passes);
        Ok(if passes { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    })
}
