//! Which cells of a team's tally need a join.
//!
//! Queens that are mirrored, or all moved two columns, keep their clashes. So a cell is the same as
//! that of its column set's mirror image or shift, and only some need working out. A join gives a
//! *patch* of cells: some sets of even columns by some sets of odd ones.
//!
//! On an even board, three patches hold about 9/16 of the cells, and the rest are copies:
//!
//! ```text
//!                          | has the last column:           | lacks the last column
//!                          | and the second | not the second |
//!   has the first column   |   patch 1      |   patch 1      |  half in patch 2,
//!   lacks the first column | half in patch 3|   shifted left |  half mirrored
//! ```

use super::columns::Counted;
use crate::symmetry::reversed;

/// Index 0 is for even columns and 1 for odd ones, throughout.
pub(super) struct Patch {
    /// By rank: whether the set is in the patch.
    pub(super) joined: [Vec<bool>; 2],
    /// The block of cells to copy once it is joined: ranks, each with the rank that it is copied from.
    pub(super) copied: [Vec<[u16; 2]>; 2],
}

/// Whether a set is in a patch.
type Test<'a> = &'a dyn Fn(u32) -> bool;

/// For a set that is copied, its source.
type Source<'a> = &'a dyn Fn(u32) -> Option<u32>;

/// `sets` holds a team's own columns by rank, and `ranks` undoes that.
pub(super) fn of(
    columns: &[Counted<'_>; 2],
    sets: &[Vec<u32>; 2],
    ranks: &[Vec<Option<u16>>; 2],
) -> Vec<Patch> {
    let patch = |joined: [Test<'_>; 2], copied: [Source<'_>; 2]| Patch {
        joined: [0, 1].map(|p| sets[p].iter().map(|&set| joined[p](set)).collect()),
        copied: [0, 1].map(|p| {
            let with_source =
                |&set: &u32| Some([ranks[p][set as usize]?, ranks[p][copied[p](set)? as usize]?]);
            sets[p].iter().filter_map(with_source).collect()
        }),
    };
    let (width, none) = (columns[0].width, |_: u32| None);
    let mirror = |set: u32| reversed(set, width);
    if columns[1].width < width {
        // On an odd board both teams are mirrored at once, so the mirror images are not even copied.
        let stands_for_both = |set: u32| {
            ranks[0][set as usize].is_some_and(|rank| columns[0].mirror_weight(rank.into()) > 0)
        };
        return vec![patch([&stands_for_both, &|_| true], [&none, &none])];
    }
    let has_first = |even: u32| even & 1 == 1;
    let has_last = |odd: u32| odd >> (width - 1) == 1;
    let has_ends = |odd: u32| has_last(odd) && odd & 1 == 1;
    vec![
        patch([&has_first, &has_last], [&none, &none]),
        // Mirrored within all columns but the last.
        patch(
            [&|even| even <= mirror(even), &|odd| !has_last(odd)],
            [&|even| (even > mirror(even)).then(|| mirror(even)), &|odd| {
                (!has_last(odd)).then(|| mirror(odd) >> 1)
            }],
        ),
        // Mirrored within all columns but the first.
        patch(
            [&|even| !has_first(even), &|odd| has_ends(odd) && odd <= mirror(odd)],
            [&|even| (!has_first(even)).then(|| mirror(even) << 1), &|odd| {
                (has_ends(odd) && odd > mirror(odd)).then(|| mirror(odd))
            }],
        ),
        patch(
            [&|_| false, &|_| false],
            [&|even| (!has_first(even)).then_some(even >> 1), &|odd| {
                (has_last(odd) && !has_ends(odd)).then_some(odd >> 1)
            }],
        ),
    ]
}
