//! What is known of a program that has been judged.

use crate::error::Result;
use queens_judge::cases::Case;
use queens_judge::expected::Expected;
use queens_judge::program::Source;
use queens_judge::run::Runner;
use queens_judge::text;
use queens_judge::trial::{Outcome, Rules, Trial};
use queens_judge::verdict::{Denial, Diagnostic, Verdict};
use queens_problems::Problem;
use std::time::Duration;

/// The CPU time of one experiment.
const EXPERIMENT_TIME: Duration = Duration::from_millis(300);

/// A run that would never end is watched for just so long.
const GLANCE: Duration = Duration::from_millis(80);

pub struct Evidence<'a> {
    /// `None` for a problem whose mistakes have no models.
    pub problem: Option<&'static Problem>,
    /// Whether the problem is `lab`.
    pub takes_any_format: bool,
    pub trial: Trial<'a>,
    pub judged: Vec<(&'a Case, &'a Outcome)>,
}

/// A case on which the program gave an answer, right or wrong.
#[derive(Clone)]
pub(super) struct Answer {
    pub(super) input: Vec<u8>,
    pub(super) right: String,
    /// Without any prompt that has been found.
    pub(super) printed: String,
    pub(super) whole_output: String,
    pub(super) is_right: bool,
    /// Only the start of what it printed was kept.
    pub(super) is_cut: bool,
    /// The largest n in the input, or 0.
    pub(super) size: usize,
}

impl<'a> Evidence<'a> {
    pub(super) fn source(&self) -> Option<&'a Source> {
        self.trial.program.source()
    }

    pub(super) fn failures(&self) -> impl Iterator<Item = (&'a Case, &'a Outcome)> {
        self.judged
            .iter()
            .copied()
            .filter(|(_, outcome)| !outcome.passes && outcome.judgement.verdict() != Verdict::New)
    }

    /// The program's trial, with so little time that nobody is kept waiting.
    pub(super) fn experiment(&self) -> Trial<'a> {
        Trial { rules: Rules { time: Some(EXPERIMENT_TIME), ..self.trial.rules }, ..self.trial }
    }

    /// What the sanitizers say of a failed case. Only a crash is followed for longer than an experiment.
    pub(crate) fn sanitizer_finding(
        &self,
        runner: &mut Runner,
        case: &Case,
        failed: Verdict,
    ) -> Result<Option<Diagnostic>> {
        // Unless it ran out of time, the judge gives a program fifteen times this under the sanitizers.
        const FOR_AN_ANSWER: Duration = Duration::from_millis(20);
        let time = match failed {
            Verdict::RuntimeError | Verdict::MemoryLimit => self.trial.rules.time,
            Verdict::TimeLimit => Some(GLANCE),
            _ => Some(FOR_AN_ANSWER),
        };
        let trial = Trial { rules: Rules { time, ..self.trial.rules }, ..self.trial };
        trial.sanitizer_finding(runner, case, failed)
    }

    /// What confinement keeps the program from doing on a failed case.
    pub(crate) fn denial(
        &self,
        runner: &mut Runner,
        case: &Case,
        failed: Verdict,
    ) -> Result<Option<Denial>> {
        let time = if failed == Verdict::TimeLimit { Some(GLANCE) } else { self.trial.rules.time };
        Trial { rules: Rules { time, ..self.trial.rules }, ..self.trial }.denial(runner, case)
    }

    /// From the smallest input to the largest.
    pub(super) fn answers(&self) -> Result<Vec<Answer>> {
        let mut answers = Vec::new();
        for (case, outcome) in &self.judged {
            answers.extend(self.answer(case, outcome)?);
        }
        answers.sort_by_key(|answer| (answer.size, answer.input.len()));
        Ok(answers)
    }

    /// `None` if the program gave none, or the case is not one that it had to get right.
    pub(super) fn answer(&self, case: &Case, outcome: &Outcome) -> Result<Option<Answer>> {
        let verdict = outcome.judgement.verdict();
        if !matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer | Verdict::PresentationError)
            || case.standing.breach.is_some()
        {
            return Ok(None);
        }
        let expected = Expected::of(self.trial.task, case)?;
        let Some(right) = expected.right().map(text::decode) else { return Ok(None) };
        let printed = if outcome.passes { right.clone() } else { text::decode(&outcome.output) };
        Ok(Some(Answer {
            whole_output: printed.clone(),
            printed,
            right,
            is_right: verdict != Verdict::WrongAnswer,
            is_cut: outcome.output_is_cut,
            size: case.size(),
            input: expected.input,
        }))
    }
}

/// Whether two texts differ in white space alone.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    without_spaces(one).eq(without_spaces(other))
}

pub(super) fn without_spaces(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|character| !character.is_whitespace())
}
