//! Checking an answer where many are right.

/// What keeps `output` from being a solution as 1-based columns, where `fixed` holds the column
/// that each row must have, or 0.
pub(crate) fn fault_in_solution(output: &str, fixed: &[usize]) -> Option<String> {
    let size = fixed.len();
    let mut columns = Vec::new();
    for word in output.split_ascii_whitespace() {
        match word.parse::<usize>() {
            Ok(column) if (1..=size).contains(&column) => columns.push(column),
            _ => {
                return Some(format!(
                    "`{:.20}` is not a column from 1 to {size}",
                    word.escape_debug().to_string()
                ));
            }
        }
    }
    if columns.len() != size {
        return Some(format!("it has {} columns, not {size}", columns.len()));
    }
    if let Some(row) = (0..size).find(|&row| ![0, columns[row]].contains(&fixed[row])) {
        return Some(format!("the queen of row {} must stay on column {}", row + 1, fixed[row]));
    }
    match queens_core::first_attack(size, columns.iter().map(|column| column - 1).enumerate()) {
        Ok(attack) => attack.map(|attack| {
            format!(
                "the queens of rows {} and {} attack each other",
                attack.earlier.0 + 1,
                attack.later.0 + 1
            )
        }),
        Err(error) => Some(error.to_string()),
    }
}
