//! The sparse join, for two classes so full that hardly any pair fits.
//!
//! Counting by the byte would mostly add zeros. So the groups are given up, and each sheaf goes
//! through three passes. Only the last branches on single probes.
//!
//! 1. The [`Sieve`] drops the probes that use a diagonal which the whole sheaf shares.
//! 2. The others are looked up, to find the lanes of the sheaf in which they fit anything.
//! 3. Only in those lanes are the pairs counted, one by one.

use super::groups::{Group, LAYERS, Wanted};
use super::sheaves::{SHEAF, Sifting};
use super::sieve::Sieve;
use super::squares::Squares;
use crate::board::bits;
use crate::join::{self, BLOCK};
use crate::vector::wide::{Wide, WideKernel};
use crate::vector::{Backend, LANES, Lanes, Vector};

/// Lanes in a sheaf. Each holds 32 members.
const SHEAF_LANES: usize = LAYERS * LANES;

/// Probes whose lanes, at a bit each, fill a vector.
const BATCH: usize = BLOCK / SHEAF_LANES;

/// The most probes in a sieve. A larger class has several.
const MOST_MEMBERS: usize = 1 << 20;

// A fit is numbered by its probe and its lane, in 32 bits.
const _: () = assert!((MOST_MEMBERS + BATCH) * SHEAF_LANES <= u32::MAX as usize);

/// A sieve of probes from any groups, with the rank of each one's group.
pub(crate) struct RankedSieve {
    sieve: Sieve,
    ranks: Vec<u16>,
}

impl RankedSieve {
    /// Puts each placement in one sieve.
    pub(crate) fn all_of(backend: Backend, probing: Wanted<'_>) -> Vec<RankedSieve> {
        let mut places = Vec::with_capacity(probing.members());
        let mut ranks = Vec::with_capacity(probing.members());
        for &Group { rank, start, len } in probing.groups {
            places.extend(start..start + len);
            ranks.resize(places.len(), rank as u16);
        }
        let sieve = |(places, ranks): (&[usize], &[u16])| RankedSieve {
            sieve: Sieve::of(backend, probing.list, places.iter().copied().map(Some), places.len()),
            ranks: ranks.to_vec(),
        };
        places.chunks(MOST_MEMBERS).zip(ranks.chunks(MOST_MEMBERS)).map(sieve).collect()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.sieve.bytes() + 2 * self.ranks.len()
    }
}

/// It holds the join's working memory.
pub(crate) struct SparseJoin {
    backend: Backend,
    squares: Squares,
    /// The plane of the probes that pass a sieve, and their numbers.
    passing: Vec<Lanes>,
    passed: Vec<u32>,
    /// ```text
    ///               31                      16 15                       0
    /// word i       | lanes of passed[2i + 1]  | lanes of passed[2i]      |
    /// ```
    fitting_lanes: Vec<Lanes>,
    /// The positions of the set bits of `fitting_lanes`.
    fits: Vec<u32>,
}

impl SparseJoin {
    pub(crate) fn new(backend: Backend) -> SparseJoin {
        SparseJoin {
            backend,
            squares: Squares::new(),
            passing: Vec::new(),
            passed: Vec::new(),
            fitting_lanes: Vec::new(),
            fits: Vec::new(),
        }
    }

    /// Shows `found` each pair that fits, as the probe's rank, the laid placement's, and 1.
    pub(crate) fn join(
        &mut self,
        sides: Sifting<'_, RankedSieve>,
        found: impl FnMut(usize, usize, u32),
    ) {
        let backend = self.backend;
        backend.run_wide(Sift { sides, work: self, found });
    }
}

struct Sift<'a, F> {
    sides: Sifting<'a, RankedSieve>,
    work: &'a mut SparseJoin,
    found: F,
}

impl<F: FnMut(usize, usize, u32)> WideKernel for Sift<'_, F> {
    #[inline(always)]
    fn run<V: Vector, W: Wide>(self, zero: V, zeros: W) {
        match join::lookups_for(self.sides.class.queens) {
            1 => self.sift::<V, W, 1>(zero, zeros),
            2 => self.sift::<V, W, 2>(zero, zeros),
            3 => self.sift::<V, W, 3>(zero, zeros),
            4 => self.sift::<V, W, 4>(zero, zeros),
            5 => self.sift::<V, W, 5>(zero, zeros),
            6 => self.sift::<V, W, 6>(zero, zeros),
            7 => self.sift::<V, W, 7>(zero, zeros),
            _ => self.sift::<V, W, 8>(zero, zeros),
        }
    }
}

impl<F: FnMut(usize, usize, u32)> Sift<'_, F> {
    #[inline(always)]
    fn sift<V: Vector, W: Wide, const LOOKUPS: usize>(self, zero: V, zeros: W) {
        let Sift { sides: Sifting { class, sieves, sheaves, offsets }, work, mut found } = self;
        let SparseJoin { squares, passing, passed, fitting_lanes, fits, .. } = work;
        for RankedSieve { sieve, ranks } in sieves {
            let probes = &sieve.probes[..];
            let fits_nothing = ranks.len() as u32;
            for sheaf in sheaves {
                sieve.avoiding(zero, offsets.probing_diagonals(sheaf.shared), passing);
                let len = positions(zero, passing, passed);
                if len == 0 {
                    continue;
                }
                passed[len..][..BATCH].fill(fits_nothing);

                let table = squares.table(zero, zeros, class, offsets, &sheaf.blocks).entries();
                let batches = (len + BATCH - 1) / BATCH;
                fitting_lanes.resize(fitting_lanes.len().max(batches), [0; LANES]);
                for (batch, words) in passed.chunks_exact(BATCH).zip(&mut fitting_lanes[..batches])
                {
                    for (two, word) in batch.chunks_exact(2).zip(words) {
                        let low =
                            join::fit(zeros, table, probe::<LOOKUPS>(probes, two[0])).used_lanes();
                        let high =
                            join::fit(zeros, table, probe::<LOOKUPS>(probes, two[1])).used_lanes();
                        *word = u32::from(high) << SHEAF_LANES | u32::from(low);
                    }
                }

                let len = positions(zero, &fitting_lanes[..batches], fits);
                for &fit in &fits[..len] {
                    let number = passed[fit as usize / SHEAF_LANES];
                    let lane = fit as usize % SHEAF_LANES;
                    let mut members = !0;
                    for &entry in probe::<LOOKUPS>(probes, number) {
                        members &= table[usize::from(entry) + lane];
                    }
                    let probe_rank = usize::from(ranks[number as usize]);
                    for bit in bits(members.into()) {
                        found(probe_rank, sheaf.ranks[(32 * lane + bit) % SHEAF].into(), 1);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn probe<const LOOKUPS: usize>(probes: &[u16], number: u32) -> &[u16] {
    let start = number as usize * LOOKUPS;
    &probes[start..start + LOOKUPS]
}

/// Writes the positions of the set bits to the front of `out`, in no order, and returns how many
/// there are. It leaves room for a batch after them.
#[inline(always)]
fn positions<V: Vector>(zero: V, vectors: &[Lanes], out: &mut Vec<u32>) -> usize {
    out.resize(out.len().max(vectors.len() * BLOCK + BATCH), 0);
    let out = &mut out[..];
    let mut len = 0;
    let mut lane_starts = zero.load(&std::array::from_fn(|lane| 32 * lane as u32));
    for vector in vectors {
        let mut left = zero.load(vector);
        let mut keep = !left.zero_lanes();
        // An empty vector is written too, which is cheaper than a branch on it.
        loop {
            let lowest = left.without(left.plus(zero.splat(!0)));
            lane_starts.plus(lowest.bit_position()).compress(keep).store_at(out, len);
            len += keep.count_ones() as usize;
            left = left.xor(lowest);
            keep = !left.zero_lanes();
            if keep == 0 {
                break;
            }
        }
        lane_starts = lane_starts.plus(zero.splat(BLOCK as u32));
    }
    len
}
