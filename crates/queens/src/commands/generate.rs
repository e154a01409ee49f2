//! `queens generate`.

use crate::commands::flags::ToolFlags;
use crate::commands::outcome::Outcome;
use crate::commands::values;
use crate::report::archive::zipped;
use crate::report::cases::note_unused;
use crate::streams::{say, warn};
use crate::teaching::package::{self, Files};
use crate::wording::judge::objection;
use crate::wording::shown;
use anyhow::{Context, Result, bail, ensure};
use queens_diagnosis::tasks::{Subject, inputs, is_zip};
use queens_judge::cases::{Listing, Store};
use queens_judge::files::{self, FolderLock, Output};
use queens_judge::run::Runner;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    #[arg(long, value_name = "DIR|FILE.zip")]
    out: PathBuf,
    #[arg(long, value_enum, default_value = "flat")]
    layout: Layout,
    #[arg(long, value_name = "S", default_value_t = 1, value_parser = values::any_whole)]
    seed: u64,
    #[arg(long, value_name = "K", default_value_t = 20, value_parser = values::whole::<usize, 1, 10_000>)]
    cases: usize,
    #[arg(long)]
    hard: bool,
    #[command(flatten)]
    tools: ToolFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Layout {
    Flat,
    Kattis,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let subject = Subject::named(&arguments.problem, arguments.tools.tools(), arguments.hard)?;
    ensure!(subject.exercise.is_none(), t!("lab-has-no-solver"));
    let task = &subject.task;
    let out = &arguments.out;
    ensure!(
        task.reference.is_some() && (task.generator.is_some() || subject.problem.is_some()),
        t!("generate-needs-tools")
    );
    let packaged = match arguments.layout {
        Layout::Flat => None,
        Layout::Kattis => {
            let problem = subject.problem.filter(|_| !arguments.tools.tools().are_any());
            Some(package::packable(problem.with_context(|| t!("package-needs-known-problem"))?)?)
        }
    };
    let folder = match out.parent() {
        Some(parent) if is_zip(out) => &Path::new(".").join(parent),
        _ => out,
    };
    Store::check_writable(folder)?;
    let _own_folder = (!is_zip(out)).then(|| FolderLock::take(folder)).transpose()?;

    let edges = subject.known_inputs(note_unused)?;
    let cases = inputs::generated_cases(
        task,
        edges,
        arguments.seed,
        arguments.cases,
        &mut Runner::default(),
    )?;
    let mut pairs = Vec::new();
    for (case, number) in cases.iter().zip(1..) {
        if let Some(breach) = &case.standing.breach {
            bail!(t!("input-breaks-the-statement", number = number, breach = objection(breach)));
        }
        pairs.push((case.input.read()?, case.read_answer()?));
    }
    let mut files =
        packaged.map_or_else(|| Ok(flat(&pairs)), |problem| package::kattis(problem, &pairs))?;
    if packaged.is_none() && subject.problem.is_some() && !arguments.tools.tools().are_any() {
        fill_empty_files(&mut files);
    }
    // Other zip files may be made in the same folder at the same time.
    let _turn = is_zip(out).then(|| FolderLock::wait(folder)).transpose()?;
    write(out, &files)?;

    if cases.len() < arguments.cases {
        say(t!("wrote-all-cases", cases = cases.len(), path = shown(out)))?;
    } else {
        say(t!("wrote-cases", cases = cases.len(), path = shown(out)))?;
    }
    if packaged.is_none() && task.checker.is_some() {
        warn(t!("data-needs-a-checker"));
    }
    let empty = files.iter().find(|(_, bytes)| packaged.is_none() && bytes.is_empty());
    if let Some((name, _)) = empty {
        warn(t!("data-has-empty-files", name = name));
    }
    if !is_zip(out) {
        warn_of_other_cases(out, &files)?;
    }
    Ok(Outcome::Answered)
}

fn flat(pairs: &[(Vec<u8>, Vec<u8>)]) -> Files {
    let numbered = pairs.iter().zip(1..);
    numbered
        .flat_map(|((input, answer), number)| {
            [(format!("{number}.in"), input.clone()), (format!("{number}.out"), answer.clone())]
        })
        .collect()
}

/// HUSTOJ drops an empty file when it unzips. To our problems a lone line end means the same, which
/// need not be so for the user's own tools.
fn fill_empty_files(files: &mut Files) {
    for (_, bytes) in files.iter_mut().filter(|(_, bytes)| bytes.is_empty()) {
        bytes.push(b'\n');
    }
}

/// No file that differs is replaced. Each answer is written before its input, so that a failure
/// leaves no case without one.
fn write(out: &Path, files: &Files) -> Result<()> {
    let placed: Vec<(PathBuf, Vec<u8>)> = if is_zip(out) {
        vec![(out.into(), zipped(files)?)]
    } else {
        files.iter().map(|(name, bytes)| (out.join(name), bytes.clone())).collect()
    };
    for (path, bytes) in &placed {
        let is_free =
            path.symlink_metadata().is_err() || files::read(path).is_ok_and(|old| old == *bytes);
        ensure!(is_free, t!("there-already", path = shown(path)));
    }
    placed
        .iter()
        .rev()
        .try_for_each(|(path, bytes)| Ok(Output::claim_with_folders(path, |_| true)?.write(bytes)?))
}

/// A judge would run them with the new ones.
fn warn_of_other_cases(folder: &Path, written: &Files) -> Result<()> {
    const MOST_NAMED: usize = 10;
    let mut listing = Listing::of(folder)?;
    listing.files.retain(|(name, _)| written.iter().all(|(own, _)| own != name));
    let names: Vec<String> =
        listing.take_cases().unwrap_or_default().iter().map(|case| shown(&case.name)).collect();
    if !names.is_empty() {
        let listed = names[..names.len().min(MOST_NAMED)].join(", ")
            + if names.len() > MOST_NAMED { ", …" } else { "" };
        warn(t!("older-cases-remain", path = shown(folder), count = names.len(), names = listed));
    }
    Ok(())
}
