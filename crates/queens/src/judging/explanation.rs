//! All that a person needs to know of one failure.

use crate::causes::{Cause, facts};
use crate::streams::say;
use crate::wording::judge::{self, first_lines};
use anyhow::Result;
use queens_judge::cases::Case;
use queens_judge::expected::Expected;
use queens_judge::run::Runner;
use queens_judge::text;
use queens_judge::trial::{Outcome, Trial};
use queens_judge::verdict::Verdict;
use queens_problems::Problem;
use serde::Serialize;

const LINES: usize = 20;

/// Enough bytes for those lines, and to know that there are more.
const DECODED_BYTES: usize = 1 << 20;

/// A failure in words, for a terminal or a page.
#[derive(Serialize)]
pub struct Explanation {
    /// The input, both outputs and any standard error, each under its label.
    pub texts: Vec<(String, String)>,
    pub verdict: &'static str,
    pub reason: String,
    /// What the boards show, where no cause is known.
    pub facts: Option<facts::Drawn>,
}

impl Explanation {
    pub fn of(
        problem: Option<&Problem>,
        trial: Trial<'_>,
        case: &Case,
        outcome: &Outcome,
        causes: &[Cause],
    ) -> Result<Explanation> {
        let expected = Expected::of(trial.task, case)?;
        let right = expected.right().unwrap_or_default();
        let verdict = outcome.judgement.verdict();
        let shown = |bytes: &[u8]| match first_lines(
            &text::decode(&bytes[..bytes.len().min(DECODED_BYTES)]),
            LINES,
        ) {
            nothing if nothing.is_empty() => t!("nothing"),
            lines => lines,
        };
        let mut texts = vec![
            (t!("label-input"), shown(&expected.input)),
            (t!("label-expected"), shown(right)),
            (t!("label-found"), shown(&outcome.output)),
        ];
        // A crash has it in its reason.
        if verdict != Verdict::RuntimeError && !outcome.run.error_tail.is_empty() {
            texts.push((t!("label-errors"), shown(outcome.run.error_tail.as_bytes())));
        }
        let wants_facts =
            verdict == Verdict::WrongAnswer && causes.iter().all(|cause| !cause.is_certain());
        let facts = problem
            .filter(|_| wants_facts)
            .and_then(|problem| facts::of(problem, &expected.input, right, &outcome.output));
        Ok(Explanation {
            texts,
            verdict: verdict.code(),
            reason: judge::judgement(&outcome.judgement),
            facts,
        })
    }
}

/// Prints the failure and its causes. Unless a cause is certain, C and C++ source then costs a build
/// and a run under the sanitizers.
pub fn explain(
    problem: Option<&Problem>,
    trial: Trial<'_>,
    runner: &mut Runner,
    case: &Case,
    outcome: &Outcome,
    causes: &[Cause],
) -> Result<()> {
    let explanation = Explanation::of(problem, trial, case, outcome, causes)?;
    for (label, text) in &explanation.texts {
        say(format_args!("\n{label}\n{text}"))?;
    }
    say(format_args!("\n{}: {}", explanation.verdict, explanation.reason))?;
    if !causes.iter().any(Cause::is_certain) {
        let finding = trial.sanitizer_finding(runner, case, outcome.judgement.verdict())?;
        finding.iter().try_for_each(|finding| say(judge::finding(finding)))?;
    }
    if let Some(facts) = &explanation.facts {
        say(format_args!("\n{}", facts.as_text()))?;
    }
    print_causes(causes)
}

pub fn print_causes(causes: &[Cause]) -> Result<()> {
    causes.iter().try_for_each(|cause| say(format_args!("\n{}", cause.as_text())))
}
