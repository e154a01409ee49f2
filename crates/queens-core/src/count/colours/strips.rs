//! Counts the clash-free pairs between two classes, separately for every two column sets.
//!
//! One class is laid into blocks so that each byte of the vector belongs to one column set. A
//! *strip* is 32 such groups, taken eight members at a time. The other class supplies the probes,
//! one run for each of its groups. The join's byte counters are then the wanted counts, and no
//! pair is ever looked at on its own.
//!
//! ```text
//!              byte 0        byte 1       ...   byte 31
//!   block 0    A[0..8]       B[0..8]            Z[0..8]
//!   block 1    A[8..16]      B[8..13] pad       pad
//! ```

use super::class::Class;
use super::groups::{BYTE, Group, Groups, PADDING, Wanted};
use crate::board::bits;
use crate::join::{Counters, QUAD, Table, planes};
use crate::vector::{Backend, Kernel, LANES, Lanes, Vector};

const STRIP: usize = 4 * LANES;

/// The most members of a group in one strip: 512 * `MAX_RUN` fits a 16-bit counter.
const MAX_DEPTH: usize = 512;

/// Groups larger than this on average are first split on a diagonal.
const SPLIT_ABOVE: usize = 56;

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
    /// Whether hardly any pair fits.
    pub(super) rare: bool,
}

impl Sides<'_> {
    /// Roughly the instructions that the join takes, to choose which class supplies the probes.
    pub(super) fn cost(self) -> usize {
        let quad = 22 + 6 * self.probing.list.lookups;
        let pass: usize =
            self.probing.groups().map(|g| 20 + (g.len + QUAD - 1) / QUAD * quad).sum();
        let blocks: usize = self.laid.groups().step_by(STRIP).map(|g| g.padded_len() / BYTE).sum();
        blocks * (3000 + pass)
    }
}

pub(super) struct Strips {
    backend: Backend,
    table: Table,
    planes: Vec<Lanes>,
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
        let (groups, members) =
            sides.laid.groups().fold((0, 0), |(n, sum), g| (n + 1, sum + g.len));
        let worth_splitting = members > SPLIT_ABOVE * groups;
        let Some(diagonal) = worth_splitting.then(|| busiest_diagonal(sides)).flatten() else {
            return self.join_whole(sides, report);
        };
        let mut probing = self.spare_lists.pop().unwrap_or_default();
        let mut laid = self.spare_lists.pop().unwrap_or_default();
        sides.laid.select::<false>(diagonal, 0, &mut laid);
        self.join(Sides { laid: Wanted { list: &laid, ..sides.laid }, ..sides }, report);
        sides.laid.select::<false>(diagonal, diagonal, &mut laid);
        sides.probing.select::<true>(diagonal, 0, &mut probing);
        let (off, on) =
            (Wanted { list: &probing, ..sides.probing }, Wanted { list: &laid, ..sides.laid });
        self.join(Sides { probing: off, laid: on, ..sides }, report);
        self.spare_lists.extend([laid, probing]);
    }

    fn join_whole(&mut self, sides: Sides<'_>, report: &mut dyn FnMut(&Counts<'_>)) {
        let (runs, probe_ranks) = sides.probing.runs();
        let mut laid = Vec::with_capacity(sides.laid.list.groups.len());
        for group in sides.laid.groups() {
            let keys = &sides.laid.list.keys[group.start..][..group.padded_len()];
            laid.extend(keys.chunks(MAX_DEPTH).map(|keys| (group.rank, keys)));
        }
        for strip in laid.chunks(STRIP) {
            self.backend.run(MeetStrip { work: self, sides, runs: &runs, strip });
            let mut ranks = [[0; 4]; LANES];
            for (rank, group) in ranks.iter_mut().flatten().zip(strip) {
                *rank = group.0;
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
        for Group { start, len, rank } in side.groups().take(SAMPLE) {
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
    /// The rank and the padded keys of each group.
    strip: &'a [(usize, &'a [u64])],
}

impl Kernel for MeetStrip<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
        let MeetStrip { work, sides: Sides { class, rare, .. }, runs, strip } = self;
        work.counters.clear();
        work.counters.resize(runs.len(), [[0; LANES]; 2]);
        work.planes.resize(class.squares.len(), [0; LANES]);
        let blocks = strip.iter().map(|group| group.1.len() / BYTE).max().unwrap_or(0);
        let mut keys = [[0; LANES]; 64];
        for block in 0..blocks {
            for byte in 0..STRIP {
                let members =
                    strip.get(byte).and_then(|group| group.1.get(block * BYTE..(block + 1) * BYTE));
                for (bit, &key) in members.unwrap_or(&[PADDING; BYTE]).iter().enumerate() {
                    planes::set_key(&mut keys, BYTE * byte + bit, key);
                }
            }
            planes::transpose(zero, &mut keys);
            for (plane, square) in work.planes.iter_mut().zip(&class.squares) {
                let [one, other] = square.map(|bit| &keys[usize::from(bit) % 64]);
                zero.splat(!0).without(zero.load(one).or(zero.load(other))).store(plane);
            }
            work.table.fill(zero, block % 2, &work.planes, class.width);
            let lookups = class.list.lookups;
            if block % 2 == 1 {
                work.table.meet::<V, 2>(zero, runs, lookups, rare, &mut work.counters);
            } else if block + 1 == blocks {
                work.table.meet::<V, 1>(zero, runs, lookups, rare, &mut work.counters);
            }
        }
    }
}
