//! `queens count` and `queens pairs`.

use crate::arguments::{Count, Pairs, Workers};
use crate::checkpoint::Journal;
use crate::progress::{Progress, interleave};
use crate::shard::Shard;
use crate::{Outcome, streams};
use anyhow::{Context, Result, ensure};
use queens_core::{Backend, Board, Error, Job, MAX_COUNT, MAX_PAIRS, Split};

pub fn count(arguments: &Count) -> Result<Outcome> {
    let board = arguments.subject.read("count", MAX_COUNT)?;
    ensure!(
        arguments.split != Some(Split::Necklaces1) || board == Board::new(board.size())?,
        Error::NotOpen
    );
    let shard = arguments.shard.unwrap_or(Shard::WHOLE);
    let (job, journal) = match &arguments.checkpoint {
        Some(path) => Journal::open(path, &board, shard, arguments.split)
            .map(|(job, journal)| (job, Some(journal)))?,
        None => (
            Job::count(&board, arguments.split.map_or_else(|| Split::quickest(&board), Ok)?)?,
            None,
        ),
    };
    let mut units: Vec<usize> = (0..job.units()).filter(|&unit| shard.owns(unit)).collect();
    let (all, own) = (job.units(), units.len());
    let total = match journal {
        None => arguments.workers.run(job, &units, 0, |_, _| Ok(()))?,
        Some(journal) => {
            units.retain(|unit| !journal.resumed().contains_key(unit));
            let record = |unit, count| journal.record(unit, count);
            let new = arguments.workers.run(job, &units, own - units.len(), record)?;
            journal.sync()?;
            new + journal.resumed().values().sum::<u128>()
        }
    };
    let total =
        if arguments.unique { arguments.workers.unique_count(board.size(), total)? } else { total };
    streams::answer(|out| match arguments.shard {
        Some(shard) => {
            writeln!(out, "shard {shard}: partial count {total} from {own} of {all} units")
        }
        None => writeln!(out, "{total}"),
    })?;
    Ok(Outcome::Answered)
}

pub fn pairs(arguments: &Pairs) -> Result<Outcome> {
    let job = Job::pairs(&arguments.subject.read("pairs", MAX_PAIRS)?)?;
    let units: Vec<usize> = (0..job.units()).collect();
    let total = arguments.workers.run(job, &units, 0, |_, _| Ok(()))?;
    streams::answer(|out| writeln!(out, "{total}"))?;
    Ok(Outcome::Answered)
}

impl Workers {
    /// From the count of an open board, that of solutions which differ by more than a symmetry.
    /// A count that is wrong modulo 8 is refused.
    pub fn unique_count(&self, size: usize, total: u128) -> Result<u128> {
        let job = Job::unchanged_by_turns(size)?;
        let units: Vec<usize> = (0..job.units()).collect();
        let unchanged = self.run(job, &units, 0, |_, _| Ok(()))?;
        ensure!(
            (total + unchanged).is_multiple_of(8),
            "the total {total} is wrong: the solutions that turns leave unchanged make it {} modulo 8, not {}",
            unchanged.wrapping_neg() % 8,
            total % 8
        );
        Ok((total + unchanged) / 8)
    }

    /// Runs `units` with a progress bar, after `resumed` others, and returns their sum.
    pub fn run(
        &self,
        job: Job,
        units: &[usize],
        resumed: usize,
        finished: impl Fn(usize, u128) -> Result<()> + Sync,
    ) -> Result<u128> {
        let job = job.on(self.backend.unwrap_or_else(Backend::best));
        if rayon::current_thread_index().is_none() {
            let pool =
                rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
            pool.use_current_thread().build_global().context("cannot start the threads")?;
        }
        let progress = Progress::new(resumed as u64, (resumed + units.len()) as u64);
        job.run_parallel(interleave(units).into_iter(), |unit, count| {
            progress.step();
            finished(unit, count)
        })
    }
}
