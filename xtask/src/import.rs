//! `cargo xtask import`.

use crate::selection::Set;
use crate::workspace;
use anyhow::Result;
use queens::streams::say;
use queens::wording::printable;
use queens_judge::cases::{Content, Store};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem's id
    problem: String,
    /// A folder or zip file of its cases, named in any of the ways that `judge --dir` reads
    dir: PathBuf,
    /// A folder laid out like testdata/ to copy into [default: testdata/]
    #[arg(long, value_name = "DIR")]
    into: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let problem = queens_problems::problem(&arguments.problem)?;
    let cases = Set::at(&arguments.dir, problem)?.cases;
    let into = arguments.into.clone().map_or_else(workspace::testdata, Ok)?;
    let mut store = Store::open(&into.join(problem.id()))?;
    for case in cases {
        let answer = match (&case.answer, &case.snapshot) {
            (Some(answer), _) => Some(answer.read()?),
            (None, pinned) => pinned.as_ref().map(Content::read_snapshot).transpose()?,
        };
        let stored =
            store.add(&case.name.replace('/', "-"), &case.input.read()?, answer.as_deref())?;
        let done = if stored.was_there { "is already" } else { "copied to" };
        let note = if answer.is_none() { " (it has no answer file)" } else { "" };
        say(printable(format_args!("{} {done} {}{note}", case.name, stored.input.display())))?;
    }
    say(format_args!("Pin their exact output with `cargo xtask accept {}`.", problem.id()))?;
    Ok(true)
}
