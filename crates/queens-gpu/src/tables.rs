//! What the kernels must know of a unit's columns. It is the same for all its row sets.

use crate::layouts::{LISTS_PER_CLASS, Sources};
use queens_core::internal::necklaces::{ByParity, Parity, Team, Teams, Unit};

/// Where one team's ranks are, for one parity of columns.
#[derive(Clone, Copy)]
pub(crate) struct RankTable {
    pub(crate) start: u32,
    pub(crate) width: u32,
    /// How many lists a set of columns is in, on average. It tells how long the lists will be.
    pub(crate) lists_per_set: f64,
}

pub(crate) struct Tables {
    /// For each team and parity, by set of columns: its rank, and a bit for each patch that joins it.
    pub(crate) ranks: Vec<u32>,
    pub(crate) rank_tables: Teams<ByParity<RankTable>>,
    /// How many patches are joined.
    pub(crate) patches: u32,
    pub(crate) sources: Vec<Sources>,
    pub(crate) row_len: u32,
    /// The cells of one tally.
    pub(crate) cells: u32,
}

/// The cells of one of a unit's tallies.
pub(crate) fn cells_of(unit: &Unit<'_>) -> u64 {
    unit.columns.even.sets.len() as u64 * unit.columns.odd.sets.len() as u64
}

// A tally has a cell for at most every set of columns, and half of those have too many or too few.
const _: () = assert!(queens_core::MAX_OPEN_COUNT as u32 - 2 <= Sources::CELL_BITS);

impl Tables {
    pub(crate) fn new(unit: &Unit<'_>) -> Tables {
        let teams = unit.teams();
        let mut ranks = Vec::new();
        let mut tables_of =
            |team: &Team| ByParity::from_fn(|parity| append_ranks(unit, team, parity, &mut ranks));
        let rank_tables =
            Teams { first: tables_of(&teams.first), second: tables_of(&teams.second) };
        let row_len = unit.columns.odd.sets.len();
        let first = source_of_each_cell(unit, &teams.first);
        let second = source_of_each_cell(unit, &teams.second);
        let mut sources = Vec::with_capacity(first.len());
        for row in (0..unit.columns.even.sets.len()).filter(|&row| unit.row_weight(row) > 0) {
            let weight = unit.row_weight(row);
            let doubled = unit.doubled_cells(row);
            sources.extend((0..row_len).map(|column| {
                let cell = row * row_len + column;
                Sources::new(
                    first[cell],
                    second[cell],
                    if column < doubled { 2 * weight } else { weight },
                )
            }));
        }
        let patches = LISTS_PER_CLASS.min(teams.first.patches.len() as u32);
        Tables {
            ranks,
            rank_tables,
            patches,
            sources,
            row_len: row_len as u32,
            cells: first.len() as u32,
        }
    }
}

fn append_ranks(unit: &Unit<'_>, team: &Team, parity: Parity, ranks: &mut Vec<u32>) -> RankTable {
    let start = ranks.len();
    ranks.extend(team.ranks[parity].iter().map(|rank| {
        let Some(rank) = *rank else { return 0 };
        let joining = team
            .patches
            .iter()
            .enumerate()
            .filter(|(_, patch)| patch.joined[parity][usize::from(rank)]);
        joining.fold(u32::from(rank), |entry, (number, _)| entry | 1 << (16 + number))
    }));
    let own = &ranks[start..];
    let lists: u32 = own.iter().map(|entry| (entry >> 16).count_ones()).sum();
    let columns = unit.columns[parity];
    let queens = columns.sets.first().map_or(0, |set| set.count_ones());
    let all_sets = (0..own.len()).filter(|set| set.count_ones() == queens).count();
    RankTable {
        start: start as u32,
        width: columns.width as u32,
        lists_per_set: f64::from(lists) / all_sets as f64,
    }
}

/// By cell: the cell that is joined, and that it would be a copy of.
fn source_of_each_cell(unit: &Unit<'_>, team: &Team) -> Vec<u32> {
    let row_len = unit.columns.odd.sets.len();
    let mut sources: Vec<u32> = (0..cells_of(unit) as u32).collect();
    for patch in &team.patches {
        for row in &patch.copied.even {
            let [to, from] = [row.to, row.from].map(|rank| usize::from(rank) * row_len);
            for column in &patch.copied.odd {
                sources[to + usize::from(column.to)] = sources[from + usize::from(column.from)];
            }
        }
    }
    sources
}
