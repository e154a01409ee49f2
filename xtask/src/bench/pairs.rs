//! How the cost of the 2N count grows with the board.

use super::race::{CHECKPOINT, cpu_seconds, holds_number};
use super::setup::{Bench, command, outcome};
use anyhow::{Result, ensure};
use queens::streams::say;

/// The counts of the open boards from 16, as docs/long-counts.md has them.
const PAIRS: [u128; 3] = [81394671592864, 3415607474336920, 164683445345585592];

pub fn known_pairs(size: usize) -> u128 {
    PAIRS[size - 16]
}

/// Counts each size from 16 whole, on one thread and with a checkpoint.
pub fn growth(bench: &mut Bench, largest: usize) -> Result<()> {
    let mut before: Option<f64> = None;
    for size in 16..=largest {
        let mut words = command(&bench.queens, &format!("pairs {size} --threads 1 --checkpoint"));
        words.push(bench.folder.path().join(format!("{largest}-{size}-{CHECKPOINT}")).into());
        let run = bench.measure(&words, "")?;
        let seconds = cpu_seconds(&run);
        let gigabytes = run.memory_kb.map_or(f64::NAN, |kilobytes| kilobytes as f64 * 1024.0 / 1e9);
        let mut line = format!(
            "  n = {size} {seconds:7.1} s {gigabytes:5.2} GB  target 2 GB: {}",
            outcome(gigabytes < 2.0)
        );
        if let Some(growth) = before.replace(seconds).map(|before| seconds / before) {
            line += &format!(
                "  {growth:4.1} times the size before  target 17: {}",
                outcome(growth <= 17.0)
            );
        }
        say(line)?;
        let output = run.output()?;
        ensure!(
            holds_number(&output, known_pairs(size)),
            "pairs {size} gave the wrong answer {}",
            String::from_utf8_lossy(&output)
        );
    }
    Ok(())
}
