//! Cases, as they lie in folders and zip files.

mod archive;
mod listing;
mod names;
mod store;

pub use listing::{Listing, Unused};
pub use store::{Store, Stored};

use crate::compare::mismatch;
use crate::run::Runner;
use crate::task::{Spacing, Standing, Task};
use crate::{files, snapshot};
use anyhow::{Context, Result};
use std::path::PathBuf;

/// What a file holds.
#[derive(Clone)]
pub enum Content {
    File(PathBuf),
    Bytes(Vec<u8>),
}

impl Content {
    /// All of it, in memory.
    pub fn read(&self) -> Result<Vec<u8>> {
        match self {
            Content::File(path) => files::read(path),
            Content::Bytes(bytes) => Ok(bytes.clone()),
        }
    }

    /// The output that it pins, as a snapshot. Costs linear time.
    pub fn read_snapshot(&self) -> Result<Vec<u8>> {
        snapshot::parse(&self.read()?).with_context(|| match self {
            Content::File(path) => format!("cannot read snapshot {}", path.display()),
            Content::Bytes(_) => "cannot read a snapshot in the zip file".into(),
        })
    }
}

/// An input, and what says which output it should give.
#[derive(Clone)]
pub struct Case {
    /// Its name within the problem.
    pub name: String,
    pub input: Content,
    /// An answer, as judges publish them.
    pub answer: Option<Content>,
    pub snapshot: Option<Content>,
    /// Valid, until [`Case::review`] finds otherwise.
    pub standing: Standing,
}

impl Case {
    /// Where its snapshot is, or belongs; `None` within a zip file. Costs O(1).
    pub fn snapshot_path(&self) -> Option<PathBuf> {
        let file = self.name.rsplit('/').next().unwrap_or_default();
        match (&self.snapshot, &self.input) {
            (Some(Content::File(path)), _) => Some(path.clone()),
            (_, Content::File(input)) => Some(input.with_file_name(format!("{file}.snap"))),
            _ => None,
        }
    }

    /// Finds how a stored case stands to the statement. Costs a run of the validator.
    ///
    /// An answer file that was retyped or copied from a page may have lost white space at the ends
    /// of its lines. Where the judge is to `insist` on that, the reference restores it.
    pub fn review(&mut self, task: &Task, runner: &mut Runner, insist: bool) -> Result<()> {
        let input = task.text(&self.input)?;
        self.standing = task.standing(runner, &input)?;
        let Some(answer) = self.answer.as_ref().filter(|_| insist && self.snapshot.is_none())
        else {
            return Ok(());
        };
        let mut answer = task.text(answer)?;
        if task.validator.is_some() && self.standing.breach.is_none() {
            let own = task.answer(runner, &input)?;
            answer = own
                .filter(|own| mismatch(own, &answer, Spacing::Lines).is_none())
                .unwrap_or(answer);
        } else if task.spacing == Spacing::Exact && answer.last().is_some_and(|&end| end != b'\n') {
            answer.push(b'\n');
        }
        self.answer = Some(Content::Bytes(answer));
        Ok(())
    }
}
