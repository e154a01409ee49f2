//! `queens count` and `queens pairs`.

use crate::arguments::{Count, Pairs, Workers};
use crate::checkpoint::Journal;
use crate::progress::{Progress, interleave};
use crate::shard::Shard;
use crate::{Outcome, streams};
use anyhow::{Context, Result};
use queens_core::{Backend, Job, MAX_COUNT, MAX_PAIRS, Split};

pub fn count(arguments: &Count) -> Result<Outcome> {
    let board = arguments.subject.read("count", MAX_COUNT)?;
    let shard = arguments.shard.unwrap_or(Shard::WHOLE);
    let (job, journal) = match &arguments.checkpoint {
        Some(path) => {
            Journal::open(path, &board, shard).map(|(job, journal)| (job, Some(journal)))?
        }
        None => (Job::count(&board, Split::quickest(&board)?)?, None),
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
    /// Runs `units` with a progress bar, after `resumed` others, and returns their sum.
    pub fn run(
        &self,
        job: Job,
        units: &[usize],
        resumed: usize,
        finished: impl Fn(usize, u128) -> Result<()> + Sync,
    ) -> Result<u128> {
        let job = job.on(self.backend.unwrap_or_else(Backend::best));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        let pool = pool.use_current_thread().build().context("cannot start the threads")?;
        let progress = Progress::new(resumed as u64, (resumed + units.len()) as u64);
        pool.install(|| {
            job.run_parallel(interleave(units).into_iter(), |unit, count| {
                progress.step();
                finished(unit, count)
            })
        })
    }
}
