//! Counts the clash-free pairs between two classes, separately for every two column sets.
//!
//! One class is [`Laid`] so that each byte of a block belongs to one column set. The other supplies
//! the probes, one run for each of its groups. The join's byte counters are then the wanted counts,
//! and no pair is ever looked at on its own. That is the dense join; [`super::sift`] is the sparse one.

use super::class::Class;
use super::groups::{BYTE, Groups, LAYERS, Wanted};
use super::laid::{Laid, Planes};
use super::packing::STRIP;
use super::sheaves::{self, Sheaf};
use super::sieve::Sieve;
use super::sift::{Passes, Sift, Sifting};
use super::squares::{Offsets, Squares};
use crate::count::bounds::{WIDEST, factorial};
use crate::join::{Counters, QUAD};
use crate::vector::wide::{Abreast, Wide, WideKernel};
use crate::vector::{Backend, LANES, Vector};
use std::convert::TryInto;

/// Above every rank. A tally ends in so many spare cells, so that ranks need no bounds check.
pub(crate) const RANKS: usize = 2048;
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
        for (rank, [even, odd]) in self.probe_ranks.iter().zip(self.counters) {
            if even.iter().zip(odd).fold(0, |any, (even, odd)| any | even | odd) != 0 {
                let row: &mut [u32; RANKS] =
                    (&mut cells[rank * width..][..RANKS]).try_into().expect("a row");
                for (ranks, (even, odd)) in self.laid_ranks.iter().zip(even.iter().zip(odd)) {
                    let [a, b, c, d] = ranks.map(|rank| usize::from(rank) % RANKS);
                    visit(&mut row[a], even & 0xffff);
                    visit(&mut row[b], odd & 0xffff);
                    visit(&mut row[c], even >> 16);
                    visit(&mut row[d], odd >> 16);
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

pub(crate) struct Joiner {
    backend: Backend,
    squares: Squares,
    counters: Vec<Counters>,
    spare_lists: Vec<Groups>,
    passes: Passes,
}

impl Joiner {
    pub(crate) fn new(backend: Backend) -> Joiner {
        Joiner {
            backend,
            squares: Squares::new(),
            counters: vec![],
            spare_lists: vec![],
            passes: Passes::default(),
        }
    }

    pub(crate) fn lay(&mut self, wanted: Wanted<'_>) -> Laid {
        Laid::new(self.backend, wanted, &mut self.spare_lists)
    }

    pub(crate) fn bind(&self, wanted: Wanted<'_>) -> Vec<Sheaf> {
        sheaves::bind(self.backend, wanted)
    }

    pub(crate) fn sieve(&self, wanted: Wanted<'_>) -> Sieve {
        Sieve::new(self.backend, wanted)
    }

    /// Adds the sparse join's counts to `tally`, which has a row of `row_len` for each probing rank.
    pub(crate) fn sift(&mut self, sides: Sifting<'_>, tally: &mut [u32], row_len: usize) {
        let Joiner { backend, squares, passes, .. } = self;
        backend.run_wide(Sift { sides, squares, passes, tally, row_len });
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
            Laid::Fork { diagonal, sides } => {
                self.join(probing, &sides[0], report);
                let mut fewer = self.spare_lists.pop().unwrap_or_default();
                let diagonal = probing.offsets.probing_diagonals(*diagonal);
                probing.wanted.select::<true>(diagonal, 0, &mut fewer);
                self.join(Probing { wanted: fewer.whole(), ..probing }, &sides[1], report);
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
    work: &'a mut Joiner,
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
        let (Joiner { squares, counters, .. }, Probing { class, offsets, .. }) =
            (&mut *self.work, self.probing);
        let table = squares.table((zero, zeros), class, offsets, blocks);
        table.meet(zeros, self.runs, class.list.lookups, counters);
    }
}
