//! The dense join. It counts the clash-free pairs between two classes, separately for every two column sets.
//!
//! One class is [`Laid`] so that each byte of a block belongs to one column set. The other supplies
//! the probes, one run for each of its groups. The join's byte counters are then the wanted counts,
//! and no pair is ever looked at on its own.

mod laid;
mod packing;

pub(crate) use self::laid::Laid;
pub(crate) use self::packing::STRIP_MEMBERS;

use self::packing::STRIP;
use super::class::Class;
use super::groups::{BYTE, Groups, LAYERS, Wanted};
use super::squares::{Offsets, Squares};
use crate::count::bounds::{factorial, widest};
use crate::count::limits::MAX_OPEN_COUNT;
use crate::join::planes::Planes;
use crate::join::{Counters, QUAD};
use crate::vector::wide::{Abreast, Wide, WideKernel};
use crate::vector::{Backend, LANES, Vector};
use std::convert::TryInto;

/// Above every rank. A tally ends in so many spare cells, so that ranks need no bounds check.
pub(crate) const RANKS: usize = 8192;
const WIDEST: usize = widest(MAX_OPEN_COUNT);
const _: () = assert!(
    factorial(WIDEST) / factorial(WIDEST / 2) / factorial((WIDEST + 1) / 2) <= RANKS as u128
);
const _: () = assert!(crate::join::offsets_fit(WIDEST, LAYERS));

/// The counts of one strip.
pub(crate) struct Counts<'a> {
    probe_ranks: &'a [usize],
    counters: &'a [Counters],
    /// The ranks of the strip's groups, lane by lane.
    laid_ranks: &'a [[u16; 4]],
}

impl Counts<'_> {
    /// Shows `visit` each count with its cell in `cells`, which has a row of `width` for each
    /// probing rank and then `RANKS` more. Counts of 0 may be left out.
    #[inline(always)]
    pub(crate) fn each(
        &self,
        cells: &mut [u32],
        width: usize,
        mut visit: impl FnMut(&mut u32, u32),
    ) {
        for (rank, [even_bytes, odd_bytes]) in self.probe_ranks.iter().zip(self.counters) {
            let lanes = even_bytes.iter().zip(odd_bytes);
            if lanes.clone().fold(0, |any, (even, odd)| any | even | odd) != 0 {
                let row: &mut [u32; RANKS] =
                    (&mut cells[rank * width..][..RANKS]).try_into().expect("a row");
                for (ranks, (bytes_0_and_2, bytes_1_and_3)) in self.laid_ranks.iter().zip(lanes) {
                    let columns = ranks.map(|rank| usize::from(rank) % RANKS);
                    visit(&mut row[columns[0]], bytes_0_and_2 & 0xffff);
                    visit(&mut row[columns[1]], bytes_1_and_3 & 0xffff);
                    visit(&mut row[columns[2]], bytes_0_and_2 >> 16);
                    visit(&mut row[columns[3]], bytes_1_and_3 >> 16);
                }
            }
        }
    }
}

/// The side of a join that supplies the probes.
#[derive(Clone, Copy)]
pub(crate) struct Probing<'a> {
    pub(crate) class: &'a Class,
    pub(crate) wanted: Wanted<'a>,
    pub(crate) offsets: Offsets,
}

impl Probing<'_> {
    /// Roughly the instructions that the join takes, to choose which class supplies the probes.
    pub(crate) fn cost(self, laid: Wanted<'_>) -> usize {
        let quad = 22 + 6 * self.wanted.list.lookups;
        let pass: usize =
            self.wanted.groups.iter().map(|g| 20 + (g.len + QUAD - 1) / QUAD * quad).sum();
        let blocks: usize = laid.groups.iter().step_by(STRIP).map(|g| g.padded_len() / BYTE).sum();
        blocks * (3000 + pass)
    }
}

/// It holds the join's working memory.
pub(crate) struct DenseJoin {
    backend: Backend,
    squares: Squares,
    counters: Vec<Counters>,
    spare_lists: Vec<Groups>,
}

impl DenseJoin {
    pub(crate) fn new(backend: Backend) -> DenseJoin {
        DenseJoin {
            backend,
            squares: Squares::new(),
            counters: Vec::new(),
            spare_lists: Vec::new(),
        }
    }

    pub(crate) fn lay(&mut self, wanted: Wanted<'_>) -> Laid {
        Laid::new(self.backend, wanted, &mut self.spare_lists)
    }

    /// Reports counts that add up to those of the whole join.
    pub(crate) fn join(
        &mut self,
        probing: Probing<'_>,
        laid: &Laid,
        report: &mut dyn FnMut(&Counts<'_>),
    ) {
        match laid {
            _ if probing.wanted.groups.is_empty() => {}
            Laid::Fork { diagonal, off_it, on_it } => {
                self.join(probing, off_it, report);
                let mut fewer = self.spare_lists.pop().unwrap_or_default();
                let diagonal = probing.offsets.probing_diagonals(*diagonal);
                probing.wanted.select::<true>(diagonal, 0, &mut fewer);
                self.join(Probing { wanted: fewer.whole(), ..probing }, on_it, report);
                self.spare_lists.push(fewer);
            }
            Laid::Strips(strips) => {
                let (runs, probe_ranks) = probing.wanted.runs();
                for strip in strips {
                    self.backend.run_wide(MeetStrip {
                        work: self,
                        probing,
                        runs: &runs,
                        blocks: &strip.blocks,
                    });
                    let laid_ranks = &strip.ranks[..strip.lanes];
                    report(&Counts {
                        probe_ranks: &probe_ranks,
                        counters: &self.counters,
                        laid_ranks,
                    });
                }
            }
        }
    }
}

struct MeetStrip<'a> {
    work: &'a mut DenseJoin,
    probing: Probing<'a>,
    runs: &'a [&'a [u16]],
    blocks: &'a [Planes],
}

impl WideKernel for MeetStrip<'_> {
    #[inline(always)]
    fn run<V: Vector, W: Wide>(mut self, zero: V, two_zeros: W) {
        self.work.counters.clear();
        self.work.counters.resize(self.runs.len(), [[0; LANES]; 2]);
        for blocks in self.blocks.chunks(2) {
            if blocks.len() == 2 {
                self.meet_blocks(zero, two_zeros, blocks);
            } else {
                self.meet_blocks(zero, Abreast([zero]), blocks);
            }
        }
    }
}

impl MeetStrip<'_> {
    /// Meets every probe with the blocks, which are as many as `zeros` has vectors.
    #[inline(always)]
    fn meet_blocks<V: Vector, W: Wide>(&mut self, zero: V, zeros: W, blocks: &[Planes]) {
        let DenseJoin { squares, counters, .. } = &mut *self.work;
        let Probing { class, offsets, .. } = self.probing;
        let table = squares.table(zero, zeros, class, offsets, blocks);
        table.meet(zeros, self.runs, class.list.lookups, counters);
    }
}
