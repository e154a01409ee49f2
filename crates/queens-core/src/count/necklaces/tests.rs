//! The necklace split by each join, and at sizes that nothing can count whole in a test.

use super::NecklacePlan;
use super::columns::Counted;
use super::team::{Join, LARGEST_GROUP, Team};
use crate::count::classes::{Classes, Joiner};
use crate::count::samples::{folded, fullest_columns, row_sets};
use crate::count::sets::{halves, rotations, woven};
use crate::count::{MAX_COUNT, twin};
use crate::random::Random;
use crate::symmetry::reversed;
use crate::vector::Backend;
use std::collections::{BTreeMap, BTreeSet};

fn ways() -> impl Iterator<Item = (Backend, Join)> {
    Backend::available()
        .into_iter()
        .flat_map(|backend| [Join::Dense, Join::Sparse].map(|join| (backend, join)))
}

#[test]
fn either_join_alone_gives_the_published_counts() {
    let a000170 = [2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596];
    for (size, published) in (super::SMALLEST..).zip(a000170) {
        let plan = NecklacePlan::new(size);
        for (backend, join) in ways() {
            let units = (0..plan.units()).map(|unit| plan.run_unit_by(backend, unit, |_| join));
            assert_eq!(units.sum::<u128>(), published, "n = {size}, {join:?}, {}", backend.name());
        }
    }
}

/// The cheapest units that a real count gives to the sparse join, until three have had solutions.
#[test]
fn the_joins_agree_on_crowded_teams() {
    for size in 18..=21 {
        let plan = NecklacePlan::new(size);
        let is_crowded = |&unit: &usize| {
            let queens = plan.units[unit].map(u32::count_ones).iter().sum::<u32>() as usize;
            Join::quickest(size, queens.max(size - queens)) == Join::Sparse
        };
        let has_solutions = |&unit: &usize| {
            let dense = plan.run_unit_by(Backend::best(), unit, |_| Join::Dense);
            for backend in Backend::available() {
                assert_eq!(
                    plan.run_unit(backend, unit),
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

/// Each row set is tallied for the columns of its largest cells, with all their turns. Its odd rows are
/// then moved to the bottom, so that a kept class is used in another place.
#[test]
fn sampled_tallies_agree_with_the_twin() {
    let mut random = Random::new();
    for size in 22..=26 {
        let (board, widths, mut largest) =
            (vec![(1 << size) - 1; size], [(size + 1) / 2, size / 2], 0);
        for rows in &row_sets(size, &mut random)[1..] {
            let sets = [0, 1].map(|p| {
                let fullest = fullest_columns(size, [p; 2], halves(*rows)[p], 1)[0];
                let turns =
                    rotations(fullest, widths[p]).flat_map(|set| [set, reversed(set, widths[p])]);
                BTreeSet::from_iter(turns).into_iter().collect::<Vec<u32>>()
            });
            let columns = [0, 1].map(|p| Counted { sets: &sets[p], lesser: 0, width: widths[p] });
            let [even, odd] = halves(*rows);
            let moved = woven([
                even,
                odd >> odd.trailing_zeros()
                    << (widths[1] - 1 - (odd >> odd.trailing_zeros()).ilog2() as usize),
            ]);
            let mut expected = BTreeMap::new();
            for (backend, join) in ways() {
                let (mut lister, mut joiner) =
                    (Classes::new(backend, &board), Joiner::new(backend));
                let mut team = Team::new(&columns, true, join);
                for rows in [*rows, moved] {
                    team.move_to(rows, true, &mut lister, &mut joiner);
                    let cells = 0..sets[0].len() * sets[1].len();
                    let fullest = cells.clone().max_by_key(|&cell| team.tally[cell]);
                    for cell in cells.step_by(17).chain(fullest) {
                        let (even, odd) = (cell / sets[1].len(), cell % sets[1].len());
                        if size % 2 == 0 || columns[0].mirror_weight(even) > 0 {
                            let columns = woven([sets[0][even], sets[1][odd]]);
                            let twin = expected
                                .entry((rows, cell))
                                .or_insert_with(|| twin::placements(twin::LIGHT, rows, columns));
                            assert_eq!(
                                u128::from(team.tally[cell]),
                                *twin,
                                "n = {size}, rows {rows:b}, {join:?}, {}",
                                backend.name()
                            );
                            largest = largest.max(*twin);
                        }
                    }
                }
            }
        }
        assert!(largest > 200, "{size}: {largest}");
    }
}

/// A record of the release that brought this split: each unit's strands, and the columns counted.
#[test]
fn the_units_of_every_size_never_change() {
    let fingerprint = |size: usize| {
        let plan = NecklacePlan::new(size);
        folded(plan.units.iter().flat_map(|&unit| {
            let strands = plan
                .strands
                .of(unit)
                .into_iter()
                .flat_map(|strand| [strand.row_sets, vec![strand.weight]].concat());
            let columns = plan
                .kinds
                .counted(unit)
                .map(|counted| folded(counted.sets.iter().copied()) ^ counted.lesser as u32);
            strands.chain(columns)
        }))
    };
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

/// Classes of up to eight queens are within the bound by their factorial. None has more than ten, as
/// a team's two classes differ by one queen at most, and there is never room for a team of 21.
#[test]
#[ignore = "takes a minute; run with --release"]
fn no_class_of_any_size_has_too_large_a_group() {
    for size in 21..=MAX_COUNT {
        let strands = super::Strands::new(size);
        assert!(!(0..1u32 << size).any(|rows| rows.count_ones() > 20 && strands.leaves_room(rows)));
    }
    let board = vec![(1 << MAX_COUNT) - 1; MAX_COUNT];
    let mut lister = Classes::new(Backend::best(), &board);
    let patterns = (1..1u32 << (MAX_COUNT / 2)).step_by(2);
    for rows in patterns.filter(|rows| (9..=10).contains(&rows.count_ones())) {
        let class = lister.list([0, 0], rows, |_| Some(0));
        assert!(class.list.groups.iter().all(|group| group.len <= LARGEST_GROUP));
    }
}
