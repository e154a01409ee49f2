//! `find`, `list` and `check` on input that could be misread, and on boards that could stall them.

use crate::{output_of, queens, refuses};
use predicates::str::contains;

fn board(size: usize, is_open: impl Fn(usize, usize) -> bool) -> String {
    let symbol = |row, column| if is_open(row, column) { '.' } else { '#' };
    (0..size)
        .flat_map(|row| (0..size).map(move |column| symbol(row, column)).chain(['\n']))
        .collect()
}

fn numbers(line: &str) -> Vec<usize> {
    line.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn is_solution(columns: &[usize]) -> bool {
    let distinct = |line: fn(usize, usize) -> isize| {
        std::collections::HashSet::<isize>::from_iter(
            columns.iter().enumerate().map(|(row, &column)| line(row, column)),
        )
        .len()
    };
    [
        distinct(|_, column| column as isize),
        distinct(|row, column| (row + column) as isize),
        distinct(|row, column| row as isize - column as isize),
    ] == [columns.len(); 3]
        && columns.iter().all(|column| (1..=columns.len()).contains(column))
}

#[test]
fn what_has_two_readings_is_refused_and_never_called_unsolvable() {
    refuses("find 8 --fixed -", "1 1\n2 5\n3 8\n4 6\n", "pairs");
    refuses("find 6 --fixed -", "6\n2 4 6 0 0\n", "row 6 of 6");
    refuses("check", "1 2\n2 4\n3 1\n4 3\n", "pairs");
    refuses("check", "4\n2 4 1\n", "the end of the input");
    assert_eq!(output_of("find 6 --fixed -", "6\n2 4 6 0 0 0\n"), "2 4 6 1 3 5\n");
}

#[test]
fn fixed_queens_that_attack_each_other_are_named() {
    queens("find 6 --fixed -", "2 0 4 0 0 0")
        .code(1)
        .stderr(contains("row 1, column 2 and row 3, column 4"));
}

/// The last two rows are open in three columns, so nearly every start leads nowhere.
#[test]
fn a_listing_passes_over_branches_with_no_solution() {
    for first in [0, 3, 12] {
        let is_open = |row: usize, column: usize| row < 26 || (first..first + 3).contains(&column);
        let listed = output_of("list --board - --limit 3", &board(28, is_open));
        let solutions: Vec<Vec<usize>> = listed.lines().map(numbers).collect();
        assert!(solutions.len() == 3 && solutions.is_sorted_by(|a, b| a < b));
        for columns in solutions {
            assert!(
                is_solution(&columns)
                    && columns.iter().enumerate().all(|(row, column)| is_open(row, column - 1))
            );
        }
    }
}

#[test]
fn staircases_with_rows_emptied_are_completed() {
    for (size, emptied) in [(1000, 65), (1000, 500), (30_000, 1000)] {
        let stair = |row: usize| if row < size / 2 { size - 1 - 2 * row } else { 2 * (size - row) };
        let mut fixed: Vec<usize> = (0..size).map(stair).collect();
        assert!(is_solution(&fixed));
        fastrand::Rng::with_seed(1)
            .choose_multiple(0..size, emptied)
            .into_iter()
            .for_each(|row| fixed[row] = 0);
        let line = Vec::from_iter(fixed.iter().map(usize::to_string)).join(" ");
        let found = numbers(&output_of(&format!("find {size} --fixed -"), &line));
        assert!(
            is_solution(&found)
                && fixed.iter().zip(&found).all(|(&given, &column)| given == 0 || given == column)
        );
    }
}

#[test]
fn a_time_limit_ends_with_unknown() {
    let stripes = board(32, |row, column| ![2, 4].contains(&((row + column) % 5)));
    refuses("find --board - --time-limit 0.05", &stripes, "unknown");
}
