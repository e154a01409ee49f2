//! The parts of the search, each alone, against the naive solver.

use super::free_squares::FreeSquares;
use super::outcome::Outcome;
use super::puzzle::{Direction, EmptyLines, Puzzle, State};
use super::race::Race;
use super::weights::Scaling;
use super::{bound, matching};
use crate::board::{Board, Square};
use crate::naive;
use crate::random::Random;

/// Boards of every density, with their solutions.
fn boards(count: usize, largest: usize) -> impl Iterator<Item = (Board, Vec<Vec<u8>>)> {
    let mut random = Random::new();
    (0..count).map(move |_| {
        let (size, percent) = (1 + random.below(largest), random.below(70));
        let mut board = Board::new(size).unwrap();
        for at in
            (0..size * size).filter(|_| random.below(100) < percent + 5 * size.saturating_sub(8))
        {
            board.set(at / size, at % size, Square::Blocked).unwrap();
        }
        let solutions = naive::solutions(&board);
        (board, solutions)
    })
}

fn all_lines(board: &Board) -> EmptyLines {
    EmptyLines { rows: (0..board.size()).collect(), columns: (0..board.size()).collect() }
}

fn puzzle(board: &Board) -> Puzzle {
    Puzzle::new(&all_lines(board), |row, column| board.square(row, column) == Some(Square::Open))
}

fn keeps(state: &State, solution: &[u8]) -> bool {
    solution.iter().enumerate().all(|(row, &column)| match state.empty_rows >> row & 1 {
        1 => state.open[row] >> column & 1 == 1,
        _ => state.queens[row] == column,
    })
}

#[test]
fn no_bound_cuts_a_solution_and_each_cuts_something() {
    let (mut random, mut squares, mut cuts) = (Random::new(), Vec::new(), [0; 4]);
    for (board, solutions) in boards(6000, 9) {
        let mut record = |bound: usize, left: Option<State>| {
            assert!(
                solutions.iter().all(|s| left.is_some_and(|left| keeps(&left, s))),
                "{bound}: {board}"
            );
            cuts[bound] += usize::from(left.is_none());
        };
        let puzzle = puzzle(&board);
        let root = puzzle.root;
        record(0, matching::lines_suffice(&root.open[..board.size()]).then_some(root));
        record(1, puzzle.settle(root));
        let Some(state) = puzzle.settle(root).filter(|state| state.empty_rows != 0) else {
            continue;
        };
        puzzle.list(&state, &mut squares);
        let (mut left, mut weights) = (state, vec![0; puzzle.lines()]);
        record(2, Scaling::default().weigh(&mut left, &squares, &mut weights, 100).map(|_| left));
        // Weights that are nearly right, wrong in sign or huge must be as harmless as any others.
        let noise = [3, 3000, u32::MAX as usize][random.below(3)];
        weights
            .iter_mut()
            .for_each(|weight| *weight = weight.wrapping_add(random.below(noise) as i32));
        left = state;
        record(3, bound::apply(&mut left, &squares, &weights).then_some(left));
    }
    assert!(cuts.iter().all(|&cuts| cuts > 20), "{cuts:?}");
}

/// The example in `docs/algorithms.md`.
#[test]
fn the_weights_of_the_manual_refute_its_board() {
    let board: Board = ".#.#. #.#.# .#.#. #.#.# .#.#.".parse().unwrap();
    let puzzle = puzzle(&board);
    let mut root = puzzle.root;
    let mut squares = Vec::new();
    puzzle.list(&root, &mut squares);
    let mut weights = vec![0; puzzle.lines()];
    [(1, 1), (2, 2), (3, 3)]
        .iter()
        .for_each(|&(row, column)| weights[puzzle.cross(row, column).line(Direction::Sum)] = -1);
    assert!(bound::apply(&mut root.clone(), &squares, &weights));
    weights[puzzle.cross(0, 0).line(Direction::Difference)] = -1;
    assert!(!bound::apply(&mut root, &squares, &weights));
}

#[test]
fn each_search_agrees_with_the_naive_solver() {
    for (board, solutions) in boards(4000, 12) {
        for full in Race::new(puzzle(&board)).each_alone() {
            let found = full.map(|full| full.queens[..board.size()].to_vec());
            assert!(
                found.map_or(solutions.is_empty(), |found| solutions.contains(&found)),
                "{board}"
            );
        }
    }
}

#[test]
fn the_search_on_free_squares_agrees_with_the_naive_solver() {
    for (board, solutions) in boards(4000, 11) {
        let lines = all_lines(&board);
        let is_free = |row, column| board.square(row, column) == Some(Square::Open);
        let mut free = FreeSquares::list(board.size(), &lines, is_free).unwrap();
        match free.search(u64::MAX) {
            Outcome::Solved(()) => {
                let found = free.completed(&vec![None; board.size()]);
                let found: Vec<u8> = found.iter().map(|column| column.unwrap() as u8).collect();
                assert!(solutions.contains(&found), "{board}");
            }
            outcome => assert!(outcome == Outcome::Impossible && solutions.is_empty(), "{board}"),
        }
    }
}

/// Too large for the naive solver, and large enough for the nimble search to choose by damage.
#[test]
fn the_searches_agree_with_the_listing_on_large_sparse_boards() {
    let (mut random, mut answers) = (Random::new(), [0; 2]);
    for _ in 0..100 {
        let mut board = Board::new(27).unwrap();
        (0..27 * 27)
            .filter(|_| random.below(100) < 78)
            .for_each(|at| board.set(at / 27, at % 27, Square::Blocked).unwrap());
        let race = Race::new(puzzle(&board));
        if race.is_already_impossible() {
            continue;
        }
        let listed = crate::list::list_by_search(&board, |_| std::ops::ControlFlow::Break(()))
            .unwrap()
            .is_break();
        assert_eq!(race.each_alone().map(|full| full.is_some()), [listed; 2], "{board}");
        answers[usize::from(listed)] += 1;
    }
    assert!(answers.iter().all(|&count| count > 10), "{answers:?}");
}
