//! The probing class of the sparse join, with its keys as planes: a *sieve*. One AND for each 256
//! probes drops those that use a diagonal.

use crate::board::bits;
use crate::count::classes::class::PADDING_BIT;
use crate::count::classes::groups::{Group, Wanted};
use crate::join::{BLOCK, planes};
use crate::vector::{Backend, Kernel, LANES, Lanes, Vector};

/// The most probes in a sieve. A larger class has several.
pub(super) const MOST_MEMBERS: usize = 1 << 20;

pub(crate) struct Sieve {
    /// ```text
    /// | key bit 0                 | key bit 1                 | ... | key bit 63
    /// | block 0 | block 1 | ...   | block 0 | block 1 | ...   |     |
    /// ```
    planes: Vec<Lanes>,
    /// The table offsets of each member, and then those of a probe that fits nothing.
    pub(super) probes: Vec<u16>,
    /// The rank of each member's group.
    pub(super) ranks: Vec<u16>,
}

impl Sieve {
    /// Puts each placement in one sieve.
    pub(super) fn all_of(backend: Backend, probing: Wanted<'_>) -> Vec<Sieve> {
        let list = probing.list;
        let mut members = probing.groups.iter().flat_map(|&Group { rank, start, len }| {
            (start..start + len).map(move |place| (place, rank as u16))
        });
        let mut left = probing.members();
        let mut sieves = Vec::new();
        while left > 0 {
            let len = left.min(MOST_MEMBERS);
            let mut keys = Vec::with_capacity(len);
            let mut ranks = Vec::with_capacity(len);
            let mut probes = Vec::with_capacity((len + 1) * list.lookups);
            for (place, rank) in members.by_ref().take(len) {
                keys.push(list.keys[place]);
                ranks.push(rank);
                probes.extend_from_slice(&list.probes[place * list.lookups..][..list.lookups]);
            }
            probes.resize((len + 1) * list.lookups, 0);
            sieves.push(Sieve { planes: backend.run(Transpose(&keys)), probes, ranks });
            left -= len;
        }
        sieves
    }

    pub(crate) fn bytes(&self) -> usize {
        4 * LANES * self.planes.len() + 2 * (self.probes.len() + self.ranks.len())
    }

    /// Makes `passing` the plane of the members that use none of these diagonals.
    #[inline(always)]
    pub(super) fn avoiding<V: Vector>(&self, zero: V, diagonals: u64, passing: &mut Vec<Lanes>) {
        let blocks = self.planes.len() / 64;
        passing.clear();
        passing.resize(blocks, [!0; LANES]);
        for bit in bits(diagonals | 1 << PADDING_BIT) {
            for (passing, users) in passing.iter_mut().zip(&self.planes[bit * blocks..][..blocks]) {
                zero.load(passing).without(zero.load(users)).store(passing);
            }
        }
    }
}

struct Transpose<'a>(&'a [u64]);

impl Kernel for Transpose<'_> {
    type Output = Vec<Lanes>;

    #[inline(always)]
    fn run<V: Vector>(self, zero: V) -> Vec<Lanes> {
        let blocks = (self.0.len() + BLOCK - 1) / BLOCK;
        let mut all = vec![[0; LANES]; 64 * blocks];
        for (block, keys) in self.0.chunks(BLOCK).enumerate() {
            for (bit, plane) in planes::of(zero, keys).iter().enumerate() {
                all[bit * blocks + block] = *plane;
            }
        }
        all
    }
}
