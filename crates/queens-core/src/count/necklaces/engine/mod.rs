//! Counts a unit of the necklace plan on the CPU.

mod choice;
mod forms;
mod kept;
mod product;
mod tally;
mod team;

pub(super) use self::choice::Join;
pub(super) use self::team::{TeamCounter, Workshop};

use self::kept::KEPT_BYTES;
use super::plan::{Teams, Unit};
use crate::count::parity::Parity;
use crate::count::sets::all_lines;
use crate::vector::Backend;

pub(crate) fn count_unit(backend: Backend, unit: &Unit<'_>) -> u128 {
    count_unit_by(backend, unit, |queens| Join::quickest(unit.size, queens))
}

/// `join_for` chooses the join for a team of so many queens.
pub(super) fn count_unit_by(
    backend: Backend,
    unit: &Unit<'_>,
    join_for: impl Fn(usize) -> Join,
) -> u128 {
    let Some(any) = unit.row_sets.first() else { return 0 };
    let board = vec![all_lines(unit.size); unit.size];
    let mut workshop = Workshop::new(backend, &board);
    let Teams { first, second } = unit.teams();
    let mut first = TeamCounter::new(backend, unit, first, join_for(any.teams.first.queens()));
    let mut second = TeamCounter::new(backend, unit, second, join_for(any.teams.second.queens()));
    let mut total = 0;
    for row_set in &unit.row_sets {
        first.move_to(row_set.teams.first, &mut workshop);
        second.move_to(row_set.teams.second, &mut workshop);
        total +=
            u128::from(row_set.weight) * product::of(backend, unit, &first.tally, &second.tally);
    }
    total
}

/// An estimate, on the high side, of the bytes that one thread needs for a unit.
pub(crate) fn likely_memory(unit: &Unit<'_>) -> u64 {
    /// While a class is listed, a placement stands in two lists of five words, and then in its
    /// group, its probe, and a sieve or a sheaf. Units of 26 and 28 took up to 55.
    const BYTES_PER_PLACEMENT: f64 = 64.0;
    let teams =
        unit.row_sets.iter().flat_map(|row_set| [row_set.teams.first, row_set.teams.second]);
    let classes = teams.flat_map(|team| Parity::BOTH.map(|columns| team.class(columns)));
    let largest = classes.map(|class| class.likely_placements(unit.size)).fold(0.0, f64::max);
    let tallies = 2 * 4 * unit.columns.even.sets.len() * unit.columns.odd.sets.len();
    // A ring has at most one class for each row, of each team and parity.
    let kept = (4 * KEPT_BYTES).min((2.0 * unit.size as f64 * 24.0 * largest) as usize);
    (BYTES_PER_PLACEMENT * largest) as u64 + (tallies + kept) as u64
}
