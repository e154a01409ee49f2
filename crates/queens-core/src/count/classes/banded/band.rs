//! The probing class of the banded join, in *bands*: sieves in which the groups stay apart.

use crate::count::classes::groups::{Group, Wanted};
use crate::count::classes::sieve::Sieve;
use crate::join::{BLOCK, QUAD};
use crate::vector::{Backend, LANES, Lanes};

/// The most groups in a band: one for each bit of a vector.
pub(super) const BAND: usize = BLOCK;

/// The members of a sieve whose bits fill two lanes of a plane.
const WORD: usize = 64;

/// Each group takes whole words of the sieve:
///
/// ```text
/// | word 0    | word 1    | word 2    | word 3    | word 4    |
/// | group 0                     | pad | group 1           |pad| ...
/// ```
pub(crate) struct Band {
    pub(super) sieve: Sieve,
    /// The rank of each group.
    pub(super) ranks: Vec<usize>,
    /// The first word of each group, and then the number of words.
    starts: Vec<usize>,
    room_for_passed: usize,
}

fn words_of(group: &Group) -> usize {
    (group.len + WORD - 1) / WORD
}

impl Band {
    /// Puts each group in one band.
    pub(crate) fn all_of(backend: Backend, probing: Wanted<'_>) -> Vec<Band> {
        let band = |groups| Band::of(backend, Wanted { groups, ..probing });
        probing.groups.chunks(BAND).map(band).collect()
    }

    fn of(backend: Backend, Wanted { list, groups }: Wanted<'_>) -> Band {
        let mut starts = vec![0];
        let mut words = 0;
        for group in groups {
            words += words_of(group);
            starts.push(words);
        }
        let places = groups.iter().flat_map(|group| {
            (0..words_of(group) * WORD).map(move |at| (at < group.len).then_some(group.start + at))
        });
        let longest = groups.iter().map(words_of).max().unwrap_or(0);
        Band {
            sieve: Sieve::of(backend, list, places, words * WORD),
            ranks: groups.iter().map(|group| group.rank).collect(),
            starts,
            room_for_passed: (longest * WORD + QUAD) * list.lookups,
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.sieve.bytes()
    }

    /// The length that [`Band::passed_in`] needs of its `room`.
    pub(super) fn room_for_passed(&self) -> usize {
        self.room_for_passed
    }

    /// The probes of one group that are in the plane `passing`, padded to whole quads.
    #[inline(always)]
    pub(super) fn passed_in<'a, const LOOKUPS: usize>(
        &self,
        group: usize,
        passing: &[Lanes],
        room: &'a mut [u16],
    ) -> &'a [u16] {
        let mut passed = 0;
        for word in self.starts[group]..self.starts[group + 1] {
            let lanes = &passing[2 * word / LANES][2 * word % LANES..];
            let mut left = u64::from(lanes[1]) << 32 | u64::from(lanes[0]);
            let probes = &self.sieve.probes[word * WORD * LOOKUPS..][..(WORD + 1) * LOOKUPS];
            let slots = &mut room[passed * LOOKUPS..][..WORD * LOOKUPS];
            passed += left.count_ones() as usize;
            // A whole quad is copied at a time, which saves branches that cannot be predicted. When
            // no bit is left, that copies the probe after the word, which is overwritten later.
            for quad in slots.chunks_exact_mut(QUAD * LOOKUPS) {
                for slot in quad.chunks_exact_mut(LOOKUPS) {
                    let member = left.trailing_zeros() as usize;
                    slot.copy_from_slice(&probes[member * LOOKUPS..][..LOOKUPS]);
                    left &= left.wrapping_sub(1);
                }
                if left == 0 {
                    break;
                }
            }
        }
        room[passed * LOOKUPS..][..QUAD * LOOKUPS].fill(0);
        &room[..(passed + QUAD - 1) / QUAD * QUAD * LOOKUPS]
    }
}
