//! One team's tally, followed from row set to row set.
//!
//! Its class on even columns supplies the probes, and its class on odd columns is laid.

use super::choice::Join;
use super::forms::{Listed, Sifted};
use super::kept::Kept;
use super::tally::Tally;
use crate::count::classes::{
    Band, BandedJoin, DenseJoin, Laid, Lister, Offsets, Probing, RankedSieve, SparseJoin, Wanted,
};
use crate::count::necklaces::plan::{Team, TeamRows, Unit};
use crate::count::parity::Parity;
use crate::vector::Backend;

/// The working memory that both teams share.
pub(crate) struct Workshop<'a> {
    lister: Lister<'a>,
    dense: DenseJoin,
}

impl<'a> Workshop<'a> {
    pub(crate) fn new(backend: Backend, board: &'a [u32]) -> Workshop<'a> {
        Workshop { lister: Lister::new(backend, board), dense: DenseJoin::new(backend) }
    }
}

/// The team's classes, in the forms that its join takes. Each has a part for every patch.
enum Classes {
    Dense { probing: Kept<Listed>, laid: Kept<Vec<Laid>> },
    Banded { join: Box<BandedJoin>, sifted: Sifted<Band> },
    Sparse { join: Box<SparseJoin>, sifted: Sifted<RankedSieve> },
}

pub(crate) struct TeamCounter {
    team: Team,
    classes: Classes,
    /// The rows that the tally is of.
    tallied: Option<TeamRows>,
    pub(crate) tally: Tally,
}

impl TeamCounter {
    pub(crate) fn new(backend: Backend, unit: &Unit<'_>, team: Team, join: Join) -> TeamCounter {
        let size = unit.size;
        let classes = match join {
            Join::Dense => Classes::Dense { probing: Kept::new(size), laid: Kept::new(size) },
            Join::Banded => Classes::Banded {
                join: Box::new(BandedJoin::new(backend, unit.columns.odd.sets.len())),
                sifted: Sifted::new(backend, size, Band::all_of),
            },
            Join::Sparse => Classes::Sparse {
                join: Box::new(SparseJoin::new(backend)),
                sifted: Sifted::new(backend, size, RankedSieve::all_of),
            },
        };
        let tally = Tally::new(unit.columns.even.sets.len(), unit.columns.odd.sets.len());
        TeamCounter { team, classes, tallied: None, tally }
    }

    /// Makes the tally that of these rows. It already is, if the queens have only moved together.
    pub(crate) fn move_to(&mut self, rows: TeamRows, workshop: &mut Workshop<'_>) {
        if self.tallied.replace(rows).is_some_and(|before| before.has_tally_of(rows)) {
            return;
        }
        let TeamCounter { team, classes, tally, .. } = self;
        let Workshop { lister, dense } = workshop;
        tally.clear();
        match classes {
            Classes::Dense { probing, laid } => {
                let on_even = rows.class(Parity::Even);
                let on_odd = rows.class(Parity::Odd);
                let probing = probing.at(on_even, || Listed::new(lister, team, on_even));
                let laid = laid.at(on_odd, || {
                    Listed::new(lister, team, on_odd).each(|wanted| dense.lay(wanted))
                });
                let offsets = Offsets::between(probing.by, laid.by);
                let Listed { class, by_patch } = probing.ready;
                for ((patch, groups), laid) in team.patches.iter().zip(by_patch).zip(laid.ready) {
                    let wanted = Wanted { list: &class.list, groups };
                    let row_len = tally.row_len;
                    dense.join(Probing { class, wanted, offsets }, laid, &mut |counts| {
                        counts.each(&mut tally.cells, row_len, |cell, count| *cell += count)
                    });
                    tally.copy(&patch.copied);
                }
            }
            Classes::Banded { join, sifted } => {
                for (patch, sides) in team.patches.iter().zip(sifted.at(rows, team, lister)) {
                    join.join(sides, tally.counter());
                    tally.copy(&patch.copied);
                }
            }
            Classes::Sparse { join, sifted } => {
                for (patch, sides) in team.patches.iter().zip(sifted.at(rows, team, lister)) {
                    join.join(sides, tally.counter());
                    tally.copy(&patch.copied);
                }
            }
        }
    }
}
