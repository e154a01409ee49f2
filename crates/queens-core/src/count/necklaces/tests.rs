//! The necklace split by each join, and at sizes that nothing can count whole in a test.

use super::engine::{Join, TeamCounter, Workshop, count_unit, count_unit_by};
use super::plan::{Columns, Plan, TeamRows, Unit};
use crate::count::parity::{ByParity, Colour};
use crate::count::samples::{folded, fullest_columns, row_sets};
use crate::count::sets::{halves, rotations, woven};
use crate::count::twin;
use crate::random::Random;
use crate::symmetry::reversed;
use crate::vector::Backend;
use std::collections::{BTreeMap, BTreeSet};

fn ways() -> impl Iterator<Item = (Backend, Join)> {
    Backend::available()
        .into_iter()
        .flat_map(|backend| [Join::Dense, Join::Banded, Join::Sparse].map(|join| (backend, join)))
}

#[test]
fn each_join_alone_gives_the_published_counts() {
    let a000170 = [2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596];
    for (size, published) in (super::SMALLEST..).zip(a000170) {
        let plan = Plan::new(size).unwrap();
        for (backend, join) in ways() {
            let units = (0..plan.units())
                .map(|unit| count_unit_by(backend, &plan.unit(unit).unwrap(), |_| join));
            assert_eq!(units.sum::<u128>(), published, "n = {size}, {join:?}, {}", backend.name());
        }
    }
}

/// The cheapest units that a real count gives to the sparse join, until three have had solutions.
#[test]
fn the_joins_agree_on_crowded_teams() {
    for size in 18..=21 {
        let plan = Plan::new(size).unwrap();
        let is_crowded = |&unit: &usize| {
            let queens = plan.unit(unit).unwrap().row_sets[0].teams.first.queens();
            Join::quickest(size, queens.max(size - queens)) == Join::Sparse
        };
        let has_solutions = |&unit: &usize| {
            let dense = count_unit_by(Backend::best(), &plan.unit(unit).unwrap(), |_| Join::Dense);
            for backend in Backend::available() {
                assert_eq!(
                    count_unit(backend, &plan.unit(unit).unwrap()),
                    dense,
                    "n = {size}, unit {unit}, {}",
                    backend.name()
                );
            }
            dense > 0
        };
        let solved = (0..plan.units()).rev().filter(is_crowded).filter(has_solutions);
        assert_eq!(solved.take(3).count(), 3, "n = {size}");
    }
}

/// Whole tallies, which have more rows than a band, and counts and sums that outgrow their digits.
#[test]
fn the_banded_join_gives_the_tallies_of_the_dense_join() {
    let mut largest = 0;
    for (size, queens) in [(23, 13), (24, 12), (25, 13)] {
        let plan = Plan::new(size).unwrap();
        let mut units = (0..plan.units()).map(|unit| plan.unit(unit).unwrap());
        let unit = units.find(|unit| unit.row_sets[0].teams.first.queens() == queens).unwrap();
        let board = vec![(1 << size) - 1; size];
        let tally = |backend, join| {
            let mut team = TeamCounter::new(backend, &unit, unit.teams().first, join);
            team.move_to(unit.row_sets[0].teams.first, &mut Workshop::new(backend, &board));
            team.tally.cells
        };
        let dense = tally(Backend::best(), Join::Dense);
        assert!(unit.columns.even.sets.len() > 256, "n = {size}");
        for backend in Backend::available() {
            assert!(tally(backend, Join::Banded) == dense, "n = {size}, {}", backend.name());
        }
        largest = dense.into_iter().fold(largest, u32::max);
    }
    assert!(largest > 256, "{largest}");
}

/// Each row set is tallied for the columns of its largest cells, with all their rotations. Its odd
/// rows are then moved to the bottom, so that a kept class is used in another place.
fn check_sampled_tallies(size: usize, random: &mut Random) {
    let board = vec![(1 << size) - 1; size];
    let mut largest = 0;
    let sampled = row_sets(size, random);
    // The twin takes minutes over a crowded team of the largest boards.
    for &rows in if size <= 26 { &sampled[1..] } else { &sampled[2..] } {
        let team_on = |rows: u32| TeamRows { rows, colour: Colour::Light };
        let sets = ByParity::from_fn(|parity| {
            let width = parity.width(size);
            let fullest = fullest_columns(size, team_on(rows).class(parity), 1)[0];
            let images = rotations(fullest, width).flat_map(|set| [set, reversed(set, width)]);
            BTreeSet::from_iter(images).into_iter().collect::<Vec<u32>>()
        });
        let columns = ByParity::from_fn(|parity| Columns {
            sets: &sets[parity],
            lesser: 0,
            width: parity.width(size),
        });
        let unit = Unit { size, columns, row_sets: Vec::new() };
        let ByParity { even, odd } = halves(rows);
        let moved = woven(ByParity { even, odd: odd << (size / 2 - 1 - odd.ilog2() as usize) });
        let mut expected = BTreeMap::new();
        for (backend, join) in ways() {
            let mut workshop = Workshop::new(backend, &board);
            let mut team = TeamCounter::new(backend, &unit, unit.teams().first, join);
            for rows in [rows, moved] {
                team.move_to(team_on(rows), &mut workshop);
                let cells = 0..sets.even.len() * sets.odd.len();
                let fullest = cells.clone().max_by_key(|&cell| team.tally.cells[cell]);
                for cell in cells.step_by(17).chain(fullest) {
                    let (even, odd) = (cell / sets.odd.len(), cell % sets.odd.len());
                    if unit.row_weight(even) > 0 {
                        let columns = woven(ByParity { even: sets.even[even], odd: sets.odd[odd] });
                        let twin = *expected
                            .entry((rows, cell))
                            .or_insert_with(|| twin::placements(Colour::Light, rows, columns));
                        assert_eq!(
                            u128::from(team.tally.cells[cell]),
                            twin,
                            "n = {size}, rows {rows:b}, {join:?}, {}",
                            backend.name()
                        );
                        largest = largest.max(twin);
                    }
                }
            }
        }
    }
    assert!(largest > 200, "{size}: {largest}");
}

#[test]
fn sampled_tallies_agree_with_the_twin() {
    let mut random = Random::new();
    (22..=30).for_each(|size| check_sampled_tallies(size, &mut random));
}

/// Each unit's strands, and the columns counted.
fn fingerprint(size: usize) -> u32 {
    let plan = Plan::new(size).unwrap();
    folded(plan.units.iter().flat_map(|&unit| {
        let strands = plan
            .strands
            .of(unit)
            .into_iter()
            .flat_map(|strand| [strand.row_sets, vec![strand.weight]].concat());
        let columns = plan
            .shapes
            .columns_for(unit)
            .map(|columns| folded(columns.sets.iter().copied()) ^ columns.lesser as u32);
        strands.chain([columns.even, columns.odd])
    }))
}

/// A record of the release that brought this split.
#[test]
fn the_units_of_every_size_never_change() {
    assert_eq!(
        (super::SMALLEST..=26).map(fingerprint).collect::<Vec<u32>>(),
        [
            2495361049, 37504642, 2248815282, 873769634, 1099370554, 3164038955, 2392806234,
            2249956450, 569411129, 3435697072, 1558120639, 3886075991, 4284597974, 292448163,
            3477442012, 1351309494, 4167242198, 359529403, 3765819941, 3847380941, 2375255549,
            2323426618, 4198629687
        ]
    );
}

/// A record of the release that brought these sizes.
#[test]
fn the_units_of_the_largest_sizes_never_change() {
    assert_eq!([27, 28, 29, 30].map(fingerprint), [1110737459, 958760119, 1542384344, 888417193]);
}

/// The figures are from an earlier program for a GPU, which shares only the plan with this one.
#[test]
#[ignore = "takes minutes; run with --release"]
fn units_of_27_and_28_have_their_known_counts() {
    for (size, units, number, count) in
        [(27, 56_581, 56_000, 816_620_960), (28, 27_198, 26_898, 4_221_881_240_672)]
    {
        let plan = Plan::new(size).unwrap();
        assert_eq!(plan.units(), units);
        assert_eq!(count_unit(Backend::best(), &plan.unit(number).unwrap()), count, "n = {size}");
    }
}
