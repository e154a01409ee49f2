//! This split at sizes that nothing can count whole in a test.

use super::ColourPlan;
use super::tally::{Columns, Tally};
use crate::count::classes::Classes;
use crate::count::samples::{folded, fullest_columns, row_sets};
use crate::count::sets::{halves, woven};
use crate::count::twin;
use crate::random::Random;
use crate::vector::Backend;

/// The light columns of one parity that are sampled: those of the largest cells, and random ones.
fn column_sets(size: usize, parity: usize, light: [u32; 2], random: &mut Random) -> Vec<u32> {
    let (widths, other) = ([(size + 1) / 2, size / 2], 1 - parity);
    let dark = fullest_columns(size, [other, parity], light[other] ^ ((1 << widths[other]) - 1), 3);
    let mut sets = fullest_columns(size, [parity; 2], light[parity], 3);
    sets.extend(dark.iter().map(|set| set ^ ((1 << widths[parity]) - 1)));
    let by_chance = std::iter::repeat_with(|| random.word() >> (32 - widths[parity]));
    sets.extend(by_chance.filter(|set| set.count_ones() == light[parity].count_ones()).take(4));
    sets.sort_unstable();
    sets.dedup();
    sets
}

#[test]
fn sampled_row_sets_agree_with_the_twin() {
    let mut random = Random::new();
    for size in 22..=26 {
        let (board, mut found) = (vec![(1 << size) - 1; size], 0);
        let widths = [(size + 1) / 2, size / 2];
        for rows in row_sets(size, &mut random) {
            let light = halves(rows);
            let sets = [0, 1].map(|p| column_sets(size, p, light, &mut random));
            let cells =
                sets[0].iter().flat_map(|&even| sets[1].iter().map(move |&odd| woven([even, odd])));
            let expected = twin::solutions(size, rows, cells);
            for backend in Backend::available() {
                let mut classes = Classes::new(backend, &board);
                let mut class = |row_parity: usize, p: usize| {
                    let swap =
                        |side: usize| if row_parity == p { 0 } else { (1 << widths[side]) - 1 };
                    let rank_of =
                        |columns: u32| sets[p].iter().position(|&set| set == columns ^ swap(p));
                    classes.list([row_parity, p], light[row_parity] ^ swap(row_parity), rank_of)
                };
                let all = [class(0, 0), class(1, 1), class(1, 0), class(0, 1)];
                // Every cell gets the greatest weight, 4.
                let columns = [0, 1].map(|p| Columns {
                    weights: vec![2 - p as u32; sets[p].len()],
                    lesser: sets[p].len(),
                });
                let counted = Tally::new(backend)
                    .solutions([[&all[0], &all[1]], [&all[2], &all[3]]], &columns);
                assert_eq!(counted, 4 * expected, "n = {size}, rows {rows:b}, {}", backend.name());
            }
            found += expected;
        }
        assert!(found > 10_000, "{size}: {found}");
    }
}

/// A record of the first release: each unit's row sets, with their weights and their columns.
#[test]
fn the_units_of_every_size_are_those_of_the_first_release() {
    let fingerprint = |size: usize| {
        let plan = ColourPlan::new(vec![(1 << size) - 1; size]);
        let sets = plan.tiles.iter().flat_map(|tile| plan.row_sets(tile).map(Some).chain([None]));
        let facts = sets.flat_map(|set| {
            set.map_or([0; 4], |set| {
                [set[0], set[1], plan.weight(set) as u32, plan.greatest_shape(set)]
            })
        });
        let shapes =
            plan.lines.iter().flat_map(|lines| lines.sets.iter().map(move |&set| lines.shape(set)));
        folded(facts.chain(shapes))
    };
    assert_eq!(
        (0..=26).map(fingerprint).collect::<Vec<u32>>(),
        [
            1309195249, 3656267171, 0, 491365090, 3829739191, 2713766398, 3046399239, 941121410,
            177476192, 912025208, 4106678889, 1598781003, 1781792983, 4240472487, 282506595,
            94965853, 2084777969, 4195500000, 1522838372, 2267308965, 2661452110, 360043813,
            946564383, 1890966674, 2032634602, 976548422, 209790040
        ]
    );
}
