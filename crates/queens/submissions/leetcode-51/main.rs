// Backtracking: try each column of the next row that no queen above attacks, go on below, and
// take the queen back. When every row has a queen, the board is drawn and kept.

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        search(n as usize, &mut Vec::new(), &mut boards);
        boards
    }
}

/// `queens` holds the column of the queen in each row so far.
fn search(size: usize, queens: &mut Vec<usize>, boards: &mut Vec<Vec<String>>) {
    if queens.len() == size {
        let draw = |&column: &usize| ".".repeat(column) + "Q" + &".".repeat(size - column - 1);
        boards.push(queens.iter().map(draw).collect());
        return;
    }
    for column in 0..size {
        if is_safe(queens, column) {
            queens.push(column);
            search(size, queens, boards);
            queens.pop();
        }
    }
}

/// Whether a queen in this column of the next row is safe from those in the rows above.
fn is_safe(queens: &[usize], column: usize) -> bool {
    let row = queens.len();
    queens.iter().enumerate().all(|(other_row, &other_column)| {
        other_column != column && other_column.abs_diff(column) != row - other_row
    })
}
