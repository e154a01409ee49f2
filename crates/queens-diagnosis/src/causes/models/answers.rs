//! Finding the one mistake whose model gives the program's very answers.
//!
//! ```text
//! suspects = every model that agrees with each answer so far
//! while that is not settled, and there is time:
//!     run the program on a small input that tells the suspects apart, and drop those that it refutes
//! name the mistake if just one is left, with enough wrong answers to rule out chance
//! ```

use super::suspect::{Fit, Suspect, suspects};
use crate::causes::cause::{Cause, FoundCause};
use crate::causes::evidence::{Answer, are_alike};
use crate::causes::inquiry::Inquiry;
use crate::error::Result;
use crate::tasks::asked::output_with_no_solution;
use queens_judge::cases::Case;
use queens_judge::text;
use queens_problems::Problem;
use std::collections::BTreeSet;

/// With fewer answers than this, further inputs are tried even where one suspect is left.
const ENOUGH_ANSWERS: usize = 7;

/// A wrong output of so many characters cannot agree with a model by chance.
const TELLING_BY_ITSELF: usize = 40;

/// A suspect that nothing has refuted, with the weight of the wrong answers that it explains.
struct Standing {
    suspect: Suspect,
    weight: usize,
    /// How many wrong answers with no solution in them it explains besides.
    empty_answers: usize,
}

impl Standing {
    fn rules_out_chance(&self) -> bool {
        self.weight >= ENOUGH_WEIGHT
            || self.weight > 0 && self.empty_answers >= ENOUGH_EMPTY_ANSWERS
    }
}

/// Two wrong answers with some solution in them, or one long one.
const ENOUGH_WEIGHT: usize = 2;

/// Some mistakes find solutions on one board alone: a forgotten undo counts 1 for n = 5, and 0 for
/// the other sizes. That one answer is enough beside so many empty ones.
const ENOUGH_EMPTY_ANSWERS: usize = 4;

pub(in crate::causes) fn find(inquiry: &mut Inquiry<'_>) -> Result<Option<FoundCause>> {
    let Some(problem) = inquiry.evidence.problem else { return Ok(None) };
    let language = inquiry.evidence.source().map(|source| source.language.extension());
    let mut standing: Vec<Standing> = suspects(problem, language)
        .into_iter()
        .map(|suspect| Standing { suspect, weight: 0, empty_answers: 0 })
        .collect();
    let mut confronted = 0;
    loop {
        let new_answers = &inquiry.answers[confronted..];
        new_answers.iter().for_each(|answer| confront(problem, &mut standing, answer));
        confronted = inquiry.answers.len();
        let is_settled = confronted >= ENOUGH_ANSWERS && verdict(&standing).is_some();
        if is_settled || standing.is_empty() || !inquiry.may_ask() {
            break;
        }
        let Some(place) = most_telling(problem, inquiry.unasked()?, &mut standing)? else { break };
        inquiry.ask(place)?;
    }
    Ok(verdict(&standing)
        .map(|place| standing.swap_remove(place).suspect.into_cause(problem, &inquiry.answers)))
}

/// Drops the suspects that the answer refutes, and adds its weight to the others.
fn confront(problem: &Problem, standing: &mut Vec<Standing>, answer: &Answer) {
    let shows_no_solution =
        are_alike(&answer.printed, &output_with_no_solution(problem, &answer.input));
    let is_long = answer.printed.len() >= TELLING_BY_ITSELF;
    let fits: Vec<Fit> = standing.iter_mut().map(|one| one.suspect.fit(problem, answer)).collect();
    let is_only_reordered = (standing.iter().zip(&fits))
        .any(|(one, &fit)| one.suspect.cause == Cause::WrongOrder && fit == Fit::Agrees);
    for (Standing { suspect, weight, empty_answers }, &fit) in standing.iter_mut().zip(&fits) {
        if fit == Fit::Agrees && !answer.is_right {
            *empty_answers += usize::from(shows_no_solution);
            // Very many mistakes find nothing, and some do no harm beside a wrong order. Such an
            // answer speaks only for the model that says no more.
            *weight += match &suspect.cause {
                Cause::AlwaysZero { .. } if problem.definition.generate.is_none() => ENOUGH_WEIGHT,
                Cause::AlwaysZero { .. } => 1,
                _ if shows_no_solution => 0,
                cause if is_only_reordered && *cause != Cause::WrongOrder => 0,
                _ if is_long => ENOUGH_WEIGHT,
                _ => 1,
            };
        }
    }
    let mut fits = fits.into_iter();
    standing.retain(|_| fits.next() != Some(Fit::Differs));
}

/// The place of a suspect with enough weight, if all that have any are of its kind.
fn verdict(standing: &[Standing]) -> Option<usize> {
    let kinds: BTreeSet<&str> =
        standing.iter().filter(|one| one.weight > 0).map(|one| one.suspect.cause.id()).collect();
    standing.iter().position(Standing::rules_out_chance).filter(|_| kinds.len() == 1)
}

/// The place of the first case for which some suspect foretells a wrong answer that shows a solution; failing
/// that, any wrong answer; failing that, the first.
fn most_telling(
    problem: &Problem,
    cases: &[Case],
    standing: &mut [Standing],
) -> Result<Option<usize>> {
    let mut with_wrong_answer = None;
    for (place, case) in cases.iter().enumerate() {
        let input = case.input.read()?;
        let right = text::decode(&case.read_answer()?);
        let nothing = output_with_no_solution(problem, &input);
        for Standing { suspect, .. } in standing.iter_mut() {
            let Some(foretold) = suspect
                .foretell(problem, &input, &right)
                .filter(|output| !are_alike(output, &right))
            else {
                continue;
            };
            if !are_alike(&foretold, &nothing) {
                return Ok(Some(place));
            }
            with_wrong_answer.get_or_insert(place);
        }
    }
    Ok((!cases.is_empty()).then_some(with_wrong_answer.unwrap_or(0)))
}
