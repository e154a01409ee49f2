//! `queens merge`.

use crate::arguments::Merge;
use crate::checkpoint::{self, Contents, board_difference};
use crate::{Outcome, mending, streams};
use anyhow::{Result, bail, ensure};
use queens_core::Board;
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
    for (path, contents) in &files {
        if let Some(difference) = board_difference(&first.header.board, &contents.header.board) {
            bail!(
                "{} and {} belong to different jobs: {difference}",
                first_path.display(),
                path.display()
            );
        }
    }
    if files.iter().any(|(_, other)| {
        (other.header.split, other.header.units) != (first.header.split, first.header.units)
    }) {
        bail!("{}", mending::mixed_splits(&files));
    }
    let mut counts = Counts::new();
    for (path, contents) in &files {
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
        bail!("{}", mending::missing_work(&files, |unit| counts.contains_key(&unit)));
    }
    let size = first.header.board.size();
    let is_open = first.header.board == Board::new(size)?;
    ensure!(is_open || !arguments.unique, "--unique takes the count of an open board only");
    let (total, units) =
        (counts.values().map(|count| count.0).sum::<u128>(), arguments.verify.unwrap_or(0));
    if units > 0 {
        let sample = fastrand::choose_multiple(0..job.units(), units.min(job.units()));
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
    let mut answer = total;
    if arguments.unique || is_open && arguments.verify.is_some() {
        let unique = arguments.workers.unique_count(size, total)?;
        streams::hint("The total is right modulo 8.");
        answer = if arguments.unique { unique } else { total };
    }
    streams::answer(|out| writeln!(out, "{answer}"))?;
    Ok(Outcome::Answered)
}
