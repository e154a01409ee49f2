//! A quick proof that a board has no solution: its rows cannot all have a line of their own.
//!
//! Backtracking takes factorial time to see that twenty rows share nineteen columns.

/// Whether the rows can be matched to distinct columns, and to distinct diagonals of each kind.
pub(super) fn lines_suffice(rows: &[u64]) -> bool {
    // Shifting a row's squares turns their columns into the numbers of their diagonals.
    let can_be_matched = |shift_of_row: fn(usize) -> usize| {
        let options: Vec<u128> =
            (0..rows.len()).map(|row| u128::from(rows[row]) << shift_of_row(row)).collect();
        let mut owners = [None; 128];
        (0..rows.len()).all(|row| augment(&options, &mut owners, &mut 0, row))
    };
    can_be_matched(|_| 0) && can_be_matched(|row| row) && can_be_matched(|row| 63 - row)
}

/// Gives `row` a line, moving other rows on as needed (Kuhn's algorithm).
fn augment(options: &[u128], owners: &mut [Option<usize>], tried: &mut u128, row: usize) -> bool {
    while options[row] & !*tried != 0 {
        let line = (options[row] & !*tried).trailing_zeros() as usize;
        *tried |= 1 << line;
        if owners[line].map_or(true, |owner| augment(options, owners, tried, owner)) {
            owners[line] = Some(row);
            return true;
        }
    }
    false
}
