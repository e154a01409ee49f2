// Counts by backtracking: put a queen on each free square of the next row, and go on below.
// Three masks hold the squares of the next row that are attacked: down a column, and along each
// kind of diagonal. Going down a row moves the last two by one column.

use std::io::{self, Read};

/// The ways to fill the rows that are left. `board` has a bit for each column.
fn count(board: u32, columns: u32, leftward: u32, rightward: u32) -> u64 {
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

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let size: u32 = input.trim().parse().unwrap();
    println!("{}", count((1 << size) - 1, 0, 0, 0));
}
