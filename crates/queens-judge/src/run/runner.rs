//! The judge's end of one supervisor.

use super::request::{Launch, Limits, Place, Request};
use super::result::{Run, Trouble};
use super::{environment, folder, platform, supervisor};
use crate::error::{AtPath, Error, Result};
use crate::{files, text};
use serde::Serialize;
use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Component, Path, PathBuf};
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

/// Runs one program at a time. The executable must call
/// [`supervise_if_asked`](super::supervise_if_asked) first in `main`.
#[derive(Default)]
pub struct Runner {
    supervisor: Option<Supervisor>,
    /// How many fresh folders it has made. Only the last is still there.
    fresh_folders: u64,
}

struct Supervisor {
    process: Child,
    /// The supervisor removes it if the judge cannot.
    folder: TempDir,
}

impl Runner {
    /// Starts the supervisor unless it runs already, which takes about a millisecond.
    pub fn warm_up(&mut self) -> Result<()> {
        self.supervisor().map(drop)
    }

    fn supervisor(&mut self) -> Result<&mut Supervisor> {
        let supervisor = self.supervisor.take().map_or_else(Supervisor::start, Ok)?;
        Ok(self.supervisor.insert(supervisor))
    }

    /// The private folder that holds this runner's files.
    pub(crate) fn own_folder(&mut self) -> Result<PathBuf> {
        Ok(self.supervisor()?.folder.path().to_owned())
    }

    /// Writes a file that lasts as long as this runner.
    pub(crate) fn scratch(&mut self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.own_folder()?.join(name);
        // A file that is cut short and written again is flushed to disk by some file systems.
        let _ = fs::remove_file(&path);
        fs::write(&path, bytes).writing(&path)?;
        Ok(path)
    }

    /// Fails unless the disk that holds programs' output has room for so many bytes.
    pub(crate) fn check_disk(&mut self, bytes: usize) -> Result<()> {
        let written = self.scratch("room", &vec![0; bytes]);
        let _ = fs::remove_file(self.own_folder()?.join("room"));
        written.map(drop)
    }

    /// An empty folder, which lasts until the next is asked for. One for a confined program is alone
    /// in its parent, so that even `../file` leads to no other run on a system that allows it.
    pub(crate) fn fresh_folder(&mut self, is_confined: bool) -> Result<PathBuf> {
        let root = self.own_folder()?;
        if self.fresh_folders > 0 {
            folder::remove(&root.join(self.fresh_folders.to_string()));
        }
        self.fresh_folders += 1;
        let mut folder = root.join(self.fresh_folders.to_string());
        fs::create_dir(&folder).writing(&folder)?;
        if is_confined {
            folder.push("run");
            fs::create_dir(&folder).writing(&folder)?;
        }
        Ok(folder)
    }

    fn fresh_folder_with(&mut self, files: &[PathBuf], is_confined: bool) -> Result<PathBuf> {
        let mut folder = self.fresh_folder(is_confined)?;
        // The program runs so deep within it that `../file` is still inside.
        let steps_up =
            |file: &PathBuf| file.components().filter(|&c| c == Component::ParentDir).count();
        for _ in 0..files.iter().map(steps_up).max().unwrap_or(0) {
            folder.push("inner");
            fs::create_dir(&folder).writing(&folder)?;
        }
        for file in files {
            let copy = folder.join(file);
            fs::create_dir_all(copy.parent().unwrap_or(&folder)).writing(&copy)?;
            fs::copy(file, &copy).writing(&copy)?;
        }
        Ok(folder)
    }

    /// Runs a program on the file `input` until it ends or breaks a limit, then ends whatever it
    /// started. A program that cannot be started is an error.
    pub fn run(&mut self, launch: &Launch, input: &Path, limits: Limits) -> Result<Run> {
        let (program, arguments) = launch.words.split_first().ok_or(Error::EmptyCommand)?;
        let is_confined = launch.confinement.is_some();
        let folder = match &launch.place {
            Place::Current => None,
            Place::At(folder) => Some(folder.clone()),
            Place::Fresh(files) => Some(self.fresh_folder_with(files, is_confined)?),
            Place::FreshWith { file, bytes } => {
                let folder = self.fresh_folder(is_confined)?;
                files::write_scratch(&folder.join(file), bytes)?;
                Some(folder)
            }
        };
        let mut variables = Vec::new();
        if let Some(folder) = folder.as_ref().filter(|_| is_confined) {
            let names = environment::TEMPORARY.into_iter().chain(["HOME"]);
            variables.extend(names.map(|name| (name.into(), folder.into())));
        }
        variables.extend(launch.environment.iter().cloned());
        let supervisor = self.supervisor()?;
        let reply = supervisor.ask(&Request {
            program: program.clone(),
            arguments: arguments.into(),
            environment: variables,
            folder: folder.clone().map(PathBuf::into_os_string),
            joins_outputs: launch.joins_outputs,
            input: input.into(),
            limits,
            confinement: launch.confinement.clone(),
        });
        let streams = supervisor.folder.path().to_owned();
        let fresh_folder =
            folder.filter(|_| matches!(launch.place, Place::Fresh(_) | Place::FreshWith { .. }));
        match reply.map_err(|_| Error::SupervisorEnded)? {
            Ok(run) => Ok(Run { streams, fresh_folder, ..run }),
            Err(Trouble::Input(cause)) => Err(Error::Read(input.into(), cause.into())),
            Err(Trouble::Outputs(cause)) => Err(Error::Write(streams, cause.into())),
            Err(Trouble::Start(cause)) => {
                Err(Error::Start { program: text::of_name(program), cause: cause.into() })
            }
        }
    }

    /// [`Runner::run`] on an input in memory.
    pub fn run_on(&mut self, launch: &Launch, input: &[u8], limits: Limits) -> Result<Run> {
        let input = self.scratch("input", input)?;
        self.run(launch, &input, limits)
    }
}

impl Supervisor {
    fn start() -> Result<Supervisor> {
        let folder = folder::private_temporary().writing(&std::env::temp_dir())?;
        let start = || -> io::Result<Supervisor> {
            let mut command = Command::new(std::env::current_exe()?);
            command.arg(supervisor::ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped());
            platform::shield_from_interrupts(&mut command);
            let path = folder.path().as_os_str().to_owned();
            let mut supervisor = Supervisor { process: command.spawn()?, folder };
            supervisor.send(&path)?;
            Ok(supervisor)
        };
        start().map_err(|cause| Error::Start { program: supervisor::ARGUMENT.into(), cause })
    }

    fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        let line = serde_json::to_string(message)? + "\n";
        self.process.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?.write_all(line.as_bytes())
    }

    fn ask(&mut self, request: &Request) -> io::Result<Result<Run, Trouble>> {
        self.send(request)?;
        let replies = self.process.stdout.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        let mut reply = String::new();
        BufReader::new(replies).read_line(&mut reply)?;
        Ok(serde_json::from_str(&reply)?)
    }
}

impl Drop for Supervisor {
    /// Waiting closes the supervisor's input, which ends it.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
