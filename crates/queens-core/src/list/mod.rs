//! Every solution, in order.
//!
//! Plain backtracking fills the first rows. A batch of those prefixes goes to the vector search,
//! whose paths sort into lexicographic order as integers.

mod prefixes;

use self::prefixes::{Oracle, Prefix, Prefixes, Step};
use crate::board::Board;
use crate::error::Error;
use crate::find::{Outcome, decide, is_dead_end};
use crate::search::{BATCH, PATH_ROWS, RecordingSearch};
use crate::symmetry::is_mirrored;
use crate::vector::Backend;
use std::ops::ControlFlow;

/// The largest size that [`list`] takes.
pub const MAX_LIST: usize = 32;

/// The largest size whose solutions fit [`packed`].
const MAX_PACKED: usize = 16;

/// Batches grow or shrink to yield about this many solutions, which sort within the L1 cache.
const SOLUTIONS_PER_BATCH: usize = 512;

/// Shows `visit` every solution in lexicographic order, until it breaks.
///
/// Takes boards up to [`MAX_LIST`], and time exponential in the size. Solutions arrive as they are
/// found. A branch that has long given none is skipped if [`find`](crate::find) proves it dead.
/// Memory is a few megabytes, except that a board of up to 16 with a left-right mirror
/// keeps half of its solutions to replay them: 60 MB at most.
///
/// ```
/// use std::ops::ControlFlow;
///
/// let board = queens_core::Board::new(6)?;
/// let first = queens_core::list(&board, |solution| ControlFlow::Break(solution.to_vec()))?;
/// assert_eq!(first, ControlFlow::Break(vec![1, 3, 5, 0, 2, 4]));
/// # Ok::<(), queens_core::Error>(())
/// ```
pub fn list<B>(
    board: &Board,
    visit: impl FnMut(&[u8]) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, Error> {
    list_on(Backend::best(), board, visit)
}

/// [`list`] on a chosen back end, with the same limits and cost.
pub fn list_on<B>(
    backend: Backend,
    board: &Board,
    visit: impl FnMut(&[u8]) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, Error> {
    let rows = board.narrow_candidates(MAX_LIST)?;
    if is_dead_end(board) {
        return Ok(ControlFlow::Continue(()));
    }
    let has_no_solution: Oracle = |rows, work| decide(rows, None, work) == Outcome::Impossible;
    Ok(list_rows(backend, rows, Some(has_no_solution), visit))
}

/// [`list`] without the help of `find`, whose code would not fit in a submission beside it. It has
/// the same limits.
pub fn list_by_search<B>(
    board: &Board,
    visit: impl FnMut(&[u8]) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, Error> {
    Ok(list_rows(Backend::best(), board.narrow_candidates(MAX_LIST)?, None, visit))
}

pub(crate) fn list_rows<B>(
    backend: Backend,
    mut rows: Vec<u32>,
    oracle: Option<Oracle>,
    mut visit: impl FnMut(&[u8]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let size = rows.len();
    if size == 0 {
        return visit(&[]);
    }
    let mut mirrored_below = 0;
    if size <= MAX_PACKED && is_mirrored(&rows) {
        rows[0] &= (1 << ((size + 1) / 2)) - 1;
        mirrored_below = size as u8 / 2;
    }
    let mut left_half = Vec::new();
    search_in_order(backend, &rows, oracle, |solution| {
        if solution[0] < mirrored_below {
            left_half.push(packed(&solution[..MAX_PACKED]));
        }
        visit(&solution[..size])
    })?;
    for &solution in left_half.iter().rev() {
        let mirror = unpacked(0x1111_1111_1111_1111 * (size as u64 - 1) - solution);
        visit(&mirror[..size])?;
    }
    ControlFlow::Continue(())
}

/// Up to 16 columns in one word.
///
/// ```text
/// | row 15 | ... | row 1 | row 0 |   4 bits each; rows past the end are 0
/// ```
pub(crate) fn packed(solution: &[u8]) -> u64 {
    solution.iter().rev().fold(0, |word, &column| word << 4 | u64::from(column))
}

pub(crate) fn unpacked(solution: u64) -> [u8; MAX_PACKED] {
    let mut columns = [0; MAX_PACKED];
    for (two, byte) in columns.chunks_exact_mut(2).zip(solution.to_le_bytes()) {
        two.copy_from_slice(&[byte & 15, byte >> 4]);
    }
    columns
}

fn search_in_order<B>(
    backend: Backend,
    rows: &[u32],
    oracle: Option<Oracle>,
    mut visit: impl FnMut(&Prefix) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let (head, tail) = rows.split_at(rows.len().saturating_sub(PATH_ROWS));
    let column_sum = rows.len() * (rows.len() - 1) / 2;
    let mut walk = Prefixes::new(rows, head.len(), oracle);
    let mut search = RecordingSearch::new(backend, tail);
    let mut prefixes: Vec<Prefix> = Vec::new();
    let mut roots = Vec::new();
    let mut batch = 1;
    loop {
        let step = walk.step();
        if let Some(Step::Placed(prefix, attacks)) = step {
            prefixes.push(prefix);
            roots.push(attacks);
            if roots.len() < batch {
                continue;
            }
        }
        search.paths.clear();
        search.complete(&roots);
        search.paths.sort_unstable();
        for &path in &search.paths {
            let solution = &mut prefixes[(path >> (5 * (tail.len() - 1))) as usize];
            let mut used: usize = solution[..head.len()].iter().map(|&c| usize::from(c)).sum();
            for (place, column) in solution[head.len()..rows.len() - 1].iter_mut().rev().enumerate()
            {
                *column = (path >> (5 * place)) as u8 & 31;
                used += usize::from(*column);
            }
            solution[rows.len() - 1] = (column_sum - used) as u8;
            visit(solution)?;
        }
        prefixes.clear();
        roots.clear();
        let too_few = search.paths.len() < SOLUTIONS_PER_BATCH;
        batch = if too_few { batch * 2 } else { batch / 2 }.clamp(1, BATCH);
        match step {
            None => return ControlFlow::Continue(()),
            _ if !search.paths.is_empty() => walk.note_solution(),
            Some(Step::Barren) => walk.skip_dead_branch(),
            Some(Step::Placed(..)) => {}
        }
    }
}
