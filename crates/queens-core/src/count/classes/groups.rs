//! Placements of one class, grouped by their set of columns and padded for the join.

use crate::join::{MAX_RUN, QUAD};

/// Groups start on multiples of this: the placements in one byte of a block.
pub(crate) const BYTE: usize = 8;

/// Layers in the table that the probes point into.
pub(crate) const LAYERS: usize = 2;

/// The key that pads a group. It clashes with every square.
pub(crate) const PADDING: u64 = !0;

/// Placements that use the same columns.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    /// The number of its set of columns, which gives its row or its column of a tally.
    pub(crate) rank: usize,
    pub(crate) start: usize,
    pub(crate) len: usize,
}

impl Group {
    pub(crate) fn padded_len(self) -> usize {
        (self.len + BYTE - 1) / BYTE * BYTE
    }
}

/// A placement's *key* holds its diagonals. Those of one colour are every other one, hence `/ 2`.
///
/// ```text
///  63                               32 31                                0
/// | bit (column + n - 1 - row) / 2    | bit (row + column) / 2            |
/// ```
#[derive(Default)]
pub(crate) struct Groups {
    /// Largest first, which keeps the join's loops predictable and its strips even.
    pub(crate) groups: Vec<Group>,
    pub(crate) keys: Vec<u64>,
    /// `lookups` table offsets for each key; zeros for padding.
    pub(crate) probes: Vec<u16>,
    pub(crate) lookups: usize,
}

impl Groups {
    /// The groups whose rank is wanted.
    pub(crate) fn gather(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<Group> {
        // Writing every group, wanted or not, saves a branch that cannot be predicted.
        let mut kept = self.groups.clone();
        let mut len = 0;
        for group in &self.groups {
            kept[len] = *group;
            len += usize::from(is_wanted(group.rank));
        }
        kept.truncate(len);
        kept
    }

    pub(crate) fn whole(&self) -> Wanted<'_> {
        Wanted { list: self, groups: &self.groups }
    }
}

/// Some of the groups of a list.
#[derive(Clone, Copy)]
pub(crate) struct Wanted<'a> {
    pub(crate) list: &'a Groups,
    pub(crate) groups: &'a [Group],
}

impl<'a> Wanted<'a> {
    pub(crate) fn members(self) -> usize {
        self.groups.iter().map(|group| group.len).sum()
    }

    /// The probes in runs that the join takes, and each run's rank.
    pub(crate) fn runs(self) -> (Vec<&'a [u16]>, Vec<usize>) {
        let lookups = self.list.lookups;
        let mut runs = Vec::with_capacity(self.groups.len());
        let mut ranks = Vec::with_capacity(self.groups.len());
        for &Group { rank, start, len } in self.groups {
            let probes =
                &self.list.probes[start * lookups..][..(len + QUAD - 1) / QUAD * QUAD * lookups];
            for run in probes.chunks(MAX_RUN * lookups) {
                runs.push(run);
                ranks.push(rank);
            }
        }
        (runs, ranks)
    }

    /// Writes to `out` the placements with `key & mask == value`, with their probes if asked.
    pub(crate) fn select<const PROBES: bool>(self, mask: u64, value: u64, out: &mut Groups) {
        let Groups { keys, probes, lookups, .. } = self.list;
        out.lookups = *lookups;
        out.groups.clear();
        // The lists never shrink, so that they need not be filled again.
        let room = self.groups.iter().map(|group| group.padded_len()).sum::<usize>() + BYTE;
        out.keys.resize(out.keys.len().max(room), 0);
        out.probes
            .resize(out.probes.len().max(if PROBES { room * lookups + 8 * QUAD } else { 0 }), 0);
        let out_keys = &mut out.keys[..];
        let out_probes = &mut out.probes[..];
        let mut end = 0;
        for &Group { rank, start: from, len } in self.groups {
            let start = end;
            for (at, &key) in (from..).zip(&keys[from..from + len]) {
                out_keys[end] = key;
                if PROBES {
                    out_probes[end * lookups..][..8].copy_from_slice(&probes[at * lookups..][..8]);
                }
                end += usize::from(key & mask == value);
            }
            out_keys[end..][..BYTE].fill(PADDING);
            if PROBES {
                out_probes[end * lookups..][..8 * (QUAD - 1)].fill(0);
            }
            let group = Group { rank, start, len: end - start };
            if group.len > 0 {
                out.groups.push(group);
            }
            end = start + group.padded_len();
        }
        out.groups.sort_unstable_by_key(|group| std::cmp::Reverse(group.len));
    }
}
