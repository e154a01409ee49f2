//! Classes that are kept ready. Each comes round again and again in a unit, higher or lower on the
//! board, so it is listed only once.

/// What one team's classes of one parity may take up while they wait to be used again.
const KEPT_BYTES: usize = 16 << 20;

/// Where a class is wanted.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) rows: u32,
    /// The diagonals of its first square, if it has one.
    pub(super) corner: Option<[u8; 2]>,
}

/// The rows, moved to the top.
pub(super) fn pattern_of(rows: u32) -> u32 {
    rows >> (rows.trailing_zeros() % 32)
}

pub(super) struct Kept<T>(Vec<Entry<T>>);

struct Entry<T> {
    listed_at: Spot,
    bytes: usize,
    ready: T,
}

impl<T> Kept<T> {
    pub(super) fn new() -> Kept<T> {
        Kept(Vec::new())
    }

    /// The class for this spot, and how many diagonals on it now lies from where it was listed, in
    /// each half of a key. `make` gives its size in bytes and itself, if it is not kept.
    pub(super) fn at(&mut self, spot: Spot, make: impl FnOnce() -> (usize, T)) -> (&T, [u8; 2]) {
        let (all, pattern) = (&mut self.0, pattern_of(spot.rows));
        let found = all.iter().position(|entry| pattern_of(entry.listed_at.rows) == pattern);
        let place = found.unwrap_or_else(|| {
            // The classes come round in a ring, so the newest is needed last.
            if all.iter().map(|entry| entry.bytes).sum::<usize>() > KEPT_BYTES {
                all.pop();
            }
            let (bytes, ready) = make();
            all.push(Entry { listed_at: spot, bytes, ready });
            all.len() - 1
        });
        let Entry { listed_at, ready, .. } = &all[place];
        let [now, then] = [spot, *listed_at].map(|spot| spot.corner.unwrap_or_default());
        (ready, [0, 1].map(|half| now[half].wrapping_sub(then[half])))
    }
}
