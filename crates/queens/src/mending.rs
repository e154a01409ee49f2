//! What `merge` says when its files do not make a whole count, with the commands that mend it.

use crate::checkpoint::{Contents, Header};
use crate::shard::Shard;
use crate::splits;
use queens_core::Board;
use queens_judge::words::quoted;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const MOST_COMMANDS: usize = 20;

/// Checkpoints of one board; at least one.
pub type Files<'a> = [(&'a Path, Contents)];

/// The files have one split.
pub fn missing_work(files: &Files<'_>, is_done: impl Fn(usize) -> bool) -> String {
    let files: Vec<_> = files.iter().collect();
    let units = files[0].1.header.units;
    let lacking = lacking_shards(&files, &is_done);
    let (unfinished, missing): (Vec<Shard>, Vec<Shard>) =
        lacking.iter().partition(|&&shard| files.iter().any(|file| file.1.header.shard == shard));
    let undone = (0..units).filter(|&unit| !is_done(unit)).count();
    let mut message = format!("no total yet: {undone} of {units} units are not done");
    for (label, shards) in [("missing", missing), ("unfinished", unfinished)] {
        if !shards.is_empty() {
            let names: Vec<String> = shards.iter().map(Shard::to_string).collect();
            message += &format!("\n{label} shards: {}", names.join(" "));
        }
    }
    message + "\nto mend it, run:" + &commands(&files, &lacking)
}

/// Keeps the split that has come furthest.
pub fn mixed_splits(files: &Files<'_>) -> String {
    let cut = |header: &Header| (header.split, header.units);
    let like = |header: &Header| {
        files.iter().filter(|file| cut(&file.1.header) == cut(header)).collect::<Vec<_>>()
    };
    let done = |files: &[&(&Path, Contents)]| {
        BTreeSet::from_iter(files.iter().flat_map(|file| file.1.counts.keys().copied()))
    };
    let mut cuts: Vec<&Header> = Vec::new();
    for (_, Contents { header, .. }) in files {
        if cuts.iter().all(|known| cut(known) != cut(header)) {
            cuts.push(header);
        }
    }
    cuts.sort_by_cached_key(|header| {
        std::cmp::Reverse(((done(&like(header)).len() as u64) << 20) / header.units.max(1) as u64)
    });
    let mut message =
        "the files belong to different jobs: the work is split differently".to_owned();
    for header in &cuts {
        let names: Vec<String> =
            like(header).iter().map(|file| file.0.display().to_string()).collect();
        message += &format!("\n{}: {}", splits::name_of(header.split), names.join(" "));
    }
    let (kept, name) = (like(cuts[0]), splits::name_of(cuts[0].split));
    let done = done(&kept);
    match &lacking_shards(&kept, |unit| done.contains(&unit))[..] {
        [] => message + &format!("\nto mend it, merge only the files of {name}"),
        lacking => {
            message
                + &format!("\nto mend it, merge only the files of {name}, after running:")
                + &commands(&kept, lacking)
        }
    }
}

/// The shards to run, out of as many as the finest file was cut into.
fn lacking_shards(files: &[&(&Path, Contents)], is_done: impl Fn(usize) -> bool) -> Vec<Shard> {
    let of = files.iter().map(|file| file.1.header.shard.of).max().unwrap_or(1);
    let undone = (0..files[0].1.header.units).filter(|&unit| !is_done(unit));
    let indices: BTreeSet<usize> = undone.map(|unit| Shard::owning(unit, of).index).collect();
    indices.into_iter().map(|index| Shard { index, of }).collect()
}

fn commands(files: &[&(&Path, Contents)], shards: &[Shard]) -> String {
    let (first, Contents { header, .. }) = files[0];
    let (size, split) = (header.board.size(), splits::name_of(header.split));
    let count = match Board::new(size) {
        Ok(open) if open == header.board => format!("queens count {size}"),
        _ => format!(
            "echo {} | queens count --board -",
            quoted(&header.board.to_string().replace('\n', " "))
        ),
    };
    let mut text = String::new();
    for &shard in shards.iter().take(MOST_COMMANDS) {
        let own = files
            .iter()
            .find(|file| file.1.header.shard == shard)
            .map(|file| PathBuf::from(file.0));
        let file = own.unwrap_or_else(|| {
            first
                .with_file_name(format!("shard-{}-of-{}.{split}.checkpoint", shard.index, shard.of))
        });
        text += &format!(
            "\n  {count} --split {split} --shard {shard} --checkpoint {}",
            quoted(&file.to_string_lossy())
        );
    }
    if shards.len() > MOST_COMMANDS {
        text += &format!("\n  and likewise for {} more", shards.len() - MOST_COMMANDS);
    }
    text
}
