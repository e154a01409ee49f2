//! Processes on Windows: a job object for each program. CPU time and memory are not measured.

use super::{Limits, Usage};
use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use std::io;
use std::os::windows::process::CommandExt;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// Keeps the console's Ctrl-C from the supervisor, which must outlive the judge to clean up.
pub(super) fn shield_from_interrupts(command: &mut Command) {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// A job object already holds every descendant.
pub(super) fn adopt_orphans() {}

pub(super) struct Program {
    kill: Sender<()>,
    waiter: JoinHandle<io::Result<ExitStatus>>,
}

impl Program {
    /// Starts a program. `ended` is called when its first process ends.
    pub(super) fn start(
        command: Command,
        _: Limits,
        ended: impl FnOnce() + Send + 'static,
    ) -> io::Result<Program> {
        let mut child: Box<dyn ChildWrapper> =
            CommandWrap::from(command).wrap(JobObject).spawn()?;
        let (kill, killed) = mpsc::channel();
        let waiter = thread::spawn(move || {
            let status = loop {
                if let Some(status) = child.inner_mut().try_wait().transpose() {
                    break status;
                }
                if killed.recv_timeout(Duration::from_millis(1)).is_ok() {
                    let _ = child.start_kill();
                }
            };
            let _ = child.start_kill();
            ended();
            status
        });
        Ok(Program { kill, waiter })
    }

    pub(super) fn usage_so_far(&self) -> Usage {
        Usage::default()
    }

    pub(super) fn kill(&mut self) {
        let _ = self.kill.send(());
    }

    /// Returns how the program failed, if it did.
    pub(super) fn finish(self) -> io::Result<(Option<String>, Usage)> {
        let status =
            self.waiter.join().map_err(|_| io::Error::other("lost track of the program"))??;
        Ok(((!status.success()).then(|| status.to_string()), Usage::default()))
    }
}
