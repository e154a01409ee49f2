//! The join: how many of 256 placements does each of many others fit with?
//!
//! The 256 are a *block*, one bit of a vector each. A square's *plane* marks those that leave the
//! square usable. A *probe*, a placement from the other list, fits exactly where the planes of all
//! its squares agree. A table holds that AND ready for every two squares on two successive rows,
//! so a probe costs one lookup for each two of its queens.
//!
//! ```text
//! entry 0                          all zeros, for padding probes
//! entry 1 + (p * w + a) * w + b    plane(row 2p, column a) & plane(row 2p + 1, column b)
//! ```
//! with w columns. An odd last row uses b = 0 alone. The table has two *layers*, so that one pass
//! over the probes can serve two blocks.

pub(crate) mod planes;

use crate::vector::{LANES, Lanes, Vector};

/// Placements in a block.
pub(crate) const BLOCK: usize = 32 * LANES;

/// Probes are taken four at a time, and a run of them is padded to a multiple of that.
pub(crate) const QUAD: usize = 4;

/// The most probes in a run: each four add at most 8 to a byte counter, which holds 255.
pub(crate) const MAX_RUN: usize = 31 * QUAD;

/// Words from an entry in the first layer to the same entry in the second.
const LAYER: usize = (1 + 8 * 16 * 16) * LANES;

/// Any `u16` is in range, so lookups need no bounds check. Pages never used are never touched.
const TABLE_WORDS: usize = (1 << 16) + LAYER + LANES;

/// One 16-bit counter for each byte of a block, that is, for each eight of its placements.
///
/// ```text
/// lane i of the block     | byte 3 | byte 2 | byte 1 | byte 0 |
/// lane i of counters[0]   |     byte 2      |     byte 0      |
/// lane i of counters[1]   |     byte 3      |     byte 1      |
/// ```
pub(crate) type Counters = [Lanes; 2];

/// Lookups for a probe of this many queens. The empty placement has one, of a stand-in row.
pub(crate) fn lookups_for(queens: usize) -> usize {
    (queens.max(1) + 1) / 2
}

/// Where a placement finds its entries, in words. Its columns, out of `width`, are the nibbles of
/// `columns`, first row lowest.
#[inline]
pub(crate) fn probe_for(columns: u64, width: usize) -> [u16; 8] {
    const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    let pairs = ((columns & LOW) * width as u64 + (columns >> 4 & LOW)).to_le_bytes();
    let mut probe = [0; 8];
    for (p, offset) in probe.iter_mut().enumerate() {
        *offset = ((1 + p * width * width) as u16 + u16::from(pairs[p])) * LANES as u16;
    }
    probe
}

pub(crate) struct Table {
    words: Vec<u32>,
    aligned: usize,
}

impl Table {
    pub(crate) fn new() -> Table {
        let words = vec![0u32; TABLE_WORDS + LANES];
        Table { aligned: words.as_ptr().align_offset(4 * LANES) % LANES, words }
    }

    /// Builds a layer from `planes`, which lists the squares row by row, `width` to a row.
    #[inline(always)]
    pub(crate) fn fill<V: Vector>(
        &mut self,
        zero: V,
        layer: usize,
        planes: &[Lanes],
        width: usize,
    ) {
        let entries = &mut self.words[self.aligned + layer * LAYER + LANES..];
        let mut lines = entries.chunks_exact_mut(width * LANES);
        for two_rows in planes.chunks(2 * width) {
            let (first, second) = two_rows.split_at(width);
            for (a, line) in first.iter().zip(&mut lines) {
                let a = zero.load(a);
                a.store_at(line, 0);
                for (b, entry) in second.iter().zip(line.chunks_exact_mut(LANES)) {
                    a.and(zero.load(b)).store_at(entry, 0);
                }
            }
        }
    }

    /// Meets each run of probes with the first `LAYERS` blocks, and adds its fits to its counters.
    /// `rare` says that nearly all quads fit nothing, which makes it worth testing for that.
    #[inline(always)]
    pub(crate) fn meet<V: Vector, const LAYERS: usize>(
        &self,
        zero: V,
        runs: &[&[u16]],
        lookups: usize,
        rare: bool,
        counters: &mut [Counters],
    ) {
        let table = &self.words[self.aligned..][..TABLE_WORDS];
        match lookups {
            1 => meet::<V, LAYERS, 1>(zero, table, runs, rare, counters),
            2 => meet::<V, LAYERS, 2>(zero, table, runs, rare, counters),
            3 => meet::<V, LAYERS, 3>(zero, table, runs, rare, counters),
            4 => meet::<V, LAYERS, 4>(zero, table, runs, rare, counters),
            5 => meet::<V, LAYERS, 5>(zero, table, runs, rare, counters),
            6 => meet::<V, LAYERS, 6>(zero, table, runs, rare, counters),
            7 => meet::<V, LAYERS, 7>(zero, table, runs, rare, counters),
            _ => meet::<V, LAYERS, 8>(zero, table, runs, rare, counters),
        }
    }
}

/// Fits are added bit by bit in carry-save form: `sums[k]` is bit k of 256 counts. Only the carry
/// out of the top needs a population count for every quad.
#[inline(always)]
fn meet<V: Vector, const LAYERS: usize, const LOOKUPS: usize>(
    zero: V,
    table: &[u32],
    runs: &[&[u16]],
    rare: bool,
    counters: &mut [Counters],
) {
    for (run, counters) in runs.iter().zip(counters) {
        let (mut sums, mut carried) = ([zero; 3], zero);
        let quads = run.chunks_exact(QUAD * LOOKUPS);
        if rare {
            for quad in quads {
                let fits = fits::<V, LAYERS, LOOKUPS>(zero, table, quad);
                let mut any = zero;
                for &[a, b, c, d] in &fits {
                    any = any.or(a.or(b).or(c.or(d)));
                }
                if any.zero_lanes() != !0 {
                    carried = carried.plus(add_fits(&mut sums, fits).ones_per_byte());
                }
            }
        } else {
            for quad in quads {
                let fits = fits::<V, LAYERS, LOOKUPS>(zero, table, quad);
                carried = carried.plus(add_fits(&mut sums, fits).ones_per_byte());
            }
        }
        let mut rest = zero;
        for sum in sums[..=LAYERS].iter().rev() {
            rest = rest.shl(1).plus(sum.ones_per_byte());
        }
        for (half, counter) in counters.iter_mut().enumerate() {
            let (shift, bytes) = (8 * half as u32, zero.splat(0x00ff_00ff));
            let high = carried.shr(shift).and(bytes).shl(1 + LAYERS as u32);
            zero.load(counter).plus(high).plus(rest.shr(shift).and(bytes)).store(counter);
        }
    }
}

#[inline(always)]
fn fits<V: Vector, const LAYERS: usize, const LOOKUPS: usize>(
    zero: V,
    table: &[u32],
    quad: &[u16],
) -> [[V; QUAD]; LAYERS] {
    let mut fits = [[zero.splat(!0); QUAD]; LAYERS];
    for probe in 0..QUAD {
        for &offset in &quad[probe * LOOKUPS..][..LOOKUPS] {
            for (layer, fits) in fits.iter_mut().enumerate() {
                fits[probe] =
                    fits[probe].and(zero.load_at(table, layer * LAYER + usize::from(offset)));
            }
        }
    }
    fits
}

/// Adds the fits to `sums`, and returns the carry: worth 4 for one layer, 8 for two.
#[inline(always)]
fn add_fits<V: Vector, const LAYERS: usize>(sums: &mut [V; 3], fits: [[V; QUAD]; LAYERS]) -> V {
    let mut fours = [sums[0]; 2];
    for (four, fits) in fours.iter_mut().zip(&fits) {
        let first = add_carrying(&mut sums[0], fits[0], fits[1]);
        let second = add_carrying(&mut sums[0], fits[2], fits[3]);
        *four = add_carrying(&mut sums[1], first, second);
    }
    if LAYERS == 1 { fours[0] } else { add_carrying(&mut sums[2], fours[0], fours[1]) }
}

/// A full adder on every bit: leaves the sum in `sum` and returns the carry.
#[inline(always)]
fn add_carrying<V: Vector>(sum: &mut V, a: V, b: V) -> V {
    let odd = a.xor(b);
    let carry = a.and(b).or(odd.and(*sum));
    *sum = odd.xor(*sum);
    carry
}
