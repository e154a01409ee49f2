//! Cutting a unit into *batches*: as many row sets as have room for their tallies at once.

use crate::layouts::{ClassRecord, MOST_QUEENS, ProductRecord};
use crate::tables::{RankTable, Tables};
use queens_core::internal::necklaces::{ByParity, ClassRows, Parity, RowSet, TeamRows};

/// A class, or those of its placements that begin with some of its prefixes.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    class: ClassRows,
    ranks: RankTable,
    first_prefix: u32,
    pub(crate) prefixes: u32,
    /// An estimate of the members of all its lists.
    pub(crate) likely_members: f64,
}

/// Two parts to join, patch by patch, into a tally.
#[derive(Clone, Copy)]
pub(crate) struct Join {
    pub(crate) probing: Part,
    pub(crate) laid: Part,
    /// Where the tally starts among the batch's cells.
    pub(crate) tally: u32,
}

#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) joins: Vec<Join>,
    /// For each row set.
    pub(crate) products: Vec<ProductRecord>,
    pub(crate) weights: Vec<u32>,
    /// The cells of all its tallies.
    pub(crate) cells: u64,
}

/// A team's last tally in a batch: its rows, and where it starts.
type Tallied = Option<(TeamRows, u32)>;

impl Batch {
    /// Takes the first of `row_sets`, and as many more as fit in `room` cells. `width` is the
    /// shaders' own.
    pub(crate) fn take(
        row_sets: &mut &[RowSet],
        size: usize,
        width: u32,
        tables: &Tables,
        room: u64,
    ) -> Batch {
        let mut batch = Batch::default();
        let mut first: Tallied = None;
        let mut second: Tallied = None;
        while let Some((row_set, later)) = row_sets.split_first() {
            if batch.cells > 0 && batch.cells + 2 * u64::from(tables.cells) > room {
                break;
            }
            let mut tally_for = |rows: TeamRows, last: &mut Tallied, ranks: ByParity<RankTable>| {
                if let Some((_, start)) = last.filter(|(tallied, _)| tallied.has_tally_of(rows)) {
                    return start;
                }
                let tally = batch.cells as u32;
                let part =
                    |parity: Parity| Part::whole(rows.class(parity), ranks[parity], size, width);
                batch.joins.push(Join {
                    probing: part(Parity::Even),
                    laid: part(Parity::Odd),
                    tally,
                });
                batch.cells += u64::from(tables.cells);
                *last = Some((rows, tally));
                tally
            };
            let product = ProductRecord {
                first: tally_for(row_set.teams.first, &mut first, tables.rank_tables.first),
                second: tally_for(row_set.teams.second, &mut second, tables.rank_tables.second),
            };
            batch.products.push(product);
            batch.weights.push(row_set.weight);
            *row_sets = later;
        }
        batch
    }
}

impl Part {
    /// A prefix is all queens but the last three, each on one of the columns still unused.
    fn whole(class: ClassRows, ranks: RankTable, size: usize, width: u32) -> Part {
        let depth = class.queens().min(MOST_QUEENS).saturating_sub(3) as u32;
        let prefixes = (0..depth).map(|row| width - row).product();
        let likely_members = class.likely_placements(size) * ranks.lists_per_set;
        Part { class, ranks, first_prefix: 0, prefixes, likely_members }
    }

    pub(crate) fn queens(self) -> usize {
        self.class.queens()
    }

    /// Parts with the same name have the same lists.
    pub(crate) fn name(self) -> (ClassRows, u32, u32, u32) {
        (self.class, self.ranks.start, self.first_prefix, self.prefixes)
    }

    pub(crate) fn record(self, size: usize) -> ClassRecord {
        let mut diagonals = [0; MOST_QUEENS];
        for (both, first) in diagonals.iter_mut().zip(self.class.first_diagonals(size)) {
            *both = u32::from(first.difference) << 8 | u32::from(first.sum);
        }
        ClassRecord {
            queens: self.queens() as u32,
            width: self.ranks.width,
            ranks: self.ranks.start,
            first_prefix: self.first_prefix,
            prefixes: self.prefixes,
            diagonals,
        }
    }

    fn halves(self) -> Option<[Part; 2]> {
        let half = self.prefixes / 2;
        let likely_members = self.likely_members / 2.0;
        let lower = Part { prefixes: half, likely_members, ..self };
        let upper = Part {
            first_prefix: self.first_prefix + half,
            prefixes: self.prefixes - half,
            likely_members,
            ..self
        };
        (half > 0).then_some([lower, upper])
    }
}

impl Join {
    /// Two joins that add up to this one, each with half of its probes.
    pub(crate) fn with_probes_halved(self) -> Option<[Join; 2]> {
        Some(self.probing.halves()?.map(|probing| Join { probing, ..self }))
    }

    /// Two joins that add up to this one, with its longer side halved.
    pub(crate) fn halves(self) -> Option<[Join; 2]> {
        let with_laid_halved = || Some(self.laid.halves()?.map(|laid| Join { laid, ..self }));
        if self.probing.likely_members > self.laid.likely_members {
            self.with_probes_halved().or_else(with_laid_halved)
        } else {
            with_laid_halved().or_else(|| self.with_probes_halved())
        }
    }
}
