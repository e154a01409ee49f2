//! Probes with their keys as planes: a *sieve*. One AND for each 256 probes drops those that use a
//! diagonal.

use super::class::PADDING_BIT;
use super::groups::{Groups, PADDING};
use crate::board::bits;
use crate::join::{BLOCK, planes};
use crate::vector::{Aligned, Backend, Kernel, LANES, Lanes, Vector};

/// The blocks that are sifted together, in registers.
const STRIP: usize = 4;

/// One plane of each of those blocks.
type Strip = Aligned<[Lanes; STRIP]>;

pub(super) struct Sieve {
    /// ```text
    /// | key bit 0                 | key bit 1                 | ... | key bit 63
    /// | strip 0 | strip 1 | ...   | strip 0 | strip 1 | ...   |     |
    /// ```
    planes: Vec<Strip>,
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
        4 * LANES * STRIP * self.planes.len() + 2 * self.probes.len()
    }

    /// Makes `passing` the plane of the members that use none of these diagonals.
    #[inline(always)]
    pub(super) fn avoiding<V: Vector>(&self, zero: V, diagonals: u64, passing: &mut Vec<Lanes>) {
        let strips = self.planes.len() / 64;
        passing.resize(strips * STRIP, [0; LANES]);
        for (strip, passing) in passing.chunks_exact_mut(STRIP).enumerate() {
            let mut left = [zero.splat(!0); STRIP];
            for bit in bits(diagonals | 1 << PADDING_BIT) {
                for (left, users) in left.iter_mut().zip(&self.planes[bit * strips + strip].0) {
                    *left = left.without(zero.load(users));
                }
            }
            for (left, passing) in left.iter().zip(passing) {
                left.store(passing);
            }
        }
    }
}

struct Transpose<'a>(&'a [u64]);

impl Kernel for Transpose<'_> {
    type Output = Vec<Strip>;

    #[inline(always)]
    fn run<V: Vector>(self, zero: V) -> Vec<Strip> {
        let strips = (self.0.len() + STRIP * BLOCK - 1) / (STRIP * BLOCK);
        // The blocks that fill up the last strip are padding, and so have every bit.
        let mut all = vec![Aligned([[!0; LANES]; STRIP]); 64 * strips];
        for (block, keys) in self.0.chunks(BLOCK).enumerate() {
            for (bit, plane) in planes::of(zero, keys).iter().enumerate() {
                all[bit * strips + block / STRIP].0[block % STRIP] = *plane;
            }
        }
        all
    }
}
