//! The queens of one colour, followed from row set to row set.
//!
//! Its class on even columns supplies the probes, and its class on odd columns is laid.

use super::columns::Counted;
use super::kept::{Kept, Spot, pattern_of};
use super::patches::{self, Patch};
use crate::count::bounds::factorial;
use crate::count::classes::{
    Class, Classes, Group, Joiner, Laid, Offsets, Probing, RANKS, Sheaf, Sieve, Sifting, Wanted,
};
use crate::count::sets::halves;
use std::cell::Cell;
use std::convert::TryInto;

/// A cell is at most the product of two groups' sizes. Up to eight queens, their factorial keeps a
/// group within this. For more, a test lists every class that is used, and each is checked when listed.
pub(super) const LARGEST_GROUP: usize = 65_535;
const _: () = assert!(
    factorial(8) <= LARGEST_GROUP as u128 && (LARGEST_GROUP as u64).pow(2) <= u32::MAX as u64
);

/// Which join makes a team's tallies. Both give the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Join {
    Dense,
    Sparse,
}

impl Join {
    /// By measurement: few pairs fit once a team has over three fifths of the queens, and from
    /// n = 18 its classes are long enough for their sheaves to share diagonals.
    pub(super) fn quickest(size: usize, queens: usize) -> Join {
        if size >= 18 && 5 * queens > 3 * size { Join::Sparse } else { Join::Dense }
    }
}

/// The team's probing and laid classes, each with a part for every patch.
enum Ready {
    Dense(Kept<(Class, Vec<Vec<Group>>)>, Kept<Vec<Laid>>),
    Sparse(Kept<(Class, Vec<Sieve>)>, Kept<Vec<Vec<Sheaf>>>),
}

pub(super) struct Team {
    /// By parity and the team's own columns: the rank, if they are counted.
    ranks: [Vec<Option<u16>>; 2],
    patches: Vec<Patch>,
    ready: Ready,
    /// The rows of the tally, moved to the top, and whether the first has an even column.
    tallied: Option<(u32, bool)>,
    /// The team's placements, with a row for each rank of even columns and a cell for each of odd.
    pub(super) tally: Vec<u32>,
    row_len: usize,
}

impl Team {
    /// The second team has the columns that the first leaves.
    pub(super) fn new(columns: &[Counted<'_>; 2], is_first: bool, join: Join) -> Team {
        let mut ranks = columns.map(|counted| vec![None; 1 << counted.width]);
        let sets: [Vec<u32>; 2] = columns.map(|counted| {
            let swap = if is_first { 0 } else { (1 << counted.width) - 1 };
            counted.sets.iter().map(|set| set ^ swap).collect()
        });
        for (ranks, sets) in ranks.iter_mut().zip(&sets) {
            sets.iter().zip(0..).for_each(|(&set, rank)| ranks[set as usize] = Some(rank));
        }
        Team {
            patches: patches::of(columns, &sets, &ranks),
            ranks,
            ready: match join {
                Join::Dense => Ready::Dense(Kept::new(), Kept::new()),
                Join::Sparse => Ready::Sparse(Kept::new(), Kept::new()),
            },
            tallied: None,
            tally: vec![0; sets[0].len() * sets[1].len() + RANKS],
            row_len: sets[1].len(),
        }
    }

    /// Makes the tally that of these rows. It already is, if the queens have only moved together.
    pub(super) fn move_to(
        &mut self,
        rows: u32,
        is_light: bool,
        lister: &mut Classes<'_>,
        joiner: &mut Joiner,
    ) {
        let tallied = Some((pattern_of(rows), (rows.trailing_zeros() % 2 == 0) == is_light));
        if std::mem::replace(&mut self.tallied, tallied) == tallied {
            return;
        }
        let Team { ranks, patches, ready, tally, row_len, .. } = self;
        let parities =
            [0, 1].map(|column_parity| [column_parity ^ usize::from(!is_light), column_parity]);
        let own = parities.map(|parities| halves(rows)[parities[0]]);
        let spots =
            [0, 1].map(|p| Spot { rows: own[p], corner: lister.corner(parities[p], own[p]) });
        let mut list = |p: usize| {
            let is_joined = |rank: &usize| patches.iter().any(|patch| patch.joined[p][*rank]);
            let class = lister.list(parities[p], own[p], |set| {
                ranks[p][set as usize].map(usize::from).filter(is_joined)
            });
            assert!(class.list.groups.iter().all(|group| group.len <= LARGEST_GROUP));
            let groups: Vec<Vec<Group>> = patches
                .iter()
                .map(|patch| class.list.gather(|rank| patch.joined[p][rank]))
                .collect();
            (class, groups)
        };
        let cells = tally.len() - RANKS;
        tally[..cells].fill(0);
        match ready {
            Ready::Dense(probing, laid) => {
                let ((class, groups), probing_moved) = probing.at(spots[0], || {
                    let (class, groups) = list(0);
                    (class.bytes(), (class, groups))
                });
                let (laid, laid_moved) = laid.at(spots[1], || {
                    let laid = by_patch(&list(1), |wanted| joiner.lay(wanted));
                    (laid.iter().map(Laid::bytes).sum(), laid)
                });
                let offsets = Offsets::between(probing_moved, laid_moved);
                for ((patch, groups), laid) in patches.iter().zip(groups).zip(laid) {
                    let wanted = Wanted { list: &class.list, groups };
                    joiner.join(Probing { class, wanted, offsets }, laid, &mut |counts| {
                        counts.each(tally, *row_len, |cell, count| *cell += count)
                    });
                    copy(&patch.copied, tally, *row_len);
                }
            }
            Ready::Sparse(probing, laid) => {
                let ((class, sieves), probing_moved) = probing.at(spots[0], || {
                    let listed = list(0);
                    let sieves = by_patch(&listed, |wanted| joiner.sieve(wanted));
                    let squares_only = Class { list: Default::default(), ..listed.0 };
                    (sieves.iter().map(Sieve::bytes).sum(), (squares_only, sieves))
                });
                let (laid, laid_moved) = laid.at(spots[1], || {
                    let laid = by_patch(&list(1), |wanted| joiner.bind(wanted));
                    (laid.iter().map(|sheaves| std::mem::size_of_val(&sheaves[..])).sum(), laid)
                });
                let offsets = Offsets::between(probing_moved, laid_moved);
                for ((patch, sieve), sheaves) in patches.iter().zip(sieves).zip(laid) {
                    joiner.sift(Sifting { class, sieve, sheaves, offsets }, tally, *row_len);
                    copy(&patch.copied, tally, *row_len);
                }
            }
        }
    }
}

fn by_patch<T>(
    (class, groups): &(Class, Vec<Vec<Group>>),
    make: impl FnMut(Wanted<'_>) -> T,
) -> Vec<T> {
    groups.iter().map(|groups| Wanted { list: &class.list, groups }).map(make).collect()
}

fn copy([rows, columns]: &[Vec<[u16; 2]>; 2], tally: &mut [u32], row_len: usize) {
    let cells = Cell::from_mut(tally).as_slice_of_cells();
    let row = |rank: u16| -> &[Cell<u32>; RANKS] {
        cells[usize::from(rank) * row_len..][..RANKS].try_into().expect("a row")
    };
    for two in rows.chunks(2) {
        // Two rows share each look-up of the columns. A lone last row is copied twice.
        let ([to, from], [next_to, next_from]) = (two[0].map(row), two[two.len() - 1].map(row));
        for [column, source] in
            columns.iter().map(|ranks| ranks.map(|rank| usize::from(rank) % RANKS))
        {
            to[column].set(from[source].get());
            next_to[column].set(next_from[source].get());
        }
    }
}
