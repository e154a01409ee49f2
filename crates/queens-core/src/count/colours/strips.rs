//! Counts the clash-free pairs between two classes, separately for every two column sets.
//!
//! One class is laid into blocks so that each byte of the vector belongs to one column set. A
//! *strip* is 32 such groups or parts of groups, taken eight members at a time. The other class
//! supplies the probes, one run for each of its groups. The join's byte counters are then the
//! wanted counts, and no pair is ever looked at on its own.
//!
//! ```text
//!              byte 0        byte 1       ...   byte 31
//!   block 0    A[0..8]       B[0..8]            Z[0..8]
//!   block 1    A[8..16]      B[8..13] pad       pad
//! ```

use super::class::Class;
use super::groups::{BYTE, Group, Groups, LAYERS, PADDING, Wanted};
use super::packing::{Packer, Piece, STRIP};
use crate::board::bits;
use crate::join::{Counters, QUAD, Table, planes};
use crate::vector::wide::{Abreast, Wide, WideKernel};
use crate::vector::{Backend, LANES, Vector};

/// Groups larger than this on average are first split on a diagonal.
const SPLIT_ABOVE: usize = 72;

/// Groups sampled to choose that diagonal.
const SAMPLE: usize = 128;

/// The counts of one strip.
pub(super) struct Counts<'a> {
    probe_ranks: &'a [usize],
    counters: &'a [Counters],
    /// The ranks of the strip's groups, lane by lane. Padding has rank 0 and counts nothing.
    laid_ranks: &'a [[usize; 4]],
}

impl Counts<'_> {
    /// Shows `visit` each count with its cell in `cells`, which has a row of `width` for each
    /// probing rank. Counts of 0 may be left out.
    #[inline(always)]
    pub(super) fn each(
        &self,
        cells: &mut [u32],
        width: usize,
        mut visit: impl FnMut(&mut u32, u32),
    ) {
        for (rank, [even, odd]) in self.probe_ranks.iter().zip(self.counters) {
            if even.iter().zip(odd).fold(0, |any, (even, odd)| any | even | odd) != 0 {
                let row = &mut cells[rank * width..][..width];
                for (ranks, (even, odd)) in self.laid_ranks.iter().zip(even.iter().zip(odd)) {
                    visit(&mut row[ranks[0]], even & 0xffff);
                    visit(&mut row[ranks[1]], odd & 0xffff);
                    visit(&mut row[ranks[2]], even >> 16);
                    visit(&mut row[ranks[3]], odd >> 16);
                }
            }
        }
    }
}

/// Two classes to be joined.
#[derive(Clone, Copy)]
pub(super) struct Sides<'a> {
    /// The class that `probing` comes from.
    pub(super) class: &'a Class,
    pub(super) probing: Wanted<'a>,
    pub(super) laid: Wanted<'a>,
}

impl Sides<'_> {
    /// Roughly the instructions that the join takes, to choose which class supplies the probes.
    pub(super) fn cost(self) -> usize {
        let quad = 22 + 6 * self.probing.list.lookups;
        let pass: usize =
            self.probing.groups.iter().map(|g| 20 + (g.len + QUAD - 1) / QUAD * quad).sum();
        let blocks: usize =
            self.laid.groups.iter().step_by(STRIP).map(|g| g.padded_len() / BYTE).sum();
        blocks * (3000 + pass)
    }
}

pub(super) struct Strips {
    backend: Backend,
    table: Table<LAYERS>,
    planes: Vec<u32>,
    counters: Vec<Counters>,
    spare_lists: Vec<Groups>,
}

impl Strips {
    pub(super) fn new(backend: Backend) -> Strips {
        Strips {
            backend,
            table: Table::new(),
            planes: vec![],
            counters: vec![],
            spare_lists: vec![],
        }
    }

    /// Reports counts that add up to those of the whole join.
    ///
    /// Splitting the laid class on a diagonal lets the probes that use it skip the placements that
    /// do too, about a fifth of all pairs each time.
    pub(super) fn join(&mut self, sides: Sides<'_>, report: &mut dyn FnMut(&Counts<'_>)) {
        let members: usize = sides.laid.groups.iter().map(|group| group.len).sum();
        let worth_splitting = members > SPLIT_ABOVE * sides.laid.groups.len();
        let Some(diagonal) = worth_splitting.then(|| busiest_diagonal(sides)).flatten() else {
            return self.join_whole(sides, report);
        };
        let mut probing = self.spare_lists.pop().unwrap_or_default();
        let mut laid = self.spare_lists.pop().unwrap_or_default();
        sides.laid.select::<false>(diagonal, 0, &mut laid);
        self.join(Sides { laid: laid.whole(), ..sides }, report);
        sides.laid.select::<false>(diagonal, diagonal, &mut laid);
        sides.probing.select::<true>(diagonal, 0, &mut probing);
        self.join(Sides { probing: probing.whole(), laid: laid.whole(), ..sides }, report);
        self.spare_lists.extend([laid, probing]);
    }

    fn join_whole(&mut self, sides: Sides<'_>, report: &mut dyn FnMut(&Counts<'_>)) {
        let (runs, probe_ranks) = sides.probing.runs();
        let mut packer = Packer::new(sides.laid);
        while let Some(strip) = packer.next_strip() {
            self.backend.run_wide(MeetStrip { work: self, sides, runs: &runs, strip });
            let mut ranks = [[0; 4]; LANES];
            for (rank, piece) in ranks.iter_mut().flatten().zip(strip) {
                *rank = piece.rank;
            }
            let laid_ranks = &ranks[..(strip.len() + 3) / 4];
            report(&Counts { probe_ranks: &probe_ranks, counters: &self.counters, laid_ranks });
        }
    }
}

/// The diagonal on which samples of the two sides clash most. The sample holds a laid placement
/// and a probe on it, so a split on it makes both of its joins smaller.
fn busiest_diagonal(sides: Sides<'_>) -> Option<u64> {
    let uses = |side: Wanted<'_>| {
        let mut uses = [0u32; 64];
        for &Group { start, len, rank } in side.groups.iter().take(SAMPLE) {
            bits(side.list.keys[start + rank % len]).for_each(|bit| uses[bit] += 1);
        }
        uses
    };
    let (probing, laid) = (uses(sides.probing), uses(sides.laid));
    let (bit, clashes) =
        (0..64).map(|bit| (bit, probing[bit] * laid[bit])).max_by_key(|best| best.1)?;
    (clashes > 0).then(|| 1 << bit)
}

struct MeetStrip<'a> {
    work: &'a mut Strips,
    sides: Sides<'a>,
    runs: &'a [&'a [u16]],
    strip: &'a [Piece<'a>],
}

impl WideKernel for MeetStrip<'_> {
    #[inline(always)]
    fn run<V: Vector, W: Wide>(mut self, zero: V, two_zeros: W) {
        self.work.counters.clear();
        self.work.counters.resize(self.runs.len(), [[0; LANES]; 2]);
        let blocks = self.strip.iter().map(Piece::blocks).max().unwrap_or(0);
        for pair in 0..blocks / 2 {
            self.meet_blocks(zero, two_zeros, 2 * pair);
        }
        if blocks % 2 == 1 {
            self.meet_blocks(zero, Abreast([zero]), blocks - 1);
        }
    }
}

impl MeetStrip<'_> {
    /// Meets every probe with as many blocks as `zeros` has vectors, from `first` on.
    #[inline(always)]
    fn meet_blocks<V: Vector, W: Wide>(&mut self, zero: V, zeros: W, first: usize) {
        let (Strips { table, planes, counters, .. }, class) = (&mut *self.work, self.sides.class);
        planes.resize(class.squares.len() * LAYERS * LANES, 0);
        let mut keys = [[0; LANES]; 64];
        for layer in 0..W::VECTORS {
            let start = (first + layer) * BYTE;
            for byte in 0..STRIP {
                let members =
                    self.strip.get(byte).and_then(|piece| piece.keys.get(start..start + BYTE));
                for (bit, &key) in members.unwrap_or(&[PADDING; BYTE]).iter().enumerate() {
                    planes::set_key(&mut keys, BYTE * byte + bit, key);
                }
            }
            planes::transpose(zero, &mut keys);
            for (layers, square) in planes.chunks_exact_mut(LAYERS * LANES).zip(&class.squares) {
                let [one, other] = square.map(|bit| &keys[usize::from(bit) % 64]);
                let attacked = zero.load(one).or(zero.load(other));
                zero.splat(!0).without(attacked).store_at(layers, layer * LANES);
            }
        }
        table.fill(zeros, planes, class.width);
        table.meet(zeros, self.runs, class.list.lookups, counters);
    }
}
