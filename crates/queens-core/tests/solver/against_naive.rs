use crate::boards::{GROUPS, boards, mark};
use crate::{SPLITS, count_by, listed, seeded, total};
use proptest::prelude::*;
use queens_core::{Backend, Board, Job, PairSplit, Split, Square, naive};

fn check_count_and_list(board: &Board, splits: &[Split]) {
    let expected = naive::solutions(board);
    for backend in Backend::available() {
        assert_eq!(listed(board, backend), expected, "{}", backend.name());
        for &split in splits {
            let counted = count_by(board, split, backend);
            assert_eq!(counted, expected.len() as u128, "{split:?} on {}", backend.name());
        }
    }
    if !splits.is_empty() {
        assert_eq!(queens_core::count(board), Ok(expected.len() as u128));
        assert_eq!(queens_core::count_by_search(board), Ok(expected.len() as u128));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn small_boards(board in boards(0..=9, 0..=35, 2)) {
        check_count_and_list(&board, &SPLITS);
    }

    #[test]
    fn pairs(board in boards(0..=8, 0..=20, 0)) {
        let expected = naive::pairs(&board);
        prop_assert_eq!(queens_core::pairs(&board), Ok(expected));
        prop_assert_eq!(queens_core::internal::pairs_by_join(&board), Ok(expected));
        for backend in Backend::available() {
            prop_assert_eq!(total(&Job::pairs(&board).unwrap().on(backend)), expected);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn middling_boards(board in boards(10..=14, 35..=60, 1)) {
        check_count_and_list(&board, &SPLITS);
    }

    #[test]
    fn pairs_across_several_blocks(board in boards(10..=11, 0..=8, 0)) {
        let expected = naive::pairs(&board);
        for backend in Backend::available() {
            prop_assert_eq!(total(&Job::pairs(&board).unwrap().on(backend)), expected);
        }
    }

    #[test]
    fn split_pairs_against_the_plain_join(board in boards(13..=16, 25..=70, 0)) {
        let job = Job::pairs_by(&board, PairSplit::Squares1).unwrap();
        let joined = queens_core::internal::pairs_by_join(&board).unwrap();
        prop_assert_eq!(job.total(total(&job)) as u128, joined);
        prop_assert_eq!(total(&Job::pairs(&board).unwrap()), joined);
        let quickest = Job::quickest_pairs(&board).unwrap();
        prop_assert_eq!(quickest.total(total(&quickest)), job.total(total(&job)));
    }

    #[test]
    fn the_widest_boards(size in 17..=32usize, freed in any::<u32>()) {
        let mut board = Board::new(size).unwrap();
        let solution = queens_core::construct(size).unwrap().unwrap();
        let freed: Vec<usize> = (0..size).filter(|row| freed >> row & 1 == 1).take(9).collect();
        for row in (0..size).filter(|row| !freed.contains(row)) {
            board.set(row, solution[row], Square::Queen).unwrap();
        }
        // Blocking the fixed columns changes no answer, and lets the naive solver finish.
        for &row in &freed {
            for other in (0..size).filter(|other| !freed.contains(other)) {
                board.set(row, solution[other], Square::Blocked).unwrap();
            }
        }
        let splits: &[Split] = if size <= queens_core::MAX_COUNT { &[Split::Prefixes1] } else { &[] };
        check_count_and_list(&board, splits);
    }
}

/// Too large for the naive solver: the two splits share no counting code, so they check each other.
#[test]
fn the_splits_agree_under_every_symmetry() {
    for (index, group) in GROUPS.iter().enumerate() {
        let mut board = Board::new(13 + index % 3).unwrap();
        mark(&mut board, group, (1, 4), Square::Blocked);
        let expected = count_by(&board, Split::Prefixes1, Backend::best());
        assert!(expected > 10_000);
        assert_eq!(count_by(&board, Split::Colours1, Backend::best()), expected, "group {index}");
    }
}

#[test]
fn every_image_of_a_board_is_counted_as_the_same_board() {
    let units = |blocked: &dyn Fn(usize, usize) -> bool| {
        let mut board = Board::new(14).unwrap();
        (0..14 * 14)
            .filter(|at| blocked(at / 14, at % 14))
            .for_each(|at| board.set(at / 14, at % 14, Square::Blocked).unwrap());
        let job = Job::count(&board, Split::quickest(&board).unwrap()).unwrap();
        assert_eq!(total(&job), count_by(&board, Split::Prefixes1, Backend::best()));
        (0..job.units()).map(|unit| job.run_unit(unit)).collect::<Vec<_>>()
    };
    let tight = |row: usize, column: usize| row >= 12 && column > 2;
    let first = units(&tight);
    assert!(first.iter().any(|&count| count > Some(0)));
    assert_eq!(units(&|row, column| tight(13 - row, column)), first);
    assert_eq!(units(&|row, column| tight(column, 13 - row)), first);
}

/// Each of these is turned partway through its listing. The expected solutions come from the naive
/// solver on the board upside down, where the tight rows are first.
#[test]
fn boards_whose_last_rows_are_tight_are_listed_whole_and_in_order() {
    for (size, is_mirrored) in [(15, true), (16, false), (17, false)] {
        let (mut board, mut upside_down) = (Board::new(size).unwrap(), Board::new(size).unwrap());
        for (row, column) in (0..(size - 9) * size).map(|at| (at / size, at % size)) {
            let open = [row * 5 % size, (row * 5 + 9) % size];
            let mirrored = is_mirrored && open.contains(&(size - 1 - column));
            if !open.contains(&column) && !mirrored {
                upside_down.set(row, column, Square::Blocked).unwrap();
                board.set(size - 1 - row, column, Square::Blocked).unwrap();
            }
        }
        let mut expected = naive::solutions(&upside_down);
        expected.iter_mut().for_each(|solution| solution.reverse());
        expected.sort();
        assert!(expected.len() > 1, "{size}");
        assert!(listed(&board, Backend::best()) == expected, "{size}");
    }
}
