//! Running a program under limits.
//!
//! Programs are started by a *supervisor*: a second copy of this executable, one for each
//! [`Runner`], that does nothing else. A child's peak memory starts from its parent's size, so
//! only a small parent gives the program's own figure. And when the judge dies, even by `kill -9`,
//! the supervisor sees its pipe close and ends the program.
//!
//! A program's three streams are files, so no pipe can fill up or be held open.

#[cfg_attr(unix, path = "unix.rs", allow(unsafe_code))]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod supervisor;

pub use supervisor::supervise_if_asked;

use anyhow::{Context, Result, anyhow};
use queens_problems::Problem;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// What a program may use.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time, with that of its children.
    pub cpu: Duration,
    /// Peak resident memory of its largest process, in KiB.
    pub memory_kb: u64,
    /// The size of its standard output.
    pub output_bytes: u64,
}

impl Limits {
    /// The problem's own limits: 1 s and 128 MB where its statement gives none.
    pub fn of(problem: &Problem) -> Limits {
        Limits {
            cpu: Duration::from_secs(problem.definition.seconds.unwrap_or(1).into()),
            memory_kb: u64::from(problem.definition.megabytes.unwrap_or(128)) << 10,
            output_bytes: 64 << 20,
        }
    }

    /// Limits that only stop a runaway, after this much CPU time.
    pub fn generous(cpu: Duration) -> Limits {
        Limits { cpu, memory_kb: 8 << 20, output_bytes: 1 << 30 }
    }

    /// Allows output of twice the expected size, if that is more.
    pub fn expecting(self, bytes: u64) -> Limits {
        Limits { output_bytes: self.output_bytes.max(2 * bytes), ..self }
    }

    /// When a program that sleeps or waits is stopped.
    pub fn wall(self) -> Duration {
        2 * self.cpu + Duration::from_secs(1)
    }
}

/// What a program did. `None` is a figure that this platform does not give.
#[derive(Serialize, Deserialize)]
pub struct Run {
    /// CPU time, with that of its children.
    pub cpu: Option<Duration>,
    /// Time on the clock.
    pub wall: Duration,
    /// Peak resident memory, in KiB.
    pub memory_kb: Option<u64>,
    /// Its signal or exit code, unless it succeeded.
    pub failure: Option<String>,
    /// The last few lines of its standard error.
    pub error_tail: String,
    /// The size of its standard output.
    pub output_bytes: u64,
    /// Its standard output, until the runner's next run.
    pub output_file: PathBuf,
}

impl Run {
    /// Reads the whole output into memory.
    pub fn output(&self) -> Result<Vec<u8>> {
        crate::compare::read(&self.output_file)
    }
}

#[derive(Serialize, Deserialize)]
struct Request {
    command: Vec<OsString>,
    input: OsString,
    limits: Limits,
}

/// Runs one program at a time. The executable must call [`supervise_if_asked`] first in `main`.
pub struct Runner(Child);

impl Runner {
    /// Starts a supervisor, which takes about a millisecond.
    pub fn new() -> Result<Runner> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(supervisor::ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped());
        platform::shield_from_interrupts(&mut command);
        Ok(Runner(command.spawn().context("cannot start a supervisor")?))
    }

    /// Runs `command` on the file `input` until it ends or breaks a limit, then ends whatever it
    /// started. A program that cannot be started is an error.
    pub fn run(&mut self, command: &[OsString], input: &Path, limits: Limits) -> Result<Run> {
        const GONE: &str = "the supervisor has ended";
        let request = Request { command: command.into(), input: input.into(), limits };
        let line = serde_json::to_string(&request)? + "\n";
        self.0.stdin.as_mut().context(GONE)?.write_all(line.as_bytes()).context(GONE)?;
        let mut reply = String::new();
        BufReader::new(self.0.stdout.as_mut().context(GONE)?).read_line(&mut reply)?;
        serde_json::from_str::<Result<Run, String>>(&reply)
            .context(GONE)?
            .map_err(|cause| anyhow!(cause))
    }
}

impl Drop for Runner {
    /// Waiting closes the supervisor's input, which ends it.
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

/// What a program and its children have used.
#[derive(Clone, Copy, Default)]
struct Usage {
    cpu: Option<Duration>,
    memory_kb: Option<u64>,
}
