//! Causes that are read from what a program printed or returned. They need no guess at its code.
//!
//! ```text
//! returned.rs   the kind of value that a function gave back
//! prompt.rs     text from the source that stands beside the answer
//! lines.rs      no output, the same output, or the answer among other lines
//! attacks.rs    boards that are no solutions
//! coverage.rs   right boards, but not each once
//! layout.rs     the right boards, written in another way
//! ```

mod attacks;
mod coverage;
mod layout;
pub(super) mod lines;
pub(super) mod prompt;
pub(super) mod returned;
mod shown;

use super::cause::FoundCause;
use super::evidence::Evidence;
use super::inquiry::Inquiry;
use crate::boards::facts;
use crate::boards::listing::Listing;
use crate::error::Result;
use queens_judge::cases::Case;
use queens_judge::text;
use queens_judge::trial::Outcome;
use queens_judge::verdict::Verdict;
use shown::Shown;

/// What is true of the boards of every wrong answer, if each of those can be read.
pub(super) fn of_boards(inquiry: &mut Inquiry<'_>) -> Result<Option<FoundCause>> {
    let lists_boards = |problem: &&queens_problems::Problem| problem.definition.notation.is_some();
    let Some(problem) = inquiry.evidence.problem.filter(lists_boards) else { return Ok(None) };
    inquiry.widen()?;
    let Some(all) = Shown::in_wrong_answers(problem, inquiry) else { return Ok(None) };
    let listings: Vec<&Listing> = all.iter().map(|shown| &shown.listing).collect();
    let Some(found) = attacks::find(&listings) else {
        return Ok(coverage::find(&listings).or_else(|| layout::find(problem, &all)));
    };
    // The smallest boards are no evidence, but they show the mistake best.
    let smallest = inquiry.wrong_answers().min_by_key(|answer| answer.size).and_then(|answer| {
        Listing::of(problem, &answer.input, &answer.whole_output, &answer.right)
    });
    let example = smallest.as_ref().and_then(facts::first_wrong_board).or(found.example);
    Ok(Some(FoundCause { example, ..found }))
}

/// The same for `lab`, which has no one right output. Its boards are held against all solutions.
pub(super) fn of_boards_in_any_format(evidence: &Evidence<'_>) -> Option<FoundCause> {
    let wrong = evidence.failures().filter(|(_, outcome)| {
        outcome.judgement.verdict() == Verdict::WrongAnswer && !outcome.output_is_cut
    });
    let mut bytes = 0;
    let wrong = wrong.take_while(|(_, outcome)| {
        let is_within = bytes <= shown::MOST_BYTES;
        bytes += outcome.output.len();
        is_within
    });
    let read = |(case, outcome): (&Case, &Outcome)| {
        Listing::against_all_solutions(&text::decode(&outcome.output), case.size())
    };
    let mut listings: Vec<Listing> = wrong.map(read).collect::<Option<_>>()?;
    // A program with a fixed n prints the same each time.
    listings.dedup_by(|one, other| one.printed.boards == other.printed.boards);
    // With another total, the boards are only some that it chose to show.
    let shows_all_it_finds = |Listing { printed, .. }: &Listing| {
        printed.total.is_none_or(|total| total.value == printed.boards.len() as u128)
    };
    let listings: Vec<&Listing> = listings.iter().collect();
    let is_complete = listings.iter().all(|listing| shows_all_it_finds(listing));
    attacks::find(&listings).or_else(|| coverage::find(&listings).filter(|_| is_complete))
}
