use crate::boards::boards;
use crate::seeded;
use proptest::prelude::*;
use queens_core::{Board, Square, construct, find, first_attack, naive};
use std::collections::HashSet;

fn is_solution(columns: &[usize]) -> bool {
    let distinct = |line: &dyn Fn(usize, usize) -> usize| {
        let lines = columns.iter().enumerate().map(|(row, &column)| line(row, column));
        lines.collect::<HashSet<_>>().len() == columns.len()
    };
    columns.iter().all(|&column| column < columns.len())
        && distinct(&|_, c| c)
        && distinct(&|r, c| r + c)
        && distinct(&|r, c| r.wrapping_sub(c))
}

#[test]
fn the_construction_solves_every_size_to_2000() {
    for size in 0..=2000 {
        match construct(size).unwrap() {
            Some(columns) => assert!(columns.len() == size && is_solution(&columns), "{size}"),
            None => assert!(size == 2 || size == 3),
        }
    }
}

#[test]
fn too_many_rows_for_their_columns_is_seen_at_once() {
    let mut board = Board::new(64).unwrap();
    for row in (0..60).step_by(2) {
        (29..64).for_each(|column| board.set(row, column, Square::Blocked).unwrap());
    }
    assert_eq!(find(&board), None);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn find_agrees_with_the_naive_solver(board in boards(0..=9, 0..=60, 3)) {
        let all = naive::solutions(&board);
        match find(&board) {
            Some(found) => prop_assert!(all.contains(&found.iter().map(|&c| c as u8).collect())),
            None => prop_assert!(all.is_empty()),
        }
    }

    #[test]
    fn the_first_attack_is_named(queens in proptest::collection::vec((0..9usize, 0..9usize), 0..6)) {
        let attack = |a: (usize, usize), b: (usize, usize)| {
            a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
        };
        let mut pairs = (0..queens.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        let expected = pairs.find(|&(a, b)| attack(queens[a], queens[b])).map(|(a, b)| (queens[a], queens[b]));
        let found = first_attack(9, queens.iter().copied()).unwrap();
        prop_assert_eq!(found.map(|attack| (attack.earlier, attack.later)), expected);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn large_boards_are_completed(size in 30..=64usize, fixed in any::<u64>()) {
        let mut board = Board::new(size).unwrap();
        let known = construct(size).unwrap().unwrap();
        let fixed = || (0..size).filter(|row| fixed >> row & 1 == 1);
        fixed().for_each(|row| board.set(row, known[row], Square::Queen).unwrap());
        let found = find(&board).unwrap();
        prop_assert!(is_solution(&found) && fixed().all(|row| found[row] == known[row]));
    }
}
