//! `queens count` and `queens pairs`.

use crate::boards::board_file::BoardFlags;
use crate::commands::outcome::Outcome;
use crate::commands::values;
use crate::counting::{
    self, Answer, Counted, CpuFlags, GpuFlag, Request, Shard, Share, WantedSplit,
};
use crate::streams;
use anyhow::Result;
use queens_core::{MAX_COUNT, MAX_OPEN_COUNT, MAX_PAIRS, PairSplit, Split};
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct CountArguments {
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    cpu: CpuFlags,
    #[command(flatten)]
    gpu: GpuFlag,
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,
    #[arg(long, value_name = "NAME", value_parser = values::split)]
    split: Option<Split>,
    #[arg(long, conflicts_with_all = ["board", "shard"])]
    unique: bool,
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct PairsArguments {
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    cpu: CpuFlags,
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,
    #[arg(long, value_name = "NAME", value_parser = pair_split)]
    split: Option<PairSplit>,
    #[arg(long)]
    json: bool,
}

fn pair_split(name: &str) -> Result<PairSplit, String> {
    PairSplit::named(name)
        .ok_or_else(|| t!("value-split", names = PairSplit::ALL.map(PairSplit::name).join(", ")))
}

pub fn count(arguments: &CountArguments) -> Result<Outcome> {
    let limit = if arguments.board.n.is_some() { MAX_OPEN_COUNT } else { MAX_COUNT };
    let board = arguments.board.read("count", limit)?;
    let request = Request {
        counted: if arguments.unique { Counted::UniqueSolutions } else { Counted::Solutions },
        split: WantedSplit::of_count(arguments.split, &board, arguments.gpu.is_set())?,
        board,
        shard: arguments.shard,
        checkpoint: arguments.checkpoint.as_deref(),
    };
    print(&counting::count(&request, &arguments.cpu, &arguments.gpu)?, arguments.json)
}

pub fn pairs(arguments: &PairsArguments) -> Result<Outcome> {
    let board = arguments.board.read("pairs", MAX_PAIRS)?;
    let request = Request {
        counted: Counted::Pairs,
        split: WantedSplit::of_pairs(arguments.split, &board)?,
        board,
        shard: arguments.shard,
        checkpoint: arguments.checkpoint.as_deref(),
    };
    print(&counting::count(&request, &arguments.cpu, &GpuFlag::default())?, arguments.json)
}

pub(super) fn print(answer: &Answer, as_json: bool) -> Result<Outcome> {
    let count = answer.count;
    let line = match &answer.share {
        _ if as_json => serde_json::to_string(answer)?,
        Some(Share { shard, units, all_units }) => {
            format!("shard {shard}: partial count {count} from {units} of {all_units} units")
        }
        None => count.to_string(),
    };
    streams::answer(|out| writeln!(out, "{line}"))?;
    Ok(Outcome::Answered)
}
