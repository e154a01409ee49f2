//! The smallest board that shows a mistake.

use super::search::{Flaws, Mistake, Student};
use crate::boards::listing::{solutions, widened};
use crate::boards::{Caption, Drawing, Picture};
use crate::causes::cause::Cause;
use crate::causes::evidence::Answer;
use crate::tasks::asked::boards_in;
use queens_core::{Board, Square};
use queens_problems::Problem;
use queens_problems::internal::Model;

const LARGEST: usize = 8;
const STEPS: u64 = 1_000_000;

pub(super) fn of(
    cause: &Cause,
    mistake: Mistake,
    problem: &Problem,
    answers: &[Answer],
) -> Option<Drawing> {
    let open_boards = || (2..=LARGEST).flat_map(Board::new);
    let colours = [mistake.black, mistake.white];
    let on_each = |show: fn(&Board, Flaws) -> Option<Drawing>| {
        open_boards().find_map(|board| colours.iter().find_map(|&flaws| show(&board, flaws)))
    };
    let has_two_colours = answers.first().is_some_and(|answer| {
        boards_in(problem, &answer.input).iter().any(|asked| asked.has_two_colours)
    });
    let mut drawing = match cause {
        Cause::OneDiagonal | Cause::NoDiagonals | Cause::NeighboursOnly => on_each(false_solution),
        Cause::FoldedDiagonal => on_each(folded_pair),
        Cause::NoUndo(_) if has_two_colours => {
            open_boards().find_map(|board| missed_pair(&board, mistake))
        }
        Cause::NoUndo(_) => on_each(missed_solution),
        Cause::BlockedIgnored => {
            let boards = answers
                .iter()
                .filter(|answer| !answer.is_right)
                .flat_map(|answer| boards_in(problem, &answer.input));
            let small = boards.filter(|asked| asked.board.size() <= LARGEST);
            small
                .filter_map(|asked| Some((asked.board.size(), on_a_blocked_square(&asked.board)?)))
                .min_by_key(|(size, _)| *size)
                .map(|(_, drawing)| drawing)
        }
        Cause::SharedSquare | Cause::ColoursUnordered => of_two_colours(cause),
        _ => None,
    }?;
    // The queens of one colour are not yet a solution, so they are not drawn as one.
    let cells = drawing.boards.iter_mut().flat_map(|picture| picture.0.iter_mut().flatten());
    cells.filter(|cell| has_two_colours && cell.symbol == 'Q').for_each(|cell| cell.symbol = 'B');
    Some(drawing)
}

/// What a search with these flaws takes for solutions.
fn found_by(board: &Board, flaws: Flaws) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    Student::new(Mistake { black: flaws, ..Mistake::default() }, STEPS).each_solution(
        board,
        &mut |columns| {
            found.push(widened(columns));
            true
        },
    );
    found
}

fn false_solution(board: &Board, flaws: Flaws) -> Option<Drawing> {
    let (picture, attack) =
        found_by(board, flaws).iter().find_map(|columns| Picture::of_attack(board, columns))?;
    Some(Drawing { caption: Caption::TakenForASolution(attack), boards: vec![picture] })
}

fn first_missed(board: &Board, flaws: Flaws) -> Option<Vec<usize>> {
    let found = found_by(board, flaws);
    solutions(board).into_iter().find(|solution| !found.contains(solution))
}

fn missed_solution(board: &Board, flaws: Flaws) -> Option<Drawing> {
    let picture = Picture::of(board).with('Q', &first_missed(board, flaws)?);
    Some(Drawing { caption: Caption::Missed, boards: vec![picture] })
}

fn missed_pair(board: &Board, mistake: Mistake) -> Option<Drawing> {
    let student = Student::new(mistake, STEPS);
    let found = student.pairs(board);
    let all = Student::new(Mistake::default(), STEPS).pairs(board);
    let missed = all.into_iter().find(|pair| !found.contains(pair));
    let [black, white] = missed.filter(|_| student.steps_left.get() > 0)?;
    let picture = Picture::of(board).with('B', &widened(&black)).with('W', &widened(&white));
    Some(Drawing { caption: Caption::MissedPair, boards: vec![picture] })
}

fn folded_pair(board: &Board, flaws: Flaws) -> Option<Drawing> {
    let columns = first_missed(board, flaws)?;
    let queens: Vec<(usize, usize)> = columns.iter().copied().enumerate().collect();
    let mark = |&(row, column): &(usize, usize)| row.abs_diff(column);
    let pair = queens.iter().find_map(|first| {
        Some([*first, *queens.iter().find(|other| *other != first && mark(other) == mark(first))?])
    })?;
    let caption = Caption::SharedMark { queens: pair, mark: mark(&pair[0]) };
    Some(Drawing { caption, boards: vec![Picture::of(board).with('Q', &columns).marking(&pair)] })
}

fn on_a_blocked_square(board: &Board) -> Option<Drawing> {
    solutions(&Board::new(board.size()).ok()?).iter().find_map(|columns| {
        let (row, column) = columns
            .iter()
            .copied()
            .enumerate()
            .find(|&(row, column)| board.square(row, column) == Some(Square::Blocked))?;
        let picture = Picture::of(board).with('Q', columns).marking(&[(row, column)]);
        Some(Drawing { caption: Caption::OnABlockedSquare((row, column)), boards: vec![picture] })
    })
}

/// The board of 4 has two solutions, which share no square.
fn of_two_colours(cause: &Cause) -> Option<Drawing> {
    let board = Board::new(4).ok()?;
    let [one, other] = &solutions(&board)[..] else { return None };
    let both =
        |black: &[usize], white: &[usize]| Picture::of(&board).with('B', black).with('W', white);
    Some(if *cause == Cause::SharedSquare {
        let shared: Vec<(usize, usize)> = one.iter().copied().enumerate().collect();
        let boards =
            ['B', 'W'].map(|colour| Picture::of(&board).with(colour, one).marking(&shared));
        Drawing { caption: Caption::SharedSquares, boards: boards.into() }
    } else {
        Drawing {
            caption: Caption::ColoursSwapped,
            boards: vec![both(one, other), both(other, one)],
        }
    })
}
