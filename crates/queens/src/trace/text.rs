//! A step as a sentence and a board.

use super::{Action, Colour, Reason, Step, Steps};
use queens_core::Square;

pub fn legend(pairs: bool) -> String {
    let queens = if pairs {
        "B a black queen, W a white queen"
    } else {
        "Q a queen, q a fixed queen yet to be reached"
    };
    format!("{queens}, # blocked, x the square rejected, [ ] the queen in its way")
}

/// `search` has just taken `step`.
pub fn sentence(search: &Steps<'_>, step: Step) -> String {
    let square = format!("row {}, column {}", step.row + 1, step.column + 1);
    let queen = step.colour.map_or("queen".into(), |colour| format!("{} queen", colour.name()));
    let columns = |colour: Option<Colour>| {
        search
            .queens(colour)
            .iter()
            .map(|column| (column + 1).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    match step.action {
        Action::Place => format!("{square} is safe: place a {queen}"),
        Action::Remove => {
            format!("nothing is left to try after the {queen} on {square}: take her back")
        }
        Action::Solution(number) if search.pairs => {
            format!(
                "solution {number}: black {}, white {}",
                columns(Some(Colour::Black)),
                columns(Some(Colour::White))
            )
        }
        Action::Solution(number) => format!("solution {number}: {}", columns(None)),
        Action::Reject(Reason::Blocked) => format!("{square} is blocked"),
        Action::Reject(Reason::Fixed) => {
            format!("{square} is not where the row's fixed queen stands")
        }
        Action::Reject(Reason::Taken) => format!("{square} already holds a black queen"),
        Action::Reject(Reason::Column(row)) => {
            format!("{square} shares a column with the {queen} in row {}", row + 1)
        }
        Action::Reject(Reason::Diagonal(row)) => {
            format!("{square} shares a diagonal with the {queen} in row {}", row + 1)
        }
    }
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
    let cell = |row: usize, column: usize| {
        let has = |colour: Colour| search.queens(Some(colour)).get(row) == Some(&column);
        let symbol = match search.board.square(row, column) {
            _ if has(Colour::White) => "W".into(),
            _ if has(Colour::Black) => if search.pairs { "B" } else { "Q" }.into(),
            _ if matches!(step.action, Action::Reject(_))
                && (row, column) == (step.row, step.column) =>
            {
                "x".into()
            }
            Some(Square::Queen) => "q".into(),
            square => square.unwrap_or(Square::Open).to_string(),
        };
        if in_the_way == Some((row, column)) {
            format!("[{symbol}]")
        } else {
            format!(" {symbol} ")
        }
    };
    let lines = || 0..search.board.size();
    lines()
        .map(|row| {
            format!(" {}\n", lines().map(|column| cell(row, column)).collect::<String>().trim_end())
        })
        .collect()
}
