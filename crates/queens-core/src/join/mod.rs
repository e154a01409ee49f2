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
//! with w columns. An odd last row uses b = 0 alone. An entry may hold two *layers* side by side,
//! so that one pass over the probes serves two blocks.

pub(crate) mod planes;

use crate::vector::wide::Wide;
use crate::vector::{LANES, Lanes};

/// Placements in a block.
pub(crate) const BLOCK: usize = 32 * LANES;

/// Probes are taken four at a time, and a run of them is padded to a multiple of that.
pub(crate) const QUAD: usize = 4;

/// The most probes in a run. Each four add at most 8 to a byte counter.
pub(crate) const MAX_RUN: usize = 31 * QUAD;
const _: () = assert!(MAX_RUN / QUAD * 8 <= u8::MAX as usize);

/// Words in a cache line, which an entry of two layers fills.
const LINE: usize = 2 * LANES;

/// Any `u16` is in range, so lookups need no bounds check. Pages never used are never touched.
const TABLE_WORDS: usize = (1 << 16) + LINE;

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

/// Whether a table of `width` rows and columns has offsets of 16 bits, and pairs of 8.
pub(crate) const fn offsets_fit(width: usize, layers: usize) -> bool {
    width <= 16 && (1 + (width + 1) / 2 * width * width) * layers * LANES <= u16::MAX as usize
}

/// `a * w + b` for each two queens of a placement. Its columns, out of `width`, are the nibbles of
/// `columns`, first row lowest.
#[inline]
pub(crate) fn pair_numbers(columns: u64, width: usize) -> [u8; 8] {
    const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    ((columns & LOW) * width as u64 + (columns >> 4 & LOW)).to_le_bytes()
}

/// Where a placement with these [`pair_numbers`] finds its entries in a table of `layers`, in words.
#[inline]
pub(crate) fn probe_for(pairs: &[u8; 8], width: usize, layers: usize) -> [u16; 8] {
    let mut probe = [0; 8];
    for (p, offset) in probe.iter_mut().enumerate() {
        *offset = ((1 + p * width * width) as u16 + u16::from(pairs[p])) * (layers * LANES) as u16;
    }
    probe
}

pub(crate) struct Table<const LAYERS: usize> {
    words: Vec<u32>,
    aligned: usize,
}

impl<const LAYERS: usize> Table<LAYERS> {
    pub(crate) fn new() -> Self {
        let words = vec![0u32; TABLE_WORDS + LINE];
        Table { aligned: words.as_ptr().align_offset(4 * LINE) % LINE, words }
    }

    /// Builds as many layers as `zero` has vectors. `planes` lists the squares row by row, `width`
    /// to a row, each with room for a plane in every layer.
    #[inline(always)]
    pub(crate) fn fill<W: Wide>(&mut self, zero: W, planes: &[u32], width: usize) {
        let entry = LAYERS * LANES;
        let (line, mut at) = (width * entry, self.aligned + entry);
        for two_rows in planes.chunks(2 * line) {
            let (first, second) = two_rows.split_at(line);
            for a in first.chunks_exact(entry) {
                let (a, entries) = (zero.load_at(a, 0), &mut self.words[at..][..line]);
                a.store_at(entries, 0);
                for b in (0..second.len() / entry).map(|column| column * entry) {
                    a.and(zero.load_at(second, b)).store_at(entries, b);
                }
                at += line;
            }
        }
    }

    /// Meets each run of probes with the blocks last filled in, and adds its fits to its counters.
    #[inline(always)]
    pub(crate) fn meet<W: Wide>(
        &self,
        zero: W,
        runs: &[&[u16]],
        lookups: usize,
        counters: &mut [Counters],
    ) {
        let table = self.entries();
        match lookups {
            1 => meet::<W, 1>(zero, table, runs, counters),
            2 => meet::<W, 2>(zero, table, runs, counters),
            3 => meet::<W, 3>(zero, table, runs, counters),
            4 => meet::<W, 4>(zero, table, runs, counters),
            5 => meet::<W, 5>(zero, table, runs, counters),
            6 => meet::<W, 6>(zero, table, runs, counters),
            7 => meet::<W, 7>(zero, table, runs, counters),
            _ => meet::<W, 8>(zero, table, runs, counters),
        }
    }

    /// What the offsets of a probe point into.
    #[inline(always)]
    pub(crate) fn entries(&self) -> &[u32] {
        &self.words[self.aligned..][..TABLE_WORDS]
    }
}

/// Fits are added bit by bit in carry-save form: `ones` and `twos` are the low bits of a count for
/// each placement. Only the carry out of them needs a population count for every quad.
#[inline(always)]
fn meet<W: Wide, const LOOKUPS: usize>(
    zero: W,
    table: &[u32],
    runs: &[&[u16]],
    counters: &mut [Counters],
) {
    for (run, counters) in runs.iter().zip(counters) {
        let (mut ones, mut twos, mut fours) = (zero, zero, zero);
        for quad in run.chunks_exact(QUAD * LOOKUPS) {
            let [a, b, c, d] = fits::<W, LOOKUPS>(zero, table, quad);
            let carries = [ones.add_carrying(a, b), ones.add_carrying(c, d)];
            fours = fours.plus(twos.add_carrying(carries[0], carries[1]).ones_per_byte());
        }
        let twos = twos.ones_per_byte();
        twos.plus(twos).plus(ones.ones_per_byte()).add_bytes_to(fours, counters);
    }
}

/// The planes of the placements that each of four probes fits.
#[inline(always)]
pub(crate) fn fits<W: Wide, const LOOKUPS: usize>(
    zero: W,
    table: &[u32],
    quad: &[u16],
) -> [W; QUAD] {
    let mut fits = [zero; QUAD];
    for (slot, probe) in fits.iter_mut().zip(quad.chunks_exact(LOOKUPS)) {
        *slot = fit(zero, table, probe);
    }
    fits
}

/// The plane of the placements that a probe fits.
#[inline(always)]
pub(crate) fn fit<W: Wide>(zero: W, table: &[u32], probe: &[u16]) -> W {
    let mut fit = zero.load_at(table, usize::from(probe[0]));
    for &offset in &probe[1..] {
        fit = fit.and(zero.load_at(table, usize::from(offset)));
    }
    fit
}
