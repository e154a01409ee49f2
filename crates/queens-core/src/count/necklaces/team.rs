//! The queens of one colour, followed from row set to row set.
//!
//! Its class on even columns supplies the probes, and its class on odd columns is laid. Each comes
//! round again and again in a unit, higher or lower on the board, so it is made ready only once.

use super::columns::Counted;
use super::patches::{self, Patch};
use crate::count::bounds::factorial;
use crate::count::classes::{Class, Classes, Group, Joiner, Laid, Probing, RANKS, Wanted};
use crate::count::sets::halves;
use std::cell::Cell;
use std::convert::TryInto;

/// What one team's classes of one parity may take up while they wait to be used again.
const KEPT_BYTES: usize = 16 << 20;

/// A cell is at most the product of two groups' sizes. Up to eight queens, their factorial keeps a
/// group within this. For more, a test lists every class that is used, and each is checked when listed.
pub(super) const LARGEST_GROUP: usize = 65_535;
const _: () = assert!(
    factorial(8) <= LARGEST_GROUP as u128 && (LARGEST_GROUP as u64).pow(2) <= u32::MAX as u64
);

/// A class that is ready for each patch.
struct Kept<T> {
    /// Its rows, moved to the top.
    pattern: u32,
    /// The diagonals of its first square, where it was listed.
    corner: Option<[u8; 2]>,
    bytes: usize,
    ready: T,
}

pub(super) struct Team {
    /// By parity and the team's own columns: the rank, if they are counted.
    ranks: [Vec<Option<u16>>; 2],
    patches: Vec<Patch>,
    probing: Vec<Kept<(Class, Vec<Vec<Group>>)>>,
    laid: Vec<Kept<Vec<Laid>>>,
    /// The rows of the tally, moved to the top, and whether the first has an even column.
    tallied: Option<(u32, bool)>,
    /// The team's placements, with a row for each rank of even columns and a cell for each of odd.
    pub(super) tally: Vec<u32>,
    row_len: usize,
}

impl Team {
    /// The second team has the columns that the first leaves.
    pub(super) fn new(columns: &[Counted<'_>; 2], is_first: bool) -> Team {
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
            probing: Vec::new(),
            laid: Vec::new(),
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
        let Team { ranks, patches, probing, laid, tally, row_len, .. } = self;
        let parities =
            [0, 1].map(|column_parity| [column_parity ^ usize::from(!is_light), column_parity]);
        let own = parities.map(|parities| halves(rows)[parities[0]]);
        let corners = [0, 1].map(|p| lister.corner(parities[p], own[p]));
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
            (class.bytes(), (class, groups))
        };
        let probing = kept(probing, own[0], corners[0], || list(0));
        let laid = kept(laid, own[1], corners[1], || {
            let (_, (class, groups)) = list(1);
            let laid: Vec<Laid> = groups
                .iter()
                .map(|groups| joiner.lay(Wanted { list: &class.list, groups }))
                .collect();
            (laid.iter().map(Laid::bytes).sum(), laid)
        });
        let (probing_moved, laid_moved) = (probing.moved_to(corners[0]), laid.moved_to(corners[1]));
        let offsets = [0, 1].map(|half| probing_moved[half].wrapping_sub(laid_moved[half]));
        let (class, groups) = &probing.ready;
        let cells = tally.len() - RANKS;
        tally[..cells].fill(0);
        for ((patch, groups), laid) in patches.iter().zip(groups).zip(&laid.ready) {
            let probing = Probing { class, wanted: Wanted { list: &class.list, groups }, offsets };
            joiner.join(probing, laid, &mut |counts| {
                counts.each(tally, *row_len, |cell, count| *cell += count)
            });
            copy(&patch.copied, tally, *row_len);
        }
    }
}

fn pattern_of(rows: u32) -> u32 {
    rows >> (rows.trailing_zeros() % 32)
}

/// The class with these rows, wherever it was listed. `make` gives it, and its size, if none is kept.
fn kept<T>(
    all: &mut Vec<Kept<T>>,
    rows: u32,
    corner: Option<[u8; 2]>,
    make: impl FnOnce() -> (usize, T),
) -> &Kept<T> {
    let pattern = pattern_of(rows);
    let place = all.iter().position(|kept| kept.pattern == pattern).unwrap_or_else(|| {
        // The classes come round in a ring, so the newest is needed last.
        if all.iter().map(|kept| kept.bytes).sum::<usize>() > KEPT_BYTES {
            all.pop();
        }
        let (bytes, ready) = make();
        all.push(Kept { pattern, corner, bytes, ready });
        all.len() - 1
    });
    &all[place]
}

impl<T> Kept<T> {
    /// How many diagonals on it now lies from where it was listed, in each half of a key.
    fn moved_to(&self, corner: Option<[u8; 2]>) -> [u8; 2] {
        let (now, then) = (corner.unwrap_or_default(), self.corner.unwrap_or_default());
        [0, 1].map(|half| now[half].wrapping_sub(then[half]))
    }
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
