//! A step as a sentence and a board.

use super::steps::{Action, Colour, Reason, Step, Steps};
use crate::wording::input::square;
use queens_core::{Board, Square};

pub fn legend(pairs: bool) -> String {
    if pairs { t!("trace-legend-pairs") } else { t!("trace-legend") }
}

/// `search` has just taken `step`.
pub fn sentence(search: &Steps<'_>, step: Step) -> String {
    let square = square(step.row, step.column);
    let queen = t!("trace-queen", colour = step.colour.map_or("none", Colour::name));
    let columns = |colour: Option<Colour>| {
        search
            .queens(colour)
            .iter()
            .map(|column| (column + 1).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let is_fixed = search.board.square(step.row, step.column) == Some(Square::Queen);
    match step.action {
        Action::Place if is_fixed => t!("trace-meet-fixed", square = square),
        Action::Remove if is_fixed => t!("trace-leave-fixed", square = square),
        Action::Place => match fixed_attacker_below(search.board, step) {
            Some(row) => t!("trace-place-under-fixed", square = square, row = row + 1),
            None => t!("trace-place", square = square, queen = queen),
        },
        Action::Remove => t!("trace-remove", square = square, queen = queen),
        Action::Solution(number) if search.pairs => {
            t!(
                "trace-solution-pairs",
                number = number,
                black = columns(Some(Colour::Black)),
                white = columns(Some(Colour::White))
            )
        }
        Action::Solution(number) => t!("trace-solution", number = number, columns = columns(None)),
        Action::Reject(Reason::Blocked) => t!("trace-blocked", square = square),
        Action::Reject(Reason::Fixed) => t!("trace-fixed", square = square),
        Action::Reject(Reason::Taken) => t!("trace-taken", square = square),
        Action::Reject(Reason::Column(row)) => {
            t!("trace-column", square = square, queen = queen, row = row + 1)
        }
        Action::Reject(Reason::Diagonal(row)) => {
            t!("trace-diagonal", square = square, queen = queen, row = row + 1)
        }
    }
}

/// The row of the first fixed queen that attacks the step's square, and that the search has yet to meet.
fn fixed_attacker_below(board: &Board, Step { row, column, .. }: Step) -> Option<usize> {
    (row + 1..board.size()).find(|&lower| {
        let apart = lower - row;
        let attacking = [column.checked_sub(apart), Some(column), Some(column + apart)];
        attacking.into_iter().flatten().any(|at| board.square(lower, at) == Some(Square::Queen))
    })
}

/// The board once `search` has taken `step`, a line for each row.
pub fn board(search: &Steps<'_>, step: Step) -> String {
    let in_the_way = match step.action {
        Action::Reject(Reason::Column(row) | Reason::Diagonal(row)) => {
            Some((row, search.queens(step.colour)[row]))
        }
        Action::Reject(Reason::Taken) => Some((step.row, step.column)),
        _ => None,
    };
    let symbol = |row: usize, column: usize| {
        let has = |colour: Colour| search.queens(Some(colour)).get(row) == Some(&column);
        let is_rejected =
            matches!(step.action, Action::Reject(_)) && (row, column) == (step.row, step.column);
        match search.board.square(row, column) {
            _ if has(Colour::White) => 'W',
            _ if has(Colour::Black) && search.pairs => 'B',
            _ if has(Colour::Black) => 'Q',
            _ if is_rejected => 'x',
            Some(Square::Queen) => 'q',
            Some(Square::Blocked) => '#',
            _ => '.',
        }
    };
    let mut text = String::new();
    for row in 0..search.board.size() {
        text.push(' ');
        for column in 0..search.board.size() {
            let is_in_the_way = in_the_way == Some((row, column));
            text.push(if is_in_the_way { '[' } else { ' ' });
            text.push(symbol(row, column));
            text.push(if is_in_the_way { ']' } else { ' ' });
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text
}
