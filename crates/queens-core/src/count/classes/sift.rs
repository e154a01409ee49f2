//! The sparse join, for two classes so full that hardly any pair fits.
//!
//! Counting by the byte would mostly add zeros. So the groups are given up, and each [`Sheaf`] goes
//! through three passes. Only the last branches on single probes.
//!
//! 1. The [`Sieve`] drops the probes that use a diagonal which the whole sheaf shares.
//! 2. The others are looked up, to find the lanes of the sheaf in which they fit anything.
//! 3. Only in those lanes are the pairs counted, one by one.

use super::class::Class;
use super::groups::LAYERS;
use super::sheaves::{SHEAF, Sheaf};
use super::sieve::Sieve;
use super::squares::{Offsets, Squares};
use crate::board::bits;
use crate::join::{self, BLOCK};
use crate::vector::wide::{Wide, WideKernel};
use crate::vector::{LANES, Lanes, Vector};

/// Lanes in a sheaf. Each holds 32 members.
const SHEAF_LANES: usize = LAYERS * LANES;

/// Probes whose lanes, at a bit each, fill a vector.
const BATCH: usize = BLOCK / SHEAF_LANES;

/// The two sides of a sparse join.
#[derive(Clone, Copy)]
pub(crate) struct Sifting<'a> {
    /// The class of the sieve. Its list is not read.
    pub(crate) class: &'a Class,
    pub(crate) sieve: &'a Sieve,
    pub(crate) sheaves: &'a [Sheaf],
    pub(crate) offsets: Offsets,
}

/// Working memory.
#[derive(Default)]
pub(super) struct Passes {
    passing: Vec<Lanes>,
    /// The numbers of the probes that pass the sieve.
    passed: Vec<u32>,
    /// ```text
    ///               31                      16 15                       0
    /// word i       | lanes of passed[2i + 1]  | lanes of passed[2i]      |
    /// ```
    fitting_lanes: Vec<Lanes>,
    /// The positions of the set bits of `fitting_lanes`.
    fits: Vec<u32>,
}

pub(super) struct Sift<'a> {
    pub(super) sides: Sifting<'a>,
    pub(super) squares: &'a mut Squares,
    pub(super) passes: &'a mut Passes,
    /// Has a row of `row_len` for each rank of the sieve.
    pub(super) tally: &'a mut [u32],
    pub(super) row_len: usize,
}

impl WideKernel for Sift<'_> {
    #[inline(always)]
    fn run<V: Vector, W: Wide>(self, zero: V, zeros: W) {
        match join::lookups_for(self.sides.class.queens) {
            1 => self.sift::<V, W, 1>(zero, zeros),
            2 => self.sift::<V, W, 2>(zero, zeros),
            3 => self.sift::<V, W, 3>(zero, zeros),
            4 => self.sift::<V, W, 4>(zero, zeros),
            5 => self.sift::<V, W, 5>(zero, zeros),
            _ => unreachable!("no board has room for a team with a class of over ten queens"),
        }
    }
}

impl Sift<'_> {
    #[inline(always)]
    fn sift<V: Vector, W: Wide, const LOOKUPS: usize>(self, zero: V, zeros: W) {
        let Sift { sides, squares, passes, tally, row_len } = self;
        let Sifting { class, sieve, sheaves, offsets } = sides;
        let Passes { passing, passed, fitting_lanes, fits } = passes;
        let (probes, fits_nothing) = (&sieve.probes[..], sieve.ranks.len() as u32);
        for sheaf in sheaves {
            sieve.avoiding(zero, offsets.probing_diagonals(sheaf.shared), passing);
            let len = positions(zero, passing, passed);
            if len == 0 {
                continue;
            }
            passed[len..][..BATCH].fill(fits_nothing);

            let table = squares.table((zero, zeros), class, offsets, &sheaf.blocks).entries();
            let batches = (len + BATCH - 1) / BATCH;
            fitting_lanes.resize(fitting_lanes.len().max(batches), [0; LANES]);
            for (batch, words) in passed.chunks_exact(BATCH).zip(&mut fitting_lanes[..batches]) {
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
                let (number, lane) =
                    (passed[fit as usize / SHEAF_LANES], fit as usize % SHEAF_LANES);
                let mut members = !0;
                for &entry in probe::<LOOKUPS>(probes, number) {
                    members &= table[usize::from(entry) + lane];
                }
                let row = usize::from(sieve.ranks[number as usize]) * row_len;
                for bit in bits(members.into()) {
                    tally[row + usize::from(sheaf.ranks[(32 * lane + bit) % SHEAF])] += 1;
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
    let (out, mut len) = (&mut out[..], 0);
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
