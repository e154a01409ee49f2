//! The placements of one parity class on given rows, grouped by their set of columns.

use super::groups::{Group, Groups, PADDING};
use crate::board::bits;
use crate::join;

pub(super) struct Class {
    pub(super) queens: usize,
    /// Columns of this parity, and at least 1.
    pub(super) width: usize,
    /// The two key bits of each square, row by row.
    pub(super) squares: Vec<[u8; 2]>,
    pub(super) list: Groups,
}

/// A key bit that no square has. Only padding clashes with the empty placement's stand-in row.
const PADDING_BIT: u8 = 31;

#[derive(Clone, Copy, Default)]
struct Partial {
    key: u64,
    /// The column of each queen, four bits each, first row lowest.
    path: u64,
    columns: u16,
    /// Columns attacked diagonally on the row to be filled next.
    rightward: u16,
    leftward: u16,
}

impl Class {
    /// Lists the placements on the rows `own`. `rank_of` names a column set, or drops it.
    pub(super) fn new(
        board: &[u32],
        [row_parity, column_parity]: [usize; 2],
        own: u32,
        rank_of: impl Fn(u32) -> Option<usize>,
    ) -> Class {
        let size = board.len();
        let columns = || (column_parity..size).step_by(2);
        let width = columns().count().max(1);
        let (mut partials, mut squares, mut previous) = (vec![Partial::default()], Vec::new(), 0);
        for (queen, line) in bits(own.into()).enumerate() {
            let row = 2 * line + row_parity;
            let (mut open, mut keys) = (0, [0; 16]);
            for (index, column) in columns().enumerate() {
                let square = [(row + column) / 2, 32 + (row + size - 1 - column) / 2];
                open |= ((board[row] >> column & 1) as u16) << index;
                keys[index] = 1 << square[0] | 1 << square[1];
                squares.push(square.map(|bit| bit as u8));
            }
            let mut longer = Vec::with_capacity(4 * partials.len());
            for above in &partials {
                let rightward = above.rightward << (line - previous);
                let leftward = above.leftward >> (line - previous);
                let free = open & !(above.columns | rightward | leftward);
                for index in bits(free.into()) {
                    longer.push(Partial {
                        key: above.key | keys[index % 16],
                        path: above.path | (index as u64) << (4 * queen),
                        columns: above.columns | 1 << index,
                        rightward: rightward | 1 << index,
                        leftward: leftward | 1 << index,
                    });
                }
            }
            partials = longer;
            previous = line;
        }
        squares.resize(squares.len().max(width), [PADDING_BIT; 2]);
        let queens = own.count_ones() as usize;
        let list = grouped(&partials, width, join::lookups_for(queens), rank_of);
        Class { queens, width, squares, list }
    }
}

/// A counting sort by column set.
fn grouped(
    placements: &[Partial],
    width: usize,
    lookups: usize,
    rank_of: impl Fn(u32) -> Option<usize>,
) -> Groups {
    let (mut cursors, mut sets) = (vec![0u32; 1 << width], Vec::new());
    for placement in placements {
        let seen = &mut cursors[usize::from(placement.columns)];
        if *seen == 0 {
            sets.push(usize::from(placement.columns));
        }
        *seen += 1;
    }
    sets.sort_unstable_by_key(|&set| std::cmp::Reverse(cursors[set]));
    let (mut groups, mut end) = (Vec::new(), 0);
    for set in sets {
        let len = std::mem::replace(&mut cursors[set], end as u32) as usize;
        let group = Group { rank: 0, start: end, len };
        groups.extend(rank_of(set as u32).map(|rank| Group { rank, ..group }));
        end += group.padded_len();
    }
    let (mut keys, mut paths) = (vec![PADDING; end], vec![0; end]);
    for placement in placements {
        let cursor = &mut cursors[usize::from(placement.columns)];
        keys[*cursor as usize] = placement.key;
        paths[*cursor as usize] = placement.path;
        *cursor += 1;
    }
    // Each write is eight wide, and the next one covers its excess.
    let mut probes = vec![0; end * lookups + 8];
    for &Group { start, len, .. } in &groups {
        for (at, &path) in (start..).zip(&paths[start..start + len]) {
            probes[at * lookups..][..8].copy_from_slice(&join::probe_for(path, width));
        }
        probes[(start + len) * lookups..][..8].fill(0);
    }
    Groups { groups, keys, probes, lookups }
}
