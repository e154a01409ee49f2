//! Counting by the vector search, whole or cut into units by the queens on the first rows.

use crate::board::bits;
use crate::search::{Attacks, BATCH, CountingSearch};
use crate::symmetry::is_mirrored;
use crate::vector::Backend;

// Frozen: these two numbers and `Prefixes` define `Split::Prefixes1`.
const ENOUGH_PREFIXES: usize = 1 << 13;
const PREFIXES_PER_UNIT: usize = 32;

pub(super) fn count_whole(backend: Backend, rows: &[u32]) -> u128 {
    let Prefixes { depth, single, double } = Prefixes::new(rows, 2);
    completions(backend, &rows[depth..], &single)
        + 2 * completions(backend, &rows[depth..], &double)
}

fn completions(backend: Backend, rows: &[u32], roots: &[Attacks]) -> u128 {
    if rows.is_empty() || roots.is_empty() {
        return roots.len() as u128;
    }
    let mut search = CountingSearch::new(backend, rows);
    roots.chunks(BATCH).for_each(|batch| search.complete(batch));
    search.found
}

/// The placements on the first `depth` rows, in lexicographic order.
struct Prefixes {
    depth: usize,
    single: Vec<Attacks>,
    /// On a mirrored board, a first queen in the left half stands for her mirror image too.
    double: Vec<Attacks>,
}

impl Prefixes {
    /// On the fewest first rows that have `enough` placements.
    fn new(rows: &[u32], enough: usize) -> Prefixes {
        let empty_board = vec![Attacks::default()];
        let Some(&first_row) = rows.first() else {
            return Prefixes { depth: 0, single: empty_board, double: Vec::new() };
        };
        let left_half = if is_mirrored(rows) { (1 << (rows.len() / 2)) - 1 } else { 0 };
        let right_half = left_half << ((rows.len() + 1) / 2);
        let mut prefixes = Prefixes {
            depth: 1,
            single: extended(&empty_board, first_row & !(left_half | right_half)),
            double: extended(&empty_board, first_row & left_half),
        };
        while prefixes.depth < rows.len() && prefixes.len() < enough {
            prefixes.single = extended(&prefixes.single, rows[prefixes.depth]);
            prefixes.double = extended(&prefixes.double, rows[prefixes.depth]);
            prefixes.depth += 1;
        }
        prefixes
    }

    fn len(&self) -> usize {
        self.single.len() + self.double.len()
    }
}

/// Each placement with one more queen, on one of these squares of the next row.
fn extended(placements: &[Attacks], row: u32) -> Vec<Attacks> {
    let children = |&above: &Attacks| {
        bits(above.free_in(row).into()).map(move |column| above.after(1 << column))
    };
    placements.iter().flat_map(children).collect()
}

/// Unit u of U takes prefixes u, u + U, u + 2U and so on, which evens out their sizes.
pub(crate) struct PrefixPlan {
    rows_left: Vec<u32>,
    prefixes: Prefixes,
}

impl PrefixPlan {
    pub(super) fn new(rows: Vec<u32>) -> PrefixPlan {
        let prefixes = Prefixes::new(&rows, ENOUGH_PREFIXES);
        PrefixPlan { rows_left: rows[prefixes.depth..].to_vec(), prefixes }
    }

    pub(crate) fn units(&self) -> usize {
        1 + self.prefixes.len() / PREFIXES_PER_UNIT
    }

    pub(crate) fn run_unit(&self, backend: Backend, unit: usize) -> u128 {
        let share_of = |prefixes: &[Attacks]| {
            let own: Vec<Attacks> =
                prefixes.iter().copied().skip(unit).step_by(self.units()).collect();
            completions(backend, &self.rows_left, &own)
        };
        share_of(&self.prefixes.single) + 2 * share_of(&self.prefixes.double)
    }
}
