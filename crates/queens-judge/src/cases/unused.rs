//! Files that were found, and not used.

use std::io;
use std::path::PathBuf;

pub struct Unused {
    /// The folder or zip file that was listed.
    pub root: PathBuf,
    /// Its path below that, with `/` between its parts.
    pub name: String,
    pub why: WhyUnused,
}

pub enum WhyUnused {
    Hidden,
    Unreadable(io::Error),
    LoopOfLinks,
    NotARegularFile,
    LeadsOutOfTheZip,
    LinkInAZip,
    NotNamedAsACase,
    HasNoAnswer,
    HasNoInput,
    InputHasAnotherAnswer,
    AnotherProblems,
    NotAProgram,
}
