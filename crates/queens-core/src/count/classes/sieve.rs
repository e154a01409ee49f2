//! The probing class of the sparse join, with its keys as planes: a *sieve*. One AND for each 256
//! probes drops those that use a diagonal.

use super::class::PADDING_BIT;
use super::groups::{Group, Wanted};
use super::laid::planes_of;
use crate::board::bits;
use crate::join::BLOCK;
use crate::vector::{Backend, Kernel, LANES, Lanes, Vector};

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
    pub(super) fn new(backend: Backend, probing: Wanted<'_>) -> Sieve {
        let (list, members) = (probing.list, probing.members());
        let (mut keys, mut ranks) = (Vec::with_capacity(members), Vec::with_capacity(members));
        let mut probes = Vec::with_capacity((members + 1) * list.lookups);
        for &Group { rank, start, len } in probing.groups {
            keys.extend_from_slice(&list.keys[start..][..len]);
            probes.extend_from_slice(&list.probes[start * list.lookups..][..len * list.lookups]);
            ranks.resize(keys.len(), rank as u16);
        }
        probes.resize((members + 1) * list.lookups, 0);
        Sieve { planes: backend.run(Transpose(&keys)), probes, ranks }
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
            for (bit, plane) in planes_of(zero, keys).iter().enumerate() {
                all[bit * blocks + block] = *plane;
            }
        }
        all
    }
}
