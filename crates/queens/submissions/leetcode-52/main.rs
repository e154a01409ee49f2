// Counts by backtracking: put a queen on each free square of the next row, and go on below.
// Three masks hold the squares of the next row that are attacked: down a column, and along each
// kind of diagonal. Going down a row moves the last two by one column.

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        count((1 << n) - 1, 0, 0, 0)
    }
}

/// The ways to fill the rows that are left. `board` has a bit for each column.
fn count(board: u32, columns: u32, leftward: u32, rightward: u32) -> i32 {
    if columns == board {
        return 1;
    }
    let mut free = board & !(columns | leftward | rightward);
    let mut ways = 0;
    while free != 0 {
        let queen = free & free.wrapping_neg(); // The lowest set bit.
        free ^= queen;
        ways += count(board, columns | queen, (leftward | queen) >> 1, (rightward | queen) << 1);
    }
    ways
}
