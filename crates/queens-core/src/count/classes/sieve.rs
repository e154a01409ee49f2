//! Probes with their keys as planes: a *sieve*. One AND for each 256 probes drops those that use a
//! diagonal.

use super::class::PADDING_BIT;
use super::groups::{Groups, PADDING};
use crate::board::bits;
use crate::join::{BLOCK, planes};
use crate::vector::{Backend, Kernel, LANES, Lanes, Vector};

pub(super) struct Sieve {
    /// ```text
    /// | key bit 0                 | key bit 1                 | ... | key bit 63
    /// | block 0 | block 1 | ...   | block 0 | block 1 | ...   |     |
    /// ```
    planes: Vec<Lanes>,
    /// The table offsets of each member, and then those of a probe that fits nothing.
    pub(super) probes: Vec<u16>,
}

impl Sieve {
    /// Its `len` members are at these places in the list. `None` is padding, which never passes.
    pub(super) fn of(
        backend: Backend,
        list: &Groups,
        places: impl Iterator<Item = Option<usize>>,
        len: usize,
    ) -> Sieve {
        let lookups = list.lookups;
        let mut keys = vec![PADDING; len];
        let mut probes = vec![0; (len + 1) * lookups];
        for ((key, probe), place) in keys.iter_mut().zip(probes.chunks_mut(lookups)).zip(places) {
            if let Some(place) = place {
                *key = list.keys[place];
                probe.copy_from_slice(&list.probes[place * lookups..][..lookups]);
            }
        }
        Sieve { planes: backend.run(Transpose(&keys)), probes }
    }

    pub(super) fn bytes(&self) -> usize {
        4 * LANES * self.planes.len() + 2 * self.probes.len()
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
