//! Measurements of counting on a GPU. They run only when an adapter is named.

use super::race::holds_number;
use super::races::published_count;
use super::setup::{Bench, command, outcome};
use anyhow::{Context, Result, ensure};
use queens::streams::say;
use std::collections::BTreeMap;
use std::ffi::OsString;

/// Each size, and into how many shards it is cut so that the middle one stands for it. Counting
/// n = 12 takes no time to speak of, and so measures the start-up.
pub const SIZES: [(usize, usize); 8] =
    [(12, 1), (21, 1), (22, 1), (23, 1), (24, 1), (25, 41), (26, 101), (28, 3001)];

pub struct Contest {
    /// The `queens` that was built with the feature `gpu`.
    pub queens: OsString,
    pub adapter: String,
    /// Another engine for the same units.
    pub peer: Option<Vec<OsString>>,
}

impl Contest {
    /// Runs each once: on the clock, as the CPU mostly waits.
    pub(super) fn run(&self, bench: &mut Bench, sizes: &[(usize, usize)]) -> Result<()> {
        let mut whole_seconds = BTreeMap::new();
        for &(size, shards) in sizes {
            let shard = format!("{}/{shards}", shards.div_ceil(2));
            let sample = if shards > 1 { format!(" --shard {shard}") } else { String::new() };
            say(format_args!("\ngpu {size}{sample} (clock time)"))?;
            let run = bench.measure(
                &command(&self.queens, &format!("count {size} --gpu={}{sample}", self.adapter)),
                "",
            )?;
            let output = String::from_utf8(run.output()?)?;
            let count = output
                .split_whitespace()
                .find_map(|word| word.parse::<u128>().ok())
                .context("no count")?;
            ensure!(
                shards > 1 || count == published_count(size),
                "gpu {size}: queens gave a wrong answer"
            );
            let seconds = run.wall.as_secs_f64();
            let start_up = whole_seconds.get(&12).copied().unwrap_or(0.0);
            let whole = start_up + (seconds - start_up) * shards as f64;
            whole_seconds.insert(size, whole);
            let estimate = if shards > 1 {
                format!(", so about {whole:.0} s for the whole")
            } else {
                String::new()
            };
            say(format_args!("  {:20} {seconds:9.2} s{estimate}", "queens"))?;
            if let Some(peer) = &self.peer {
                let filled = |word: &OsString| {
                    word.to_string_lossy()
                        .replace("{n}", &size.to_string())
                        .replace("{shard}", &shard)
                        .into()
                };
                let run = bench.measure(&peer.iter().map(filled).collect::<Vec<_>>(), "")?;
                ensure!(
                    holds_number(&run.output()?, count),
                    "gpu {size}: the peer gave another count"
                );
                let ratio = run.wall.as_secs_f64() / seconds;
                say(format_args!(
                    "  {:20} {:9.2} s {ratio:8.2}x  target 1x: {}",
                    "peer",
                    ratio * seconds,
                    outcome(ratio >= 1.0)
                ))?;
            }
        }
        if let Some(seconds) = whole_seconds.get(&24) {
            say(format_args!(
                "\nn = 24 takes {seconds:.0} s  target 45 s on an H100: {}",
                outcome(*seconds <= 45.0)
            ))?;
        }
        if let Some((smaller, larger)) = whole_seconds.get(&26).zip(whole_seconds.get(&28)) {
            let ratio = larger / smaller;
            say(format_args!(
                "n = 28 takes {ratio:.0} times n = 26  target 50: {}",
                outcome(ratio <= 50.0)
            ))?;
        }
        Ok(())
    }
}
