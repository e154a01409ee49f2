//! `cargo xtask bench`.

mod boards;
mod classes;
mod completion;
mod earlier;
mod editing;
mod gpu;
mod judging;
mod pairs;
mod plot;
mod race;
mod races;
mod setup;
mod surveys;

use crate::workspace;
use anyhow::{Result, ensure};
use queens::streams::say;
use queens_judge::files::Output;
use queens_judge::run::Runner;
use queens_judge::shell;
use setup::Bench;
use std::num::NonZero;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// Run only the measurements whose name contains one of these, such as `count` or `pairs 14`.
    /// Those that take most of an hour run only for a filter that starts with `long`
    filters: Vec<String>,
    /// An outside counter to run beside the counts; `n` in braces stands for the size. May be repeated
    #[arg(long, value_name = "COMMAND")]
    peer: Vec<String>,
    /// An earlier release of `queens`, to run beside the counts
    #[arg(long, value_name = "FILE")]
    earlier: Option<PathBuf>,
    /// Measure counting on this GPU, named as for `queens count --gpu`
    #[arg(long, value_name = "ADAPTER", num_args = 0..=1, require_equals = true, default_missing_value = "best")]
    gpu: Option<String>,
    /// Another GPU engine for the same units; `n` and `shard` in braces stand for the size and `I/K`
    #[arg(long, value_name = "COMMAND", requires = "gpu")]
    gpu_peer: Option<String>,
    /// A SAT solver to run beside `find`, which reads DIMACS and exits with 10 or 20
    #[arg(long, value_name = "COMMAND")]
    sat: Option<String>,
    /// For `find`, the boards in this folder whose names start with a family's, not generated ones
    #[arg(long, value_name = "DIR")]
    boards: Option<PathBuf>,
    /// The `oj` of online-judge-tools, to run beside the judge
    #[arg(long, value_name = "FILE")]
    oj: Option<PathBuf>,
    /// Interleaved runs of each program, of which the median is shown
    #[arg(long, default_value = "3")]
    runs: NonZero<usize>,
    /// Draw the counts' times as an SVG picture
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

impl Arguments {
    fn wants(&self, name: &str) -> bool {
        let is_long = |text: &str| text.starts_with("long");
        let names_it = |filter: &String| name.contains(filter) && is_long(filter) == is_long(name);
        self.filters.iter().any(names_it) || self.filters.is_empty() && !is_long(name)
    }
}

/// A missed target is reported but is no failure, as machines differ. A wrong answer is an error.
pub fn run(arguments: &Arguments) -> Result<bool> {
    let peers = arguments.peer.iter().map(|peer| {
        ensure!(peer.contains("{n}"), "the peer `{peer}` has no {{n}} to stand for the size");
        Ok(shell::split(peer)?)
    });
    let peers = peers.collect::<Result<Vec<_>>>()?;
    let is_picture = |old: &[u8]| old.starts_with(b"<svg");
    let plot = arguments.plot.as_ref().map(|file| Output::claim(file, is_picture)).transpose()?;
    let folder = tempfile::tempdir()?;
    let source = workspace::root()?.join("xtask/examples/plain.rs");
    let flags = ["--edition=2024", "-Ctarget-cpu=native", "-Cpanic=abort"];
    let plain = workspace::compile(Path::new("rustc"), &source, folder.path(), &flags)?.into();
    let queens = workspace::release_binary(if arguments.gpu.is_some() { "gpu" } else { "" })?;
    let runs = arguments.runs.get();
    let mut bench = Bench {
        queens,
        plain,
        earlier: arguments.earlier.clone().map(Into::into),
        sat: arguments.sat.as_deref().map(shell::split).transpose()?,
        boards: arguments.boards.clone(),
        oj: arguments.oj.clone().map(Into::into),
        runner: Runner::default(),
        folder,
        runs,
    };

    let wanted = |name: &str| arguments.wants(name);
    let races: Vec<_> =
        races::all(&bench, &peers).into_iter().filter(|race| wanted(&race.name)).collect();
    let surveys: Vec<_> = surveys::ALL.iter().filter(|(name, _)| wanted(name)).collect();
    let gpu_sizes: Vec<_> = gpu::SIZES
        .into_iter()
        .filter(|(size, _)| arguments.gpu.is_some() && wanted(&format!("gpu {size}")))
        .collect();
    ensure!(
        races.len() + surveys.len() + gpu_sizes.len() > 0,
        "no measurement has that in its name; some run only with --earlier or --gpu"
    );
    say(format_args!("back end {}, median of {runs} runs", queens_core::Backend::best().name()))?;
    let mut points = Vec::new();
    for race in races {
        let times = race.run(&mut bench)?;
        points.extend(
            race.plotted_size
                .into_iter()
                .flat_map(|size| times.iter().map(move |(name, time)| (name.clone(), size, *time))),
        );
    }
    for (name, survey) in surveys {
        say(format_args!("\n{name}"))?;
        survey(&mut bench)?;
    }
    if let Some(adapter) = arguments.gpu.clone() {
        let peer = arguments.gpu_peer.as_deref().map(shell::split).transpose()?;
        gpu::Contest { queens: bench.queens.clone(), adapter, peer }.run(&mut bench, &gpu_sizes)?;
    }
    if let Some(plot) = plot {
        plot.write(plot::drawn(&points)?.as_bytes())?;
    }
    Ok(true)
}
