//! Lists the placements of a class, grouped by their set of columns.

use super::class::{Class, ClassRows, Diagonals, PADDING_BIT};
use super::groups::{Group, Groups, LAYERS, PADDING};
use super::placements::{Place, Placements, Row};
use crate::join;
use crate::vector::Backend;

/// Makes the classes of one board, reusing its working memory.
pub(crate) struct Lister<'a> {
    backend: Backend,
    board: &'a [u32],
    found: Placements,
    spare: Placements,
    pair_numbers: Vec<[u8; 8]>,
}

impl<'a> Lister<'a> {
    pub(crate) fn new(backend: Backend, board: &'a [u32]) -> Lister<'a> {
        Lister {
            backend,
            board,
            found: Placements::default(),
            spare: Placements::default(),
            pair_numbers: Vec::new(),
        }
    }

    /// `rank_of` gives the rank of a set of the class's columns, or drops its placements.
    pub(crate) fn list(
        &mut self,
        class: ClassRows,
        rank_of: impl Fn(u32) -> Option<usize>,
    ) -> Class {
        let size = self.board.len();
        let columns = class.column_parity.width(size);
        let mut rows = Vec::new();
        let mut squares = Vec::new();
        for (row, first) in class.rows().zip(class.first_diagonals(size)) {
            let mut open = 0;
            for index in 0..columns {
                open |= (self.board[row] >> class.column_parity.line(index) & 1) << index;
                squares.push(Diagonals {
                    sum: first.sum + index as u8,
                    difference: first.difference + index as u8,
                });
            }
            rows.push(Row { open, first });
        }
        let width = columns.max(1);
        squares.resize(
            squares.len().max(width),
            Diagonals { sum: PADDING_BIT, difference: PADDING_BIT },
        );
        self.backend.run(Place { rows: &rows, found: &mut self.found, spare: &mut self.spare });
        let list = self.grouped(width, join::lookups_for(rows.len()), rank_of);
        Class { queens: rows.len(), width, squares, list }
    }

    /// A counting sort of the placements found, by column set.
    fn grouped(
        &mut self,
        width: usize,
        lookups: usize,
        rank_of: impl Fn(u32) -> Option<usize>,
    ) -> Groups {
        let Lister { found, pair_numbers, .. } = self;
        // By column set: first how many placements have it, and then where the next one goes.
        let mut cursors = vec![0usize; 1 << width];
        for &set in found.columns() {
            cursors[set as usize] += 1;
        }
        let mut kept = Vec::new();
        let mut dropped = Vec::new();
        let mut longest_dropped = 0;
        for (set, &len) in cursors.iter().enumerate().filter(|(_, len)| **len > 0) {
            match rank_of(set as u32) {
                Some(rank) => kept.push((set, Group { rank, start: 0, len })),
                None => {
                    dropped.push(set);
                    longest_dropped = longest_dropped.max(len);
                }
            }
        }
        kept.sort_unstable_by_key(|(_, group)| std::cmp::Reverse(group.len));
        let mut end = 0;
        for (set, group) in &mut kept {
            group.start = end;
            cursors[*set] = end;
            end += group.padded_len();
        }
        // Dropped placements overwrite each other past the end, which saves a branch on each.
        dropped.iter().for_each(|&set| cursors[set] = end);
        let mut keys = vec![PADDING; end + longest_dropped];
        pair_numbers.resize(pair_numbers.len().max(keys.len()), [0; 8]);
        for ((&set, key), path) in found.columns().iter().zip(found.keys()).zip(found.paths()) {
            let place = cursors[set as usize];
            cursors[set as usize] += 1;
            keys[place] = key;
            pair_numbers[place] = join::pair_numbers(path, width);
        }
        keys.truncate(end);
        let groups: Vec<Group> = kept.iter().map(|&(_, group)| group).collect();
        // Each write is eight wide, and the next one covers its excess.
        let mut probes = vec![0; end * lookups + 8];
        for &Group { start, len, .. } in &groups {
            for (place, pairs) in (start..).zip(&pair_numbers[start..start + len]) {
                probes[place * lookups..][..8]
                    .copy_from_slice(&join::probe_for(pairs, width, LAYERS));
            }
            probes[(start + len) * lookups..][..8].fill(0);
        }
        Groups { groups, keys, probes, lookups }
    }
}
