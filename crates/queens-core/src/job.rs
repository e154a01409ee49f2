//! Long work as independent, numbered units.

use crate::board::Board;
use crate::count::{CountPlan, Split};
use crate::error::Error;
use crate::pairs::PairPlan;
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
}

enum Plan {
    Count(CountPlan),
    Pairs(PairPlan),
}

impl Job {
    /// Plans [`count`](crate::count), with its limits. Planning takes under a second.
    pub fn count(board: &Board, split: Split) -> Result<Job, Error> {
        Ok(Job { plan: Plan::Count(CountPlan::new(board, split)?), backend: Backend::best() })
    }

    /// Plans [`pairs`](crate::pairs), with its limits. Planning lists the board's solutions.
    /// These units may change between releases, so store only their sum.
    pub fn pairs(board: &Board) -> Result<Job, Error> {
        let backend = Backend::best();
        Ok(Job { plan: Plan::Pairs(PairPlan::new(board, backend)?), backend })
    }

    /// Runs the units on this back end instead of the best one. Costs O(1).
    pub fn on(self, backend: Backend) -> Job {
        Job { backend, ..self }
    }

    /// How many units there are: from none to a few hundred thousand. Costs O(1).
    pub fn units(&self) -> usize {
        match &self.plan {
            Plan::Count(CountPlan::Prefixes(plan)) => plan.units(),
            Plan::Count(CountPlan::Colours(plan)) => plan.units(),
            Plan::Pairs(plan) => plan.units(),
        }
    }

    /// One unit's share of the answer, or `None` from [`Job::units`] on. Units with neighbouring
    /// numbers tend to cost about the same.
    pub fn run_unit(&self, unit: usize) -> Option<u128> {
        (unit < self.units()).then(|| match &self.plan {
            Plan::Count(CountPlan::Prefixes(plan)) => plan.run_unit(self.backend, unit),
            Plan::Count(CountPlan::Colours(plan)) => plan.run_unit(self.backend, unit),
            Plan::Pairs(plan) => plan.run_unit(self.backend, unit),
        })
    }
}
