//! Running a program under limits.
//!
//! Programs are started by a *supervisor*: a second copy of this executable, one for each
//! [`Runner`], that does nothing else. A child's peak memory starts from its parent's size, so
//! only a small parent gives the program's own figure. And when the judge dies, even by `kill -9`,
//! the supervisor sees its pipe close and ends the program.
//!
//! A program's three streams are files, so no pipe can fill up or be held open.

#[cfg_attr(unix, path = "unix.rs", allow(unsafe_code))]
#[cfg_attr(windows, path = "windows.rs", allow(unsafe_code))]
mod platform;
mod supervisor;

pub use supervisor::supervise_if_asked;

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

/// What a program may use.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time, with that of its children.
    pub cpu: Duration,
    /// Peak resident memory of its largest process, in KiB.
    pub memory_kb: u64,
    /// The size of its stack in KiB, where that is set at the start. `None` is the system's own.
    pub stack_kb: Option<u64>,
    /// The size of its standard output.
    pub output_bytes: u64,
}

impl Limits {
    /// Limits that only stop a runaway, after this much CPU time.
    pub fn generous(cpu: Duration) -> Limits {
        Limits { cpu, memory_kb: 8 << 20, stack_kb: None, output_bytes: 1 << 30 }
    }

    /// Allows output of twice the expected size, if that is more.
    pub fn expecting(self, bytes: u64) -> Limits {
        Limits { output_bytes: self.output_bytes.max(2 * bytes), ..self }
    }

    /// How long a program may sleep or wait. Waiting for a busy processor is not counted.
    pub fn idle(self) -> Duration {
        2 * self.cpu + Duration::from_secs(1)
    }
}

/// A command, and the variables to add to its environment.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Launch {
    pub words: Vec<OsString>,
    pub environment: Vec<(String, String)>,
}

impl From<Vec<OsString>> for Launch {
    fn from(words: Vec<OsString>) -> Launch {
        Launch { words, environment: Vec::new() }
    }
}

impl Launch {
    pub(crate) fn with(&self, arguments: impl IntoIterator<Item = OsString>) -> Launch {
        let mut longer = self.clone();
        longer.words.extend(arguments);
        longer
    }
}

/// What a program did.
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
    /// Its signal or exit code, unless it succeeded.
    pub failure: Option<String>,
    /// Whether the system ended it.
    pub crashed: bool,
    /// The last few lines of its standard error.
    pub error_tail: String,
    /// The size of its standard output.
    pub output_bytes: u64,
    /// Where its two outputs are, until the runner's next run.
    #[serde(skip)]
    folder: PathBuf,
}

const OUTPUT: &str = "output";
const ERRORS: &str = "errors";

impl Run {
    /// The file of its standard output, until the runner's next run. Costs O(1).
    pub fn output_file(&self) -> PathBuf {
        self.folder.join(OUTPUT)
    }

    /// Reads the whole output into memory.
    pub fn output(&self) -> Result<Vec<u8>> {
        crate::files::read(&self.output_file())
    }

    pub(crate) fn output_up_to(&self, bytes: u64) -> Result<Vec<u8>> {
        let mut start = Vec::new();
        File::open(self.output_file())?.take(bytes).read_to_end(&mut start)?;
        Ok(start)
    }

    /// Its standard error, or the last few megabytes of that.
    pub(crate) fn errors(&self) -> Result<String> {
        Ok(String::from_utf8_lossy(&crate::files::read(&self.folder.join(ERRORS))?).into())
    }
}

const SHOWN_LINES: usize = 8;

/// The first few of these lines, fit for a terminal.
pub(crate) fn shown_lines<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let shown = lines
        .take(SHOWN_LINES)
        .map(|line| format!("{:.1000}", line.replace(char::is_control, " ")));
    shown.collect::<Vec<_>>().join("\n")
}

pub(crate) fn last_lines(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let lines = text.trim_end().lines();
    shown_lines(lines.clone().skip(lines.count().saturating_sub(SHOWN_LINES)))
}

#[derive(Serialize, Deserialize)]
struct Request {
    launch: Launch,
    input: OsString,
    limits: Limits,
}

/// Runs one program at a time. The executable must call [`supervise_if_asked`] first in `main`.
#[derive(Default)]
pub struct Runner(Option<(Child, TempDir)>);

impl Runner {
    /// Starts the supervisor unless it runs already, which takes about a millisecond.
    pub fn warm_up(&mut self) -> Result<()> {
        self.start().map(drop)
    }

    fn start(&mut self) -> Result<&mut (Child, TempDir)> {
        let started = match self.0.take() {
            Some(started) => started,
            None => {
                let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
                let mut command = Command::new(std::env::current_exe()?);
                command.arg(supervisor::ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped());
                platform::shield_from_interrupts(&mut command);
                let mut child = command.spawn().context("cannot start a supervisor")?;
                send(&mut child, &folder.path().as_os_str())?;
                (child, folder)
            }
        };
        Ok(self.0.insert(started))
    }

    /// Writes a file that lasts as long as this runner.
    pub(crate) fn scratch(&mut self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.start()?.1.path().join(name);
        // A file that is cut short and written again is flushed to disk by some file systems.
        let _ = fs::remove_file(&path);
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }

    /// Runs a program on the file `input` until it ends or breaks a limit, then ends whatever it
    /// started. A program that cannot be started is an error.
    pub fn run(&mut self, launch: &Launch, input: &Path, limits: Limits) -> Result<Run> {
        let (child, folder) = self.start()?;
        send(child, &Request { launch: launch.clone(), input: input.into(), limits })?;
        let mut reply = String::new();
        BufReader::new(child.stdout.as_mut().context(GONE)?).read_line(&mut reply)?;
        let run = serde_json::from_str::<Result<Run, String>>(&reply).context(GONE)?;
        Ok(Run { folder: folder.path().into(), ..run.map_err(|cause| anyhow!(cause))? })
    }

    /// [`Runner::run`] on an input in memory.
    pub fn run_on(&mut self, launch: &Launch, input: &[u8], limits: Limits) -> Result<Run> {
        let input = self.scratch("input", input)?;
        self.run(launch, &input, limits)
    }
}

const GONE: &str = "the supervisor has ended";

fn send(supervisor: &mut Child, message: &impl Serialize) -> Result<()> {
    let line = serde_json::to_string(message)? + "\n";
    supervisor.stdin.as_mut().context(GONE)?.write_all(line.as_bytes()).context(GONE)
}

impl Drop for Runner {
    /// Waiting closes the supervisor's input, which ends it.
    fn drop(&mut self) {
        let _ = self.0.as_mut().map(|(supervisor, _)| supervisor.wait());
    }
}

/// What a program and its children have used.
#[derive(Clone, Copy, Default)]
struct Usage {
    cpu: Duration,
    memory_kb: Option<u64>,
    /// Whether some thread of theirs is running, or waiting for a processor.
    runnable: bool,
}

/// How a program ended.
struct Ending {
    failure: Option<String>,
    crashed: bool,
    used: Usage,
}
