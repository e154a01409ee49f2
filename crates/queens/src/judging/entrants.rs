//! Finding and building the programs that `judge` is given.

use super::report::note_unused;
use crate::streams;
use crate::wording::shown;
use anyhow::{Result, ensure};
use queens_judge::cases::{Content, Listing, WhyUnused};
use queens_judge::program::{Compiled, Program, Source, Target};
use queens_judge::run::Runner;
use queens_judge::task::Task;
use queens_judge::{text, workers};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub struct Entrant {
    /// What reports call it.
    pub name: String,
    pub origin: Origin,
}

pub enum Origin {
    File(PathBuf),
    Command,
}

impl Entrant {
    pub fn file(path: &Path) -> Entrant {
        Entrant { name: text::of_name(path), origin: Origin::File(path.into()) }
    }

    pub fn command(line: &str) -> Entrant {
        Entrant { name: line.into(), origin: Origin::Command }
    }

    pub fn source(&self, task: &Task) -> Result<Option<Source>> {
        match &self.origin {
            Origin::File(path) => Ok(task.source(path, &task.setting)?),
            Origin::Command => Ok(None),
        }
    }

    pub fn build(&self, task: &Task, target: &Target, runner: &mut Runner) -> Result<Compiled> {
        match &self.origin {
            Origin::File(path) => Ok(task.program(path, &task.setting, target, runner)?),
            Origin::Command => super::flags::command(&self.name).map(Ok),
        }
    }
}

/// Each path is a program, or a folder of them.
pub fn find(paths: &[PathBuf]) -> Result<Vec<Entrant>> {
    if paths.iter().any(|path| path.is_dir()) {
        streams::note(t!("note", text = t!("unconfined")));
    }
    let mut entrants = Vec::new();
    for path in paths {
        if path.is_dir() {
            entrants.extend(in_folder(path, paths.len() == 1)?);
        } else {
            entrants.push(Entrant::file(path));
        }
    }
    Ok(entrants)
}

/// The programs of the only folder are named without it.
fn in_folder(folder: &Path, is_the_only_one: bool) -> Result<Vec<Entrant>> {
    let mut listing = Listing::of(folder)?;
    let mut entrants = Vec::new();
    for (name, content) in std::mem::take(&mut listing.files) {
        match content {
            Content::File(path) if Program::is_one(&path) => {
                let name = if is_the_only_one { name } else { text::of_name(&path) };
                entrants.push(Entrant { name, origin: Origin::File(path) });
            }
            _ => listing.leave(&name, WhyUnused::NotAProgram),
        }
    }
    note_unused(&listing.unused);
    ensure!(!entrants.is_empty(), t!("no-programs-in", path = shown(folder)));
    entrants.sort_by(|a, b| natord::compare(&a.name, &b.name));
    Ok(entrants)
}

/// Builds as many at a time as there are runners. One failure costs no other its build.
pub fn build_all(
    entrants: &[Entrant],
    task: &Task,
    target: &Target,
    runners: &mut [Runner],
) -> Result<Vec<Result<Compiled>>> {
    let mut all = Vec::new();
    workers::in_order(
        runners,
        entrants,
        |runner, entrant| entrant.build(task, target, runner),
        |_, built| {
            all.push(built);
            anyhow::Ok(ControlFlow::Continue(()))
        },
    )?;
    Ok(all)
}
