//! One team's tally, followed from row set to row set.
//!
//! Its class on even columns supplies the probes, and its class on odd columns is laid.

use super::kept::{Kept, Ready};
use super::tally::Tally;
use crate::count::bounds::largest_cell;
use crate::count::classes::{
    Class, ClassRows, DenseJoin, Group, Laid, Lister, Offsets, Probing, Sheaf, Sieve, Sifting,
    SparseJoin, Wanted,
};
use crate::count::necklaces::plan::{Team, TeamRows, Unit};
use crate::count::parity::Parity;
use crate::vector::Backend;

/// The dense join adds in bulk and keeps no carries, so it takes no larger team than this.
const LARGEST_DENSE_TEAM: usize = 16;
const _: () = assert!(largest_cell(LARGEST_DENSE_TEAM) <= u32::MAX as u128);

/// Which join makes a team's tallies. Both give the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Join {
    Dense,
    Sparse,
}

impl Join {
    /// By measurement: few pairs fit once a team has over three fifths of the queens, and from
    /// n = 18 its classes are long enough for their sheaves to share diagonals.
    pub(crate) fn quickest(size: usize, queens: usize) -> Join {
        let is_crowded = size >= 18 && 5 * queens > 3 * size;
        if is_crowded || queens > LARGEST_DENSE_TEAM { Join::Sparse } else { Join::Dense }
    }
}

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

/// A class with, for each patch, the groups that are joined in it.
struct Listed {
    class: Class,
    by_patch: Vec<Vec<Group>>,
}

/// A class with its list in sieves, for each patch.
struct Sieved {
    class: Class,
    by_patch: Vec<Vec<Sieve>>,
}

/// The team's classes, in the forms that its join takes. Each has a part for every patch.
enum Classes {
    Dense { probing: Kept<Listed>, laid: Kept<Vec<Laid>> },
    Sparse { join: Box<SparseJoin>, probing: Kept<Sieved>, laid: Kept<Vec<Vec<Sheaf>>> },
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
            Join::Sparse => Classes::Sparse {
                join: Box::new(SparseJoin::new(backend)),
                probing: Kept::new(size),
                laid: Kept::new(size),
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
        let on_even = rows.class(Parity::Even);
        let on_odd = rows.class(Parity::Odd);
        tally.clear();
        match classes {
            Classes::Dense { probing, laid } => {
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
            Classes::Sparse { join, probing, laid } => {
                let probing = probing.at(on_even, || {
                    let listed = Listed::new(lister, team, on_even);
                    let by_patch = listed.each(|wanted| join.sieves(wanted));
                    Sieved { class: Class { list: Default::default(), ..listed.class }, by_patch }
                });
                let laid = laid.at(on_odd, || {
                    Listed::new(lister, team, on_odd).each(|wanted| join.sheaves(wanted))
                });
                let offsets = Offsets::between(probing.by, laid.by);
                let Sieved { class, by_patch } = probing.ready;
                for ((patch, sieves), sheaves) in team.patches.iter().zip(by_patch).zip(laid.ready)
                {
                    join.join(Sifting { class, sieves, sheaves, offsets }, tally.counter());
                    tally.copy(&patch.copied);
                }
            }
        }
    }
}

impl Listed {
    fn new(lister: &mut Lister<'_>, team: &Team, rows: ClassRows) -> Listed {
        let parity = rows.column_parity;
        let is_joined = |rank: &usize| team.patches.iter().any(|patch| patch.joined[parity][*rank]);
        let class = lister
            .list(rows, |set| team.ranks[parity][set as usize].map(usize::from).filter(is_joined));
        let by_patch = team
            .patches
            .iter()
            .map(|patch| class.list.gather(|rank| patch.joined[parity][rank]))
            .collect();
        Listed { class, by_patch }
    }

    /// Makes something of each patch's groups.
    fn each<T>(&self, make: impl FnMut(Wanted<'_>) -> T) -> Vec<T> {
        self.by_patch
            .iter()
            .map(|groups| Wanted { list: &self.class.list, groups })
            .map(make)
            .collect()
    }
}

impl Ready for Listed {
    fn bytes(&self) -> usize {
        self.class.bytes()
    }
}

impl Ready for Sieved {
    fn bytes(&self) -> usize {
        self.by_patch.iter().flatten().map(Sieve::bytes).sum()
    }
}

impl Ready for Vec<Laid> {
    fn bytes(&self) -> usize {
        self.iter().map(Laid::bytes).sum()
    }
}

impl Ready for Vec<Vec<Sheaf>> {
    fn bytes(&self) -> usize {
        self.iter().map(|sheaves| std::mem::size_of_val(&sheaves[..])).sum()
    }
}
