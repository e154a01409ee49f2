// Lists every solution by backtracking. Each row gets one queen: try each column, from left to
// right, that no queen above attacks, and go on to the next row. When that is done, or leads
// nowhere, try the next column. Two queens share a diagonal if they are as many rows as columns apart.

use std::io::{self, Read};

/// Whether a queen in this column of the next row is safe from those in the rows above.
fn is_safe(queens: &[usize], column: usize) -> bool {
    let row = queens.len();
    queens.iter().enumerate().all(|(other_row, &other_column)| {
        other_column != column && other_column.abs_diff(column) != row - other_row
    })
}

/// `queens` holds the column of the queen in each row so far. Returns the solutions found.
fn search(size: usize, queens: &mut Vec<usize>) -> u64 {
    if queens.len() == size {
        for column in queens.iter() {
            print!("{} ", column + 1);
        }
        println!();
        return 1;
    }
    let mut found = 0;
    for column in 0..size {
        if is_safe(queens, column) {
            queens.push(column);
            found += search(size, queens);
            queens.pop();
        }
    }
    found
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let size = input.trim().parse().unwrap();
    let total = search(size, &mut Vec::new());
    println!("Total:{}", total);
}
