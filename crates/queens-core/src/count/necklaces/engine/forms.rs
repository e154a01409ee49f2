//! A team's classes, listed and put in the forms that the joins take, with a part for each patch.

use super::kept::{Kept, Ready};
use crate::count::classes::{
    Band, Class, ClassRows, Group, Laid, Lister, Offsets, RankedSieve, Sheaf, Sifting, Wanted, bind,
};
use crate::count::necklaces::plan::{Team, TeamRows};
use crate::count::parity::Parity;
use crate::vector::Backend;

/// A class with, for each patch, the groups that are joined in it.
pub(super) struct Listed {
    pub(super) class: Class,
    pub(super) by_patch: Vec<Vec<Group>>,
}

/// A class with its list in sieves of some kind, for each patch.
struct Sieved<S> {
    class: Class,
    by_patch: Vec<Vec<S>>,
}

/// The classes of a join that takes sieves and sheaves.
pub(super) struct Sifted<S> {
    backend: Backend,
    sieves_of: fn(Backend, Wanted<'_>) -> Vec<S>,
    probing: Kept<Sieved<S>>,
    laid: Kept<Vec<Vec<Sheaf>>>,
}

impl<S: Ready> Sifted<S> {
    pub(super) fn new(
        backend: Backend,
        size: usize,
        sieves_of: fn(Backend, Wanted<'_>) -> Vec<S>,
    ) -> Self {
        Sifted { backend, sieves_of, probing: Kept::new(size), laid: Kept::new(size) }
    }

    /// The two sides of each patch's join, for a team on these rows.
    pub(super) fn at(
        &mut self,
        rows: TeamRows,
        team: &Team,
        lister: &mut Lister<'_>,
    ) -> Vec<Sifting<'_, S>> {
        let (backend, sieves_of) = (self.backend, self.sieves_of);
        let on_even = rows.class(Parity::Even);
        let on_odd = rows.class(Parity::Odd);
        let probing = self.probing.at(on_even, || {
            let listed = Listed::new(lister, team, on_even);
            let by_patch = listed.each(|wanted| sieves_of(backend, wanted));
            Sieved { class: Class { list: Default::default(), ..listed.class }, by_patch }
        });
        let laid = self
            .laid
            .at(on_odd, || Listed::new(lister, team, on_odd).each(|wanted| bind(backend, wanted)));
        let offsets = Offsets::between(probing.by, laid.by);
        let Sieved { class, by_patch } = probing.ready;
        let sides = by_patch.iter().zip(laid.ready);
        sides.map(|(sieves, sheaves)| Sifting { class, sieves, sheaves, offsets }).collect()
    }
}

impl Listed {
    pub(super) fn new(lister: &mut Lister<'_>, team: &Team, rows: ClassRows) -> Listed {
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
    pub(super) fn each<T>(&self, make: impl FnMut(Wanted<'_>) -> T) -> Vec<T> {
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

impl<S: Ready> Ready for Sieved<S> {
    fn bytes(&self) -> usize {
        self.by_patch.iter().flatten().map(S::bytes).sum()
    }
}

impl Ready for Band {
    fn bytes(&self) -> usize {
        Band::bytes(self)
    }
}

impl Ready for RankedSieve {
    fn bytes(&self) -> usize {
        RankedSieve::bytes(self)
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
