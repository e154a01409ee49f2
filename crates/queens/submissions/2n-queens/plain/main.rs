// Place all the black queens by backtracking, a row at a time. For each way to do that, place the
// white queens in the same way. A queen fears only its own colour, but needs an open square: so a
// square is closed while a queen stands on it, and opened again when she is taken back.

use std::io::{self, Read};

/// Whether a queen in this column of the next row is safe from those in the rows above.
fn is_safe(queens: &[usize], column: usize) -> bool {
    let row = queens.len();
    queens.iter().enumerate().all(|(other_row, &other_column)| {
        other_column != column && other_column.abs_diff(column) != row - other_row
    })
}

/// `queens` holds the column of this colour's queen in each row so far. Returns the ways to go on.
fn search(open: &mut [Vec<bool>], is_black: bool, queens: &mut Vec<usize>) -> u64 {
    let (size, row) = (open.len(), queens.len());
    if row == size {
        return if is_black { search(open, false, &mut Vec::new()) } else { 1 };
    }
    let mut ways = 0;
    for column in 0..size {
        if open[row][column] && is_safe(queens, column) {
            open[row][column] = false;
            queens.push(column);
            ways += search(open, is_black, queens);
            queens.pop();
            open[row][column] = true;
        }
    }
    ways
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let size: usize = words.next().unwrap().parse().unwrap();
    let mut open = vec![vec![false; size]; size];
    for row in &mut open {
        for square in row {
            *square = words.next() == Some("1");
        }
    }
    println!("{}", search(&mut open, true, &mut Vec::new()));
}
