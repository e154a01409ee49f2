//! Long work as independent, numbered units.

use crate::board::Board;
use crate::count::{CountPlan, MAX_OPEN_COUNT, Split, necklaces};
use crate::error::{Error, within};
use crate::find::is_dead_end;
use crate::pairs::PairPlan;
use crate::unique::TurnPlan;
use crate::vector::Backend;

/// A count cut into units that can run in any order, on any thread or machine. Their sum is the
/// answer. Threads, progress, checkpoints and shards are all built on this.
///
/// ```
/// use queens_core::{Board, Job, Split};
///
/// let board = Board::new(10)?;
/// let job = Job::count(&board, Split::quickest(&board)?)?;
/// let total: u128 = (0..job.units()).filter_map(|unit| job.run_unit(unit)).sum();
/// assert_eq!(total, 724);
/// # Ok::<(), queens_core::Error>(())
/// ```
pub struct Job {
    plan: Plan,
    backend: Backend,
    /// Whether the board is known to have no solution, so that every unit counts none.
    is_dead_end: bool,
}

enum Plan {
    Count(CountPlan),
    Pairs(PairPlan),
    Turns(TurnPlan),
}

impl Job {
    /// Plans [`count`](crate::count), with its limits, except that [`Split::Necklaces1`] goes on to
    /// [`MAX_OPEN_COUNT`]. Planning takes what [`find`](crate::find) does, and under a second up to
    /// n = 26; at 30, several seconds.
    pub fn count(board: &Board, split: Split) -> Result<Job, Error> {
        let plan = Plan::Count(CountPlan::new(board, split)?);
        Ok(Job { plan, backend: Backend::best(), is_dead_end: is_dead_end(board) })
    }

    /// Plans what must be added to the count of an open board to give eight times the number of
    /// solutions that differ by more than a symmetry. It goes up to [`MAX_OPEN_COUNT`],
    /// and from n = 18 on costs a few hundredths as much.
    #[doc(hidden)]
    pub fn unchanged_by_turns(size: usize) -> Result<Job, Error> {
        within(size, MAX_OPEN_COUNT)?;
        Ok(Job {
            plan: Plan::Turns(TurnPlan::new(size)),
            backend: Backend::best(),
            is_dead_end: false,
        })
    }

    /// Plans [`pairs`](crate::pairs), with its limits. Planning lists the board's solutions.
    /// These units may change between releases, so store only their sum.
    pub fn pairs(board: &Board) -> Result<Job, Error> {
        let backend = Backend::best();
        Ok(Job { plan: Plan::Pairs(PairPlan::new(board, backend)?), backend, is_dead_end: false })
    }

    /// Runs the units on this back end instead of the best one.
    pub fn on(self, backend: Backend) -> Job {
        Job { backend, ..self }
    }

    /// The plan of a count by necklaces, for another engine to count its units.
    #[doc(hidden)]
    pub fn necklaces(&self) -> Option<&necklaces::Plan> {
        match &self.plan {
            Plan::Count(CountPlan::Necklaces(plan)) => Some(plan),
            _ => None,
        }
    }

    /// An estimate, on the high side, of the bytes that a thread needs for a unit of a count by
    /// necklaces. `None` for any other job.
    #[doc(hidden)]
    pub fn likely_memory(&self, unit: usize) -> Option<u64> {
        Some(necklaces::likely_memory(&self.necklaces()?.unit(unit)?))
    }

    /// How many units there are: from none to a few hundred thousand.
    pub fn units(&self) -> usize {
        match &self.plan {
            Plan::Count(CountPlan::Prefixes(plan)) => plan.units(),
            Plan::Count(CountPlan::Colours(plan)) => plan.units(),
            Plan::Count(CountPlan::Necklaces(plan)) => plan.units(),
            Plan::Pairs(plan) => plan.units(),
            Plan::Turns(plan) => plan.units(),
        }
    }

    /// One unit's share of the answer, or `None` from [`Job::units`] on. Units with neighbouring
    /// numbers tend to cost about the same.
    pub fn run_unit(&self, unit: usize) -> Option<u128> {
        (unit < self.units()).then(|| match &self.plan {
            _ if self.is_dead_end => 0,
            Plan::Turns(plan) => plan.run_unit(unit),
            Plan::Count(CountPlan::Prefixes(plan)) => plan.run_unit(self.backend, unit),
            Plan::Count(CountPlan::Colours(plan)) => plan.run_unit(self.backend, unit),
            Plan::Count(CountPlan::Necklaces(plan)) => {
                plan.unit(unit).map_or(0, |unit| necklaces::count_unit(self.backend, &unit))
            }
            Plan::Pairs(plan) => plan.run_unit(self.backend, unit),
        })
    }
}
