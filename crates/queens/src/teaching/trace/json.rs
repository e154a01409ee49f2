//! A step as one JSON object, counted from 1.

use super::steps::{Action, Colour, Reason, Step, Steps};
use serde::Serialize;

/// The fields are printed in this order.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Object {
    Move {
        #[serde(skip_serializing_if = "Option::is_none")]
        attacker: Option<Attacker>,
        #[serde(skip_serializing_if = "Option::is_none")]
        colour: Option<&'static str>,
        column: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<&'static str>,
        row: usize,
        step: &'static str,
    },
    Solution {
        columns: Vec<usize>,
        number: u64,
        step: &'static str,
    },
    Pair {
        black: Vec<usize>,
        number: u64,
        step: &'static str,
        white: Vec<usize>,
    },
}

#[derive(Serialize)]
pub struct Attacker {
    column: usize,
    row: usize,
}

/// `search` has just taken `step`.
pub fn object(search: &Steps<'_>, step: Step) -> Object {
    let columns = |colour: Option<Colour>| -> Vec<usize> {
        search.queens(colour).iter().map(|column| column + 1).collect()
    };
    let (name, reason, attacking_row) = match step.action {
        Action::Place => ("place", None, None),
        Action::Remove => ("remove", None, None),
        Action::Reject(Reason::Blocked) => ("reject", Some("blocked"), None),
        Action::Reject(Reason::Fixed) => ("reject", Some("fixed"), None),
        Action::Reject(Reason::Taken) => ("reject", Some("taken"), None),
        Action::Reject(Reason::Column(row)) => ("reject", Some("column"), Some(row)),
        Action::Reject(Reason::Diagonal(row)) => ("reject", Some("diagonal"), Some(row)),
        Action::Solution(number) if search.pairs => {
            let [black, white] = [Colour::Black, Colour::White].map(Some).map(columns);
            return Object::Pair { black, number, step: "solution", white };
        }
        Action::Solution(number) => {
            return Object::Solution { columns: columns(None), number, step: "solution" };
        }
    };
    let attacker =
        |row: usize| Attacker { column: search.queens(step.colour)[row] + 1, row: row + 1 };
    Object::Move {
        attacker: attacking_row.map(attacker),
        colour: step.colour.map(Colour::name),
        column: step.column + 1,
        reason,
        row: step.row + 1,
        step: name,
    }
}
