//! Long work as independent, numbered units.

use crate::board::Board;
use crate::count::{CountPlan, MAX_OPEN_COUNT, Split, necklaces};
use crate::error::{Error, within};
use crate::find::is_dead_end;
use crate::pairs::{JoinPlan, MAX_JOIN, PairSplit, SplitPlan};
use crate::unique::TurnPlan;
use crate::vector::Backend;

/// A count cut into units that can run in any order, on any thread or machine. Their sum is the
/// answer, except that after [`Job::pairs_by`] it must go through [`Job::total`]. Threads, progress,
/// checkpoints and shards are all built on this.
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
    JoinedPairs(JoinPlan),
    SplitPairs(SplitPlan),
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
    /// and costs a few hundredths as much at n = 18, and under a thousandth from 22.
    #[doc(hidden)]
    pub fn unchanged_by_turns(size: usize) -> Result<Job, Error> {
        within(size, MAX_OPEN_COUNT)?;
        Ok(Job {
            plan: Plan::Turns(TurnPlan::new(size)),
            backend: Backend::best(),
            is_dead_end: false,
        })
    }

    /// Plans [`pairs`](crate::pairs), with its limits, in units whose plain sum is the answer. They
    /// may change between releases, so store only their sum.
    ///
    /// From n = 14, prefer [`Job::pairs_by`]. These units try every pair, and planning lists the
    /// board's solutions. From 16, a board with many solutions is one unit instead, which one thread
    /// counts as [`pairs`](crate::pairs) does.
    pub fn pairs(board: &Board) -> Result<Job, Error> {
        let backend = Backend::best();
        let plan = if board.size() < MAX_JOIN || !SplitPlan::pays_off(board)? {
            Plan::JoinedPairs(JoinPlan::new(board, backend)?)
        } else {
            Plan::SplitPairs(SplitPlan::in_one_unit(board)?)
        };
        Ok(Job { plan, backend, is_dead_end: false })
    }

    /// Plans [`pairs`](crate::pairs), with its limits, in units that can be stored. Planning takes
    /// a millisecond.
    ///
    /// Some of these units take pairs away, so each is given modulo 2⁶⁴. Add them up as usual, and
    /// pass the sum to [`Job::total`].
    ///
    /// ```
    /// use queens_core::{Board, Job, PairSplit};
    ///
    /// let job = Job::pairs_by(&Board::new(13)?, PairSplit::Squares1)?;
    /// let sum: u128 = (0..job.units()).filter_map(|unit| job.run_unit(unit)).sum();
    /// assert_eq!(job.total(sum), 2_054_853_832);
    /// # Ok::<(), queens_core::Error>(())
    /// ```
    pub fn pairs_by(board: &Board, split: PairSplit) -> Result<Job, Error> {
        let plan = Plan::SplitPairs(SplitPlan::new(board, split)?);
        Ok(Job { plan, backend: Backend::best(), is_dead_end: false })
    }

    /// Whichever of [`Job::pairs`] and [`Job::pairs_by`] looks the quicker, for a count whose units
    /// are not stored. The choice may change between releases.
    #[doc(hidden)]
    pub fn quickest_pairs(board: &Board) -> Result<Job, Error> {
        if SplitPlan::pays_off(board)? {
            Job::pairs_by(board, PairSplit::Squares1)
        } else {
            Job::pairs(board)
        }
    }

    /// What a sum of units stands for, which for all of them is the answer. It differs from the sum
    /// only after [`Job::pairs_by`], where some of the units may well stand for a negative number.
    pub fn total(&self, sum: u128) -> i128 {
        match &self.plan {
            Plan::SplitPairs(_) => (sum as i64).into(),
            _ => sum as i128,
        }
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
    /// necklaces or of [`Job::pairs_by`]. `None` for any other job.
    #[doc(hidden)]
    pub fn likely_memory(&self, unit: usize) -> Option<u64> {
        match &self.plan {
            Plan::SplitPairs(plan) => (unit < plan.units()).then(|| plan.likely_memory()),
            _ => Some(necklaces::likely_memory(&self.necklaces()?.unit(unit)?)),
        }
    }

    /// A rough estimate of the time of a unit of [`Job::pairs_by`]. `None` for any other job.
    #[doc(hidden)]
    pub fn likely_seconds(&self, unit: usize) -> Option<f64> {
        match &self.plan {
            Plan::SplitPairs(plan) => (unit < plan.units()).then(|| plan.likely_seconds(unit)),
            _ => None,
        }
    }

    /// How many units there are: from none to a few hundred thousand.
    pub fn units(&self) -> usize {
        match &self.plan {
            Plan::Count(plan) => plan.units(),
            Plan::JoinedPairs(plan) => plan.units(),
            Plan::SplitPairs(plan) => plan.units(),
            Plan::Turns(plan) => plan.units(),
        }
    }

    /// One unit's share of the answer, or `None` from [`Job::units`] on. Units with neighbouring
    /// numbers tend to cost about the same.
    pub fn run_unit(&self, unit: usize) -> Option<u128> {
        (unit < self.units()).then(|| match &self.plan {
            _ if self.is_dead_end => 0,
            Plan::Turns(plan) => plan.run_unit(unit),
            Plan::Count(plan) => plan.run_unit(self.backend, unit),
            Plan::JoinedPairs(plan) => plan.run_unit(self.backend, unit),
            Plan::SplitPairs(plan) => plan.run_unit(self.backend, unit).into(),
        })
    }
}
