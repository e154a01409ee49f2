//! Checking an answer where many are right.

/// What is wrong with an output. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Fault {
    NotAColumn {
        word: String,
        size: usize,
    },
    WrongLength {
        columns: usize,
        size: usize,
    },
    FixedQueenMoved {
        row: usize,
        column: usize,
    },
    Attack {
        first_row: usize,
        second_row: usize,
    },
    /// It says that there is no completion.
    CanBeCompleted,
    NotAListOfLists,
    /// With the item as it was printed.
    NoSolution(String),
    Twice(String),
    WrongNumber {
        found: usize,
        expected: usize,
    },
}

/// What keeps `output` from being a solution as 1-based columns, where `fixed` holds the column
/// that each row must have, or 0.
pub(crate) fn fault_in_solution(output: &str, fixed: &[usize]) -> Option<Fault> {
    let size = fixed.len();
    let mut columns = Vec::new();
    for word in output.split_ascii_whitespace() {
        match word.parse::<usize>() {
            Ok(column) if (1..=size).contains(&column) => columns.push(column),
            _ => return Some(Fault::NotAColumn { word: format!("{word:.20}"), size }),
        }
    }
    if columns.len() != size {
        return Some(Fault::WrongLength { columns: columns.len(), size });
    }
    if let Some(row) = (0..size).find(|&row| fixed[row] != 0 && fixed[row] != columns[row]) {
        return Some(Fault::FixedQueenMoved { row: row + 1, column: fixed[row] });
    }
    let queens = columns.iter().map(|column| column - 1).enumerate();
    let attack = queens_core::first_attack(size, queens).ok()??;
    Some(Fault::Attack { first_row: attack.earlier.0 + 1, second_row: attack.later.0 + 1 })
}

/// What keeps `found` from being the `right` items in some order.
pub(crate) fn fault_in_set(mut right: Vec<String>, mut found: Vec<String>) -> Option<Fault> {
    right.sort();
    if let Some(stray) = found.iter().find(|item| right.binary_search(item).is_err()) {
        return Some(Fault::NoSolution(format!("{stray:.200}")));
    }
    found.sort();
    if let Some(two) = found.windows(2).find(|two| two[0] == two[1]) {
        return Some(Fault::Twice(two[0].clone()));
    }
    (found.len() != right.len())
        .then_some(Fault::WrongNumber { found: found.len(), expected: right.len() })
}

/// [`fault_in_set`] for two JSON arrays of arrays.
pub(crate) fn fault_in_json_set(right: &str, output: &str) -> Option<Fault> {
    match (inner_arrays(right), inner_arrays(output)) {
        (Some(right), Some(found)) => fault_in_set(right, found),
        _ => Some(Fault::NotAListOfLists),
    }
}

/// Each inner array, without the white space outside its strings.
fn inner_arrays(json: &str) -> Option<Vec<String>> {
    let pieces = json.split('"').enumerate().map(|(place, piece)| {
        let is_a_string = place % 2 == 1;
        if is_a_string { piece.into() } else { piece.replace(char::is_whitespace, "") }
    });
    let json = pieces.collect::<Vec<String>>().join("\"");
    if json == "[]" {
        return Some(Vec::new());
    }
    let inner = json.strip_prefix("[[")?.strip_suffix("]]")?;
    Some(inner.split("],[").map(|items| format!("[{items}]")).collect())
}
