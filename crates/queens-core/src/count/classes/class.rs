//! The placements of one parity class on given rows, grouped by their set of columns.

use super::groups::{Group, Groups, LAYERS, PADDING};
use super::placements::{Place, Placements, Row};
use crate::board::bits;
use crate::join;
use crate::vector::Backend;

pub(crate) struct Class {
    pub(crate) queens: usize,
    /// Columns of this parity, and at least 1.
    pub(crate) width: usize,
    /// The two diagonals of each square, row by row, each as a bit of its half of a key.
    pub(crate) squares: Vec<[u8; 2]>,
    pub(crate) list: Groups,
}

impl Class {
    pub(crate) fn bytes(&self) -> usize {
        8 * self.list.keys.capacity() + 2 * self.list.probes.capacity()
    }
}

/// A key bit that no square has. Only padding clashes with the empty placement's stand-in row.
pub(super) const PADDING_BIT: u8 = 31;

/// Makes the classes of one board, reusing its working memory.
pub(crate) struct Classes<'a> {
    backend: Backend,
    board: &'a [u32],
    found: Placements,
    spare: Placements,
    pair_numbers: Vec<[u8; 8]>,
}

impl<'a> Classes<'a> {
    pub(crate) fn new(backend: Backend, board: &'a [u32]) -> Classes<'a> {
        let (found, spare) = Default::default();
        Classes { backend, board, found, spare, pair_numbers: Vec::new() }
    }

    /// Lists the placements on the rows `own`. `rank_of` names a column set, or drops it.
    pub(crate) fn list(
        &mut self,
        [row_parity, column_parity]: [usize; 2],
        own: u32,
        rank_of: impl Fn(u32) -> Option<usize>,
    ) -> Class {
        let size = self.board.len();
        let columns = (column_parity..size).step_by(2);
        let width = columns.len().max(1);
        let (mut rows, mut squares) = (Vec::new(), Vec::new());
        for row in bits(own.into()).map(|line| 2 * line + row_parity) {
            let diagonals = self.diagonals(row, column_parity);
            let mut open = 0;
            for (index, column) in columns.clone().enumerate() {
                open |= (self.board[row] >> column & 1) << index;
                squares.push(diagonals.map(|bit| (bit + index) as u8));
            }
            rows.push(Row { open, diagonals: diagonals.map(|bit| bit as u32) });
        }
        squares.resize(squares.len().max(width), [PADDING_BIT; 2]);
        self.backend.run(Place { rows: &rows, found: &mut self.found, spare: &mut self.spare });
        let list = self.grouped(width, join::lookups_for(rows.len()), rank_of);
        Class { queens: rows.len(), width, squares, list }
    }

    /// The two diagonals of a row's first column of this parity, each as a bit of its half of a key.
    fn diagonals(&self, row: usize, column_parity: usize) -> [usize; 2] {
        [(row + column_parity) / 2, (self.board.len() - 1 - row + column_parity) / 2]
    }

    /// The diagonals of the first square of the class on the rows `own`, if it has any.
    pub(crate) fn corner(
        &self,
        [row_parity, column_parity]: [usize; 2],
        own: u32,
    ) -> Option<[u8; 2]> {
        let row = 2 * bits(own.into()).next()? + row_parity;
        Some(self.diagonals(row, column_parity).map(|bit| bit as u8))
    }

    /// A counting sort of the placements found, by column set.
    fn grouped(
        &mut self,
        width: usize,
        lookups: usize,
        rank_of: impl Fn(u32) -> Option<usize>,
    ) -> Groups {
        let Classes { found, pair_numbers, .. } = self;
        let mut cursors = vec![0u32; 1 << width];
        for &set in found.columns() {
            cursors[set as usize] += 1;
        }
        let (mut kept, mut dropped, mut longest_dropped) = (Vec::new(), Vec::new(), 0);
        for (set, &len) in cursors.iter().enumerate().filter(|(_, len)| **len > 0) {
            match rank_of(set as u32) {
                Some(rank) => kept.push((set, Group { rank, start: 0, len: len as usize })),
                None => {
                    dropped.push(set);
                    longest_dropped = longest_dropped.max(len as usize);
                }
            }
        }
        kept.sort_unstable_by_key(|(_, group)| std::cmp::Reverse(group.len));
        let mut end = 0;
        for (set, group) in &mut kept {
            (group.start, cursors[*set]) = (end, end as u32);
            end += group.padded_len();
        }
        // Dropped placements overwrite each other past the end, which saves a branch on each.
        dropped.iter().for_each(|&set| cursors[set] = end as u32);
        let mut keys = vec![PADDING; end + longest_dropped];
        pair_numbers.resize(pair_numbers.len().max(keys.len()), [0; 8]);
        for ((&set, key), path) in found.columns().iter().zip(found.keys()).zip(found.paths()) {
            let at = cursors[set as usize] as usize;
            cursors[set as usize] += 1;
            (keys[at], pair_numbers[at]) = (key, join::pair_numbers(path, width));
        }
        keys.truncate(end);
        let groups: Vec<Group> = kept.iter().map(|&(_, group)| group).collect();
        // Each write is eight wide, and the next one covers its excess.
        let mut probes = vec![0; end * lookups + 8];
        for &Group { start, len, .. } in &groups {
            for (at, pairs) in (start..).zip(&pair_numbers[start..start + len]) {
                probes[at * lookups..][..8].copy_from_slice(&join::probe_for(pairs, width, LAYERS));
            }
            probes[(start + len) * lookups..][..8].fill(0);
        }
        Groups { groups, keys, probes, lookups }
    }
}

/// The size of a class on an open board, as if each two of its queens clashed independently.
///
/// **Frozen:** it orders the units of both splits by colour.
pub(crate) fn likely_placements(rows: u32, width: usize) -> f64 {
    let mut placements = 1.0;
    for (queen, row) in bits(rows.into()).enumerate() {
        placements *= width.saturating_sub(queen) as f64;
        for above in bits(rows.into()).take(queen) {
            let clashing = 2 * width.saturating_sub(row - above);
            placements *= 1.0 - clashing as f64 / (width * width.saturating_sub(1)).max(1) as f64;
        }
    }
    placements
}
