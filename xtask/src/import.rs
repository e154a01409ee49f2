//! `cargo xtask import`.

use crate::store::NewCase;
use crate::workspace;
use anstream::println;
use anyhow::Result;
use queens_judge::{cases, compare, snapshot};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem's id
    problem: String,
    /// A folder of its cases, named in any of the ways that `judge --dir` reads
    dir: PathBuf,
    /// A folder laid out like testdata/ to copy into [default: testdata/]
    #[arg(long, value_name = "DIR")]
    into: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let problem = queens_problems::problem(&arguments.problem)?;
    let folder = arguments.into.clone().unwrap_or_else(workspace::testdata).join(problem.id());
    for case in cases::find(&arguments.dir, Some(problem), None)? {
        let answer = match (&case.answer, &case.snapshot) {
            (Some(answer), _) => Some(compare::read(answer)?),
            (None, pinned) => pinned.as_deref().map(snapshot::read).transpose()?,
        };
        let new = NewCase { input: &compare::read(&case.input)?, answer: answer.as_deref() };
        let stored = new.store(&folder, &case.name.replace('/', "-"))?;
        let done = if stored.was_there { "is already" } else { "copied to" };
        let note = if answer.is_none() { " (it has no answer file)" } else { "" };
        println!("{} {done} {}{note}", case.name, stored.input.display());
    }
    println!("Pin their exact output with `cargo xtask accept {}`.", problem.id());
    Ok(true)
}
