//! What can be shown of a wrong answer whose cause is not known.

use super::Flaw;
use super::drawing::{Caption, Drawing, LARGEST_DRAWN, Picture};
use super::listing::{Listing, solutions};
use crate::tasks::asked::{Asked, boards_in, output_with_no_solution};
use queens_judge::expected::Expected;
use queens_judge::trial::Outcome;
use queens_judge::{regex, text};
use queens_problems::Problem;
use queens_problems::internal::Notation;

/// A count's solutions are drawn up to this size of board, if they are at most so many.
const LARGEST_COUNTED: usize = 8;
const MOST_DRAWN: usize = 12;

pub fn of(problem: &Problem, expected: &Expected, outcome: &Outcome) -> Option<Drawing> {
    let input = &expected.input;
    let [printed, right] = [&outcome.output[..], expected.right()?].map(text::decode);
    let Some(listing) = Listing::of(problem, input, &printed, &right) else {
        return match &boards_in(problem, input)[..] {
            [only] if only.is_counted && only.board.size() <= LARGEST_COUNTED => of_count(only),
            _ => None,
        };
    };
    // Of an output that was cut or not understood, nobody can say what it lacks.
    let is_understood = listing.is_read_whole()
        && !outcome.output_is_cut
        && (!listing.printed.boards.is_empty()
            || printed.trim() == output_with_no_solution(problem, input).trim());
    let wants_these = problem.definition.notation != Some(Notation::OneSolution);
    // What was read as a board of another size is more likely a print for debugging. And among 1, 0
    // and -1, nothing says which is the queen.
    let is_sure = listing.printed.size == Some(listing.size) && !regex!(r"-\d").is_match(&printed);
    if !is_sure && !listing.printed.boards.is_empty() {
        return None;
    }
    first_wrong_board(&listing)
        .or_else(|| first_missing(&listing).filter(|_| is_understood && wants_these))
}

/// The first board of an input, with its blocked squares and its fixed queens.
pub fn board_of(problem: &Problem, input: &[u8]) -> Option<Drawing> {
    let asked = boards_in(problem, input)
        .into_iter()
        .next()
        .filter(|asked| asked.board.size() <= LARGEST_DRAWN)?;
    Some(Drawing { caption: Caption::Given, boards: vec![Picture::of(&asked.board)] })
}

/// The first of the program's boards that is no solution, as it printed it.
pub(crate) fn first_wrong_board(listing: &Listing) -> Option<Drawing> {
    let mut boards = listing.printed.boards.iter().zip(1..);
    let (board, number, flaw) =
        boards.find_map(|(board, number)| Some((board, number, board.flaw()?)))?;
    let has_a_square_twice = board.queens.windows(2).any(|two| two[0] == two[1]);
    let picture = Picture::of_queens(board.size, &board.queens).filter(|_| !has_a_square_twice)?;
    match flaw {
        Flaw::Attack(attack) => {
            let marked = picture.marking(&[attack.earlier, attack.later]);
            Drawing::of(Caption::NoSolution { number, attack }, Some(marked))
        }
        Flaw::TooFewQueens(queens) => {
            Drawing::of(Caption::TooFewQueens { number, queens }, Some(picture))
        }
        Flaw::OffBoard(_) => None,
    }
}

pub(crate) fn first_missing(listing: &Listing) -> Option<Drawing> {
    Drawing::of(Caption::Missing, Picture::of_queens(listing.size, listing.missing().next()?))
}

fn of_count(Asked { board, has_two_colours, .. }: &Asked) -> Option<Drawing> {
    let solutions = solutions(board);
    let mut boards = Vec::new();
    for black in &solutions {
        if !has_two_colours {
            boards.push(Picture::of(board).with('Q', black));
            continue;
        }
        let apart = solutions
            .iter()
            .filter(|white| black.iter().zip(*white).all(|(one, other)| one != other));
        boards.extend(apart.map(|white| Picture::of(board).with('B', black).with('W', white)));
    }
    let caption = if *has_two_colours { Caption::AllPairs } else { Caption::AllSolutions };
    (1..=MOST_DRAWN).contains(&boards.len()).then_some(Drawing { caption, boards })
}
