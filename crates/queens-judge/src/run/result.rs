//! What a supervisor reports.

use super::request::Limits;
use crate::error::Result;
use crate::verdict::{Denial, Excess, Exit, Judgement};
use crate::{files, text};
use serde::{Deserialize, Serialize};
use std::fs;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

pub(super) const OUTPUT: &str = "output";
pub(super) const ERRORS: &str = "errors";

/// What a program did. Its files last until the runner's next run.
#[derive(Serialize, Deserialize)]
pub struct Run {
    /// CPU time, with that of its children.
    pub cpu: Duration,
    /// Time on the clock.
    pub wall: Duration,
    /// The part of that in which it neither ran nor was ready to.
    pub idle: Duration,
    /// Peak resident memory in KiB, where the system gives it.
    pub memory_kb: Option<u64>,
    pub exit: Exit,
    /// The last few lines of its standard error.
    pub error_tail: String,
    /// The size of its standard output.
    pub output_bytes: u64,
    /// A limit of its confinement that it passed.
    pub(crate) excess: Option<Excess>,
    /// What it was denied, in order, if that was to be noted.
    pub(crate) denials: Vec<Denial>,
    /// Where its two outputs are.
    #[serde(skip)]
    pub(super) streams: PathBuf,
    /// Where it ran, if that was a fresh folder.
    #[serde(skip)]
    pub(super) fresh_folder: Option<PathBuf>,
}

impl Run {
    pub fn output_file(&self) -> PathBuf {
        self.streams.join(OUTPUT)
    }

    /// Reads the whole output into memory.
    pub fn output(&self) -> Result<Vec<u8>> {
        files::read(&self.output_file())
    }

    pub(crate) fn output_up_to(&self, bytes: u64) -> Result<Vec<u8>> {
        files::start_of(&self.output_file(), bytes)
    }

    /// The start of its standard error, or of the last few megabytes of that.
    pub(crate) fn errors(&self) -> Result<String> {
        Ok(text::of_messages(&files::start_of(&self.streams.join(ERRORS), 1 << 18)?))
    }

    /// The start of a file that it left in its fresh folder.
    pub(crate) fn left_file(&self, name: &str, bytes: u64) -> Option<Vec<u8>> {
        let path = self.fresh_folder.as_ref()?.join(name);
        path.symlink_metadata().ok()?.is_file().then(|| files::start_of(&path, bytes).ok())?
    }

    /// The names of the files in its fresh folder.
    pub(crate) fn left_names(&self) -> Vec<String> {
        let entries = self.fresh_folder.iter().flat_map(fs::read_dir).flatten().flatten();
        entries.map(|entry| text::of_name(entry.file_name())).collect()
    }

    /// The first limit that it broke, if any.
    pub fn broken_limit(&self, limits: Limits) -> Option<Judgement> {
        if self.output_bytes > limits.output_bytes {
            Some(Judgement::TooMuchOutput { limit_bytes: limits.output_bytes })
        } else if let Some(excess) = self.excess {
            Some(Judgement::Stopped(excess))
        } else if self.memory_kb.is_some_and(|used| used > limits.memory_kb) {
            Some(Judgement::TooMuchMemory { limit_mb: limits.memory_kb >> 10 })
        } else if self.cpu > limits.cpu {
            Some(Judgement::TooSlow { limit: limits.cpu })
        } else if self.idle > limits.idle() {
            Some(Judgement::Asleep { waited: limits.idle() })
        } else {
            None
        }
    }

    /// What is wrong with a run that broke a limit or did not exit with 0, whatever it printed.
    pub fn misbehaviour(&self, limits: Limits) -> Option<Judgement> {
        self.broken_limit(limits).or_else(|| {
            let (exit, errors) = (self.exit.clone(), self.error_tail.clone());
            (exit != Exit::SUCCESS).then_some(Judgement::Crashed { exit, errors, diagnostic: None })
        })
    }
}

/// Why a supervisor could not run a program.
#[derive(Serialize, Deserialize)]
pub(super) enum Trouble {
    Input(SystemError),
    Outputs(SystemError),
    Start(SystemError),
}

/// An `io::Error` on its way between the two processes.
#[derive(Serialize, Deserialize)]
pub(super) struct SystemError {
    code: Option<i32>,
    text: String,
}

impl From<io::Error> for SystemError {
    fn from(error: io::Error) -> SystemError {
        SystemError { code: error.raw_os_error(), text: error.to_string() }
    }
}

impl From<SystemError> for io::Error {
    fn from(error: SystemError) -> io::Error {
        error.code.map_or_else(|| io::Error::other(error.text), io::Error::from_raw_os_error)
    }
}

/// What a program and its children have used.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub(super) cpu: Duration,
    pub(super) memory_kb: Option<u64>,
    /// Whether some thread of theirs is running, or waiting for a processor.
    pub(super) runnable: bool,
    pub(super) processes: usize,
    pub(super) threads: usize,
    /// The size of the files that they have removed and still hold open.
    pub(super) nameless_bytes: u64,
}

/// How a program ended.
pub(super) struct Ending {
    pub(super) exit: Exit,
    pub(super) used: Usage,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_may_use_all_of_each_limit_and_no_more() {
        let second = Duration::from_secs(1);
        let limits = Limits { cpu: 3 * second, memory_kb: 1024, stack_kb: None, output_bytes: 10 };
        let verdict = |change: fn(&mut Run)| {
            let mut run = Run {
                cpu: 3 * second,
                wall: 60 * second,
                idle: 7 * second,
                memory_kb: Some(1024),
                exit: Exit::SUCCESS,
                error_tail: String::new(),
                output_bytes: 10,
                excess: None,
                denials: Vec::new(),
                streams: PathBuf::new(),
                fresh_folder: None,
            };
            change(&mut run);
            run.misbehaviour(limits).map_or("AC", |judgement| judgement.verdict().code())
        };
        assert_eq!(verdict(|_| ()), "AC");
        assert_eq!(verdict(|run| run.memory_kb = None), "AC");
        assert_eq!(verdict(|run| run.cpu += Duration::from_nanos(1)), "TLE");
        assert_eq!(verdict(|run| run.idle += Duration::from_nanos(1)), "TLE");
        assert_eq!(verdict(|run| run.memory_kb = Some(1025)), "MLE");
        assert_eq!(verdict(|run| run.output_bytes += 1), "OLE");
        assert_eq!(verdict(|run| run.excess = Some(Excess::Threads { limit: 1 })), "RE");
        assert_eq!(verdict(|run| run.exit = Exit::Code(1)), "RE");
        assert_eq!([4, 7].map(|bytes| limits.expecting(bytes).output_bytes), [10, 14]);
    }
}
