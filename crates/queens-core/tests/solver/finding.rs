use crate::boards::boards;
use crate::seeded;
use proptest::prelude::*;
use queens_core::internal::{Outcome, complete};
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

/// Each of these would take days without its bound.
#[test]
fn crowded_boards_and_dead_ends_are_refuted() {
    let board = |size: usize, square: &dyn Fn(usize, usize) -> Square| {
        let mut board = Board::new(size).unwrap();
        (0..size * size)
            .for_each(|at| board.set(at / size, at % size, square(at / size, at % size)).unwrap());
        board
    };
    let blocked_if = |blocked: bool| if blocked { Square::Blocked } else { Square::Open };
    let central = [(12, 15), (13, 12), (14, 14), (15, 16), (16, 18), (17, 13), (19, 10)];
    assert_eq!(
        find(&board(30, &|r, c| if central.contains(&(r, c)) {
            Square::Queen
        } else {
            Square::Open
        })),
        None
    );
    assert_eq!(find(&board(63, &|r, c| blocked_if((r + c) % 2 == 1))), None);
    for ends in [[24, 25], [12, 13]] {
        let dead_end = board(26, &|r, c| blocked_if(ends.contains(&r) && c > 1));
        assert_eq!(queens_core::count(&dead_end), Ok(0));
        assert_eq!(crate::listed(&dead_end, queens_core::Backend::best()), Vec::<Vec<u8>>::new());
    }
}

#[test]
fn large_boards_are_completed_or_refuted() {
    let found = |fixed: &[Option<usize>], seed| match complete(fixed, seed).unwrap() {
        Outcome::Solved(columns) => {
            assert!(
                is_solution(&columns)
                    && fixed.iter().zip(&columns).all(|(f, &c)| f.unwrap_or(c) == c)
            );
            Some(columns)
        }
        Outcome::Impossible => None,
        Outcome::Undecided => panic!("unknown"),
    };
    for size in [8, 64, 65, 100, 1000, 30_000] {
        let solutions = [1, 2, 3, 1].map(|seed| found(&vec![None; size], Some(seed)).unwrap());
        assert!(
            solutions[0] == solutions[3] && HashSet::<_>::from_iter(&solutions).len() == 3,
            "{size}"
        );
        for empty in [0, 1, 20, 64, 65, 90, size / 2] {
            let fixed: Vec<_> = solutions[0]
                .iter()
                .enumerate()
                .map(|(row, &c)| (row * 7919 % size >= empty).then_some(c))
                .collect();
            assert!(found(&fixed, None).is_some(), "{size} {empty}");
        }
    }
    // Between them, these queens attack all of row 0.
    for size in [100, 1000] {
        let mut fixed = vec![None; size];
        let mut is_attacked = vec![false; size];
        let mut queens = Vec::new();
        while let Some(column) = is_attacked.iter().position(|attacked| !attacked) {
            let squares = (1..size).flat_map(|row| {
                [(row, column), (row, column + row), (row, column.wrapping_sub(row))]
            });
            let fits = |&(r, c): &(usize, usize)| {
                c < size
                    && queens.iter().all(|&(a, b): &(usize, usize)| {
                        a != r && b != c && a.abs_diff(r) != b.abs_diff(c)
                    })
            };
            let (row, own) = squares.into_iter().find(fits).unwrap();
            [own, own + row, own.wrapping_sub(row)]
                .into_iter()
                .filter(|&c| c < size)
                .for_each(|c| is_attacked[c] = true);
            fixed[row] = Some(own);
            queens.push((row, own));
        }
        assert_eq!(found(&fixed, None), None);
    }
}

/// A record of the first release, whose solutions people have stored.
#[test]
fn easy_boards_keep_their_solutions() {
    let mut hash = 0usize;
    for size in 8..=64 {
        let mut board = Board::new(size).unwrap();
        board.set(size / 3, size / 2, Square::Queen).unwrap();
        hash = find(&board)
            .unwrap()
            .iter()
            .fold(hash, |hash, column| (hash * 67 + column) % 1_000_003);
    }
    assert_eq!(hash, 871865);
}
