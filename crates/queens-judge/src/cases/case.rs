//! One case.

use crate::error::{Error, Result};
use crate::verdict::Objection;
use crate::{files, snapshot};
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

    /// The output that it pins, as a snapshot.
    pub fn read_snapshot(&self) -> Result<Vec<u8>> {
        snapshot::parse(&self.read()?).ok_or_else(|| match self {
            Content::File(path) => Error::BadSnapshot(Some(path.clone())),
            Content::Bytes(_) => Error::BadSnapshot(None),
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
    /// Valid, until a review by its task finds otherwise.
    pub standing: Standing,
}

/// How an input stands to the statement.
#[derive(Clone, Default)]
pub struct Standing {
    /// How it breaks the statement, if it does.
    pub breach: Option<Objection>,
    /// Whether it is harder than real judges' data.
    pub hard: bool,
    /// The sizes that it holds.
    pub sizes: Vec<usize>,
}

impl Case {
    /// The largest size in its input, or 0.
    pub fn size(&self) -> usize {
        self.standing.sizes.iter().copied().max().unwrap_or(0)
    }

    /// Its answer as it is stored, or nothing if it has none.
    pub fn read_answer(&self) -> Result<Vec<u8>> {
        self.answer.as_ref().map_or(Ok(Vec::new()), Content::read)
    }

    /// Where its snapshot is, or belongs; `None` within a zip file.
    pub fn snapshot_path(&self) -> Option<PathBuf> {
        let file = self.name.rsplit('/').next().unwrap_or_default();
        match (&self.snapshot, &self.input) {
            (Some(Content::File(path)), _) => Some(path.clone()),
            (_, Content::File(input)) => Some(input.with_file_name(format!("{file}.snap"))),
            _ => None,
        }
    }
}
