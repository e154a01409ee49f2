//! Probes with their keys as planes: a *sieve*. One AND for each 256 probes drops those that use a
//! diagonal.

use super::class::PADDING_BIT;
use super::groups::{Groups, PADDING};
use crate::board::bits;
use crate::join::{BLOCK, planes};
use crate::vector::{Aligned, Backend, Kernel, LANES, Lanes, Vector};

/// The blocks that are sifted together, in registers: a *stretch*.
const STRETCH: usize = 4;

/// One plane of each of those blocks.
type Stretch = Aligned<[Lanes; STRETCH]>;

pub(super) struct Sieve {
    /// ```text
    /// | key bit 0                   | key bit 1                   | ... | key bit 63
    /// | stretch 0 | stretch 1 | ... | stretch 0 | stretch 1 | ... |     |
    /// ```
    planes: Vec<Stretch>,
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
        std::mem::size_of_val(&self.planes[..]) + std::mem::size_of_val(&self.probes[..])
    }

    /// Makes `passing` the plane of the members that use none of these diagonals.
    #[inline(always)]
    pub(super) fn avoiding<V: Vector>(&self, zero: V, diagonals: u64, passing: &mut Vec<Lanes>) {
        let stretches = self.planes.len() / 64;
        passing.resize(stretches * STRETCH, [0; LANES]);
        for (stretch, passing) in passing.chunks_exact_mut(STRETCH).enumerate() {
            let mut left = [zero.splat(!0); STRETCH];
            for bit in bits(diagonals | 1 << PADDING_BIT) {
                for (left, users) in left.iter_mut().zip(&self.planes[bit * stretches + stretch].0)
                {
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
    type Output = Vec<Stretch>;

    #[inline(always)]
    fn run<V: Vector>(self, zero: V) -> Vec<Stretch> {
        let stretches = (self.0.len() + STRETCH * BLOCK - 1) / (STRETCH * BLOCK);
        // The blocks that fill up the last stretch are padding, and so have every bit.
        let mut all = vec![Aligned([[!0; LANES]; STRETCH]); 64 * stretches];
        for (block, keys) in self.0.chunks(BLOCK).enumerate() {
            for (bit, plane) in planes::of(zero, keys).iter().enumerate() {
                all[bit * stretches + block / STRETCH].0[block % STRETCH] = *plane;
            }
        }
        all
    }
}
