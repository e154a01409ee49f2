//! The right boards, numbered from 0, in another order, or in another format.

use super::shown::Shown;
use crate::boards::{Form, Reading};
use crate::causes::cause::{Cause, FoundCause};
use crate::causes::evidence::without_spaces;
use queens_problems::internal::Notation;
use queens_problems::{Problem, Scanner};

pub(super) fn find(problem: &Problem, all: &[Shown<'_>]) -> Option<FoundCause> {
    if !all.iter().all(|shown| says_the_same(problem, shown)) {
        return None;
    }
    let with_boards = || all.iter().filter(|shown| !shown.listing.printed.boards.is_empty());
    let first = with_boards().next()?;
    let is_from_zero = |Shown { listing, .. }: &Shown<'_>| {
        (listing.printed.form, listing.right.form)
            == (Some(Form::Lists { first: 0 }), Some(Form::Lists { first: 1 }))
    };
    // Where boards are numbered as they come, another order also changes their lines.
    let is_renumbered = first.listing.printed_boards().ne(first.listing.right_boards())
        && problem.definition.check.is_none()
        && sorted(without_spaces(&first.answer.printed))
            == sorted(without_spaces(&first.answer.right));
    let cause = if with_boards().all(is_from_zero) {
        Cause::ZeroBased
    } else if is_renumbered || all.iter().all(is_only_reordered) {
        Cause::WrongOrder
    } else if with_boards().all(is_written_otherwise) {
        let printed = as_written(&first.answer.whole_output, &first.listing.printed, 0)?;
        let board = first.listing.printed_boards().next()?;
        let place = first.listing.right_boards().position(|other| other == board).unwrap_or(0);
        let wanted = as_written(&first.answer.right, &first.listing.right, place)?;
        Cause::FormatOnly { printed, wanted }
    } else {
        return None;
    };
    Some(cause.read_from_boards(None))
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort();
    items
}

/// It has the right boards in some order, and no wrong total. It may leave out a total that is just
/// their number.
fn says_the_same(problem: &Problem, Shown { answer, listing }: &Shown<'_>) -> bool {
    if let (Some(Notation::OneSolution), Some(check), [only]) =
        (problem.definition.notation, problem.definition.check, &listing.printed.boards[..])
    {
        let from_one: Vec<String> =
            only.queens.iter().map(|(_, column)| (column + 1).to_string()).collect();
        let fault = check(&mut Scanner::new(&answer.input[..]), &answer.right, &from_one.join(" "));
        return matches!(fault, Ok(None));
    }
    let total =
        |reading: &Reading| reading.total.map_or(reading.boards.len() as u128, |total| total.value);
    sorted(listing.printed_boards()) == sorted(listing.right_boards())
        && total(&listing.printed) == total(&listing.right)
}

/// The very same lines, or within one line the very same lists.
fn is_only_reordered(Shown { answer, listing }: &Shown<'_>) -> bool {
    let pieces = |output: &str| {
        let pieces: Vec<&str> = match output.trim() {
            json if !json.contains('\n') => json.split(['[', ']']).collect(),
            lines => lines.lines().collect(),
        };
        let pieces = pieces.into_iter().map(|piece| without_spaces(piece).collect::<String>());
        sorted(pieces.filter(|piece| !piece.is_empty()))
    };
    !listing.printed_boards().eq(listing.right_boards())
        && pieces(&answer.printed) == pieces(&answer.right)
}

/// Otherwise the answer is there as it should be, and something else is printed with it.
fn is_written_otherwise(Shown { answer, .. }: &Shown<'_>) -> bool {
    let printed = sorted(answer.whole_output.lines().map(str::trim));
    let mut right = answer.right.lines().map(str::trim).filter(|line| !line.is_empty());
    right.any(|line| printed.binary_search(&line).is_err())
}

/// The lines of the output that hold the board at this place.
fn as_written(output: &str, reading: &Reading, place: usize) -> Option<String> {
    Some(reading.boards.get(place)?.lines_in(output).join("\n"))
}
