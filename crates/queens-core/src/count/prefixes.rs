//! Counting by the vector search, whole or cut into units by the queens on the first rows.

use crate::board::bits;
use crate::search::{Attacks, BATCH, CountingSearch};
use crate::symmetry::is_mirrored;
use crate::vector::Backend;

// Frozen: these two numbers and `prefixes` define `Split::Prefixes1`.
const ENOUGH_PREFIXES: usize = 1 << 13;
const PREFIXES_PER_UNIT: usize = 32;

pub(super) fn count_whole(backend: Backend, rows: &[u32]) -> u128 {
    let (depth, roots) = prefixes(rows, 2);
    roots.iter().map(|(weight, roots)| weight * completions(backend, &rows[depth..], roots)).sum()
}

fn completions(backend: Backend, rows: &[u32], roots: &[Attacks]) -> u128 {
    if rows.is_empty() || roots.is_empty() {
        return roots.len() as u128;
    }
    let mut search = CountingSearch::new(backend, rows);
    roots.chunks(BATCH).for_each(|batch| search.complete(batch));
    search.found
}

/// Placements in lexicographic order, in two lists, each with the number that a member stands for.
type Weighted = [(u128, Vec<Attacks>); 2];

/// The placements on the fewest first rows that have `enough` of them, and that number of rows.
/// On a mirrored board, a first queen in the left half stands for its mirror image too.
fn prefixes(rows: &[u32], enough: usize) -> (usize, Weighted) {
    let mut lists = [(1, vec![Attacks::default()]), (2, vec![Attacks::default()])];
    let left = if is_mirrored(rows) { (1 << (rows.len() / 2)) - 1 } else { 0 };
    let first_row = [!(left | left << ((rows.len() + 1) / 2)), left];
    if rows.is_empty() {
        lists[1].1.clear();
    }
    for (depth, &row) in rows.iter().enumerate() {
        for ((_, list), &first_row) in lists.iter_mut().zip(&first_row) {
            let row = if depth == 0 { row & first_row } else { row };
            let children =
                |above: Attacks| bits(above.free_in(row).into()).map(move |c| above.after(1 << c));
            *list = list.iter().copied().flat_map(children).collect();
        }
        if lists[0].1.len() + lists[1].1.len() >= enough {
            return (depth + 1, lists);
        }
    }
    (rows.len(), lists)
}

/// Unit u of U takes prefixes u, u + U, u + 2U and so on, which evens out their sizes.
pub(crate) struct PrefixPlan {
    rows_left: Vec<u32>,
    roots: Weighted,
}

impl PrefixPlan {
    pub(super) fn new(rows: Vec<u32>) -> PrefixPlan {
        let (depth, roots) = prefixes(&rows, ENOUGH_PREFIXES);
        PrefixPlan { rows_left: rows[depth..].to_vec(), roots }
    }

    pub(crate) fn units(&self) -> usize {
        1 + (self.roots[0].1.len() + self.roots[1].1.len()) / PREFIXES_PER_UNIT
    }

    pub(crate) fn run_unit(&self, backend: Backend, unit: usize) -> u128 {
        let share = |(weight, roots): &(u128, Vec<Attacks>)| {
            let own: Vec<Attacks> =
                roots.iter().copied().skip(unit).step_by(self.units()).collect();
            weight * completions(backend, &self.rows_left, &own)
        };
        self.roots.iter().map(share).sum()
    }
}
