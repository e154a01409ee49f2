//! Classes that are kept ready. Each comes round again and again in a unit, higher or lower on the
//! board, so it is listed only once.

use crate::count::classes::{ClassRows, Diagonals};

/// What one team's classes of one parity may take up while they wait to be used again. This much
/// holds nearly all of them up to n = 24.
pub(super) const KEPT_BYTES: usize = 96 << 20;

/// A class in the form that a join takes.
pub(super) trait Ready {
    fn bytes(&self) -> usize;
}

pub(super) struct Kept<T> {
    size: usize,
    entries: Vec<Entry<T>>,
}

struct Entry<T> {
    listed_at: ClassRows,
    bytes: usize,
    ready: T,
}

/// A kept class, and by how many diagonals it has moved since it was listed.
pub(super) struct Moved<'a, T> {
    pub(super) ready: &'a T,
    pub(super) by: Diagonals,
}

/// Its rows, moved to the top.
fn pattern_of(class: ClassRows) -> u32 {
    class.set >> (class.set.trailing_zeros() % 32)
}

impl<T: Ready> Kept<T> {
    /// For a board of this size.
    pub(super) fn new(size: usize) -> Kept<T> {
        Kept { size, entries: Vec::new() }
    }

    /// The class on these rows. `make` lists it there, if it is not kept.
    pub(super) fn at(&mut self, class: ClassRows, make: impl FnOnce() -> T) -> Moved<'_, T> {
        let Kept { size, entries } = self;
        let found =
            entries.iter().position(|entry| pattern_of(entry.listed_at) == pattern_of(class));
        let place = found.unwrap_or_else(|| {
            // The classes come round in a ring, so the newest is needed last.
            if entries.iter().map(|entry| entry.bytes).sum::<usize>() > KEPT_BYTES {
                entries.pop();
            }
            let ready = make();
            entries.push(Entry { listed_at: class, bytes: ready.bytes(), ready });
            entries.len() - 1
        });
        let corner = |class: ClassRows| class.first_diagonals(*size).next().unwrap_or_default();
        let now = corner(class);
        let then = corner(entries[place].listed_at);
        let by = Diagonals {
            sum: now.sum.wrapping_sub(then.sum),
            difference: now.difference.wrapping_sub(then.difference),
        };
        Moved { ready: &entries[place].ready, by }
    }
}
