//! How long people wait for Cargo. Each measurement builds a fresh copy of the checkout.

use super::setup::{Bench, median, outcome};
use crate::workspace;
use anyhow::{Result, ensure};
use queens::streams::say;
use queens_judge::files;
use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

/// Every solver goes through this file.
const EDITED: &str = "crates/queens-core/src/search.rs";

fn copy_of_the_checkout() -> Result<tempfile::TempDir> {
    let (root, copy) = (workspace::root()?, tempfile::tempdir()?);
    let is_source = |entry: &walkdir::DirEntry| {
        !["target", ".git", "node_modules"].iter().any(|name| entry.file_name() == *name)
    };
    for entry in walkdir::WalkDir::new(&root).min_depth(1).into_iter().filter_entry(is_source) {
        let entry = entry?;
        let path = copy.path().join(entry.path().strip_prefix(&root)?);
        if entry.file_type().is_dir() {
            fs::create_dir(path)?;
        } else {
            fs::copy(entry.path(), path)?;
        }
    }
    Ok(copy)
}

/// On the clock.
fn seconds_of_cargo(checkout: &Path, arguments: &str, input: Stdio) -> Result<f64> {
    let mut cargo = workspace::cargo()?;
    cargo.current_dir(checkout).env("CARGO_TARGET_DIR", checkout.join("target"));
    let started = Instant::now();
    let ended = cargo.args(arguments.split(' ')).stdin(input).output()?;
    ensure!(
        ended.status.success(),
        "cargo {arguments} failed: {}",
        String::from_utf8_lossy(&ended.stderr)
    );
    Ok(started.elapsed().as_secs_f64())
}

/// `echo 8 | cargo run --release`, with the dependencies already downloaded.
pub fn first_command(_: &mut Bench) -> Result<()> {
    let checkout = copy_of_the_checkout()?;
    let input = checkout.path().join("input");
    files::write(&input, b"8\n")?;
    let seconds = seconds_of_cargo(checkout.path(), "run --release", File::open(input)?.into())?;
    say(format_args!("  {seconds:.1} s  target 60 s: {}", outcome(seconds <= 60.0)))
}

/// The edit adds a line at the top of a file, and so moves all the code below it.
pub fn edit_to_verdicts(bench: &mut Bench) -> Result<()> {
    let checkout = copy_of_the_checkout()?;
    let judge = || seconds_of_cargo(checkout.path(), "xtask judge", Stdio::null());
    let first = judge()?;
    let edited = checkout.path().join(EDITED);
    let mut times = Vec::new();
    for _ in 0..bench.runs {
        files::write(&edited, &[b"//! An edit.\n".as_slice(), &files::read(&edited)?].concat())?;
        times.push(judge()?);
    }
    let seconds = median(times);
    say(format_args!(
        "  the first time {first:.1} s, after an edit {seconds:.1} s  target 8 s: {}",
        outcome(seconds <= 8.0)
    ))
}
