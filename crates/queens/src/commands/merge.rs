//! `queens merge`.

use crate::arguments::Merge;
use crate::checkpoint::{self, Contents};
use crate::shard::Shard;
use crate::{Outcome, streams};
use anyhow::{Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::Path;

/// Each unit's count, and a file that gives it.
type Counts<'a> = BTreeMap<usize, (u128, &'a Path)>;

pub fn run(arguments: &Merge) -> Result<Outcome> {
    let files: Vec<(&Path, Contents)> = arguments
        .files
        .iter()
        .map(|path| Ok((&**path, checkpoint::read(path)?)))
        .collect::<Result<_>>()?;
    let Some((first_path, first)) = files.first() else { bail!("no files to merge") };
    let mut counts = Counts::new();
    for (path, contents) in &files {
        if let Some(difference) = first.header.differs_from(&contents.header) {
            bail!(
                "{} and {} belong to different jobs: {difference}",
                first_path.display(),
                path.display()
            );
        }
        for (&unit, &count) in &contents.counts {
            let (known, source) = *counts.entry(unit).or_insert((count, path));
            let (source, path) = (source.display(), path.display());
            ensure!(
                known == count,
                "the files disagree on unit {unit}: {source} has {known}, {path} has {count}"
            );
        }
    }
    let job = first.header.job()?;
    if counts.len() < job.units() {
        bail!("{}", missing_work(&files, &counts, job.units()));
    }
    if arguments.verify > 0 {
        let sample = fastrand::choose_multiple(0..job.units(), arguments.verify.min(job.units()));
        arguments.workers.run(job, &sample, 0, |unit, count| {
            let (stored, source) = counts[&unit];
            ensure!(
                stored == count,
                "unit {unit} comes to {count}, but {} has {stored}",
                source.display()
            );
            Ok(())
        })?;
        streams::hint(format_args!(
            "Recomputed {} of {} units; all agree.",
            sample.len(),
            counts.len()
        ));
    }
    streams::answer(|out| writeln!(out, "{}", counts.values().map(|count| count.0).sum::<u128>()))?;
    Ok(Outcome::Answered)
}

/// Names the shards to run, out of as many as the finest file was cut into.
fn missing_work(files: &[(&Path, Contents)], counts: &Counts<'_>, units: usize) -> String {
    let shards = || files.iter().map(|(_, contents)| contents.header.shard);
    let of = shards().map(|shard| shard.of).max().unwrap_or(1);
    let mut lacking: Vec<Shard> = (0..units)
        .filter(|unit| !counts.contains_key(unit))
        .map(|unit| Shard::owning(unit, of))
        .collect();
    lacking.sort_by_key(|shard| shard.index);
    lacking.dedup();
    let (unfinished, missing): (Vec<Shard>, Vec<Shard>) =
        lacking.iter().partition(|&&shard| shards().any(|given| given == shard));
    let mut message =
        format!("no total yet: {} of {units} units are not done", units - counts.len());
    for (label, shards) in [("missing", missing), ("unfinished", unfinished)] {
        if !shards.is_empty() {
            let names: Vec<String> = shards.iter().map(Shard::to_string).collect();
            message += &format!("\n{label} shards: {}", names.join(" "));
        }
    }
    message
}
