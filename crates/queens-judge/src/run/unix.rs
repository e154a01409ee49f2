//! Processes on Linux and macOS: a process group for each program, and `wait4` for its usage.

use super::request::Limits;
use super::result::{Ending, Usage};
use crate::verdict::Exit;
use std::ffi::CStr;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::Duration;

/// Keeps the terminal's Ctrl-C from the supervisor, which must outlive the judge to clean up.
pub(super) fn shield_from_interrupts(command: &mut Command) {
    command.process_group(0);
}

/// On Linux, makes processes that leave their group or lose their parent children of this one.
pub(super) fn prepare_supervisor() {
    #[cfg(target_os = "linux")]
    // SAFETY: this option takes one integer and touches no memory.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong)
    };
}

pub(super) struct Program(libc::pid_t);

impl Program {
    /// Starts a program. `ended` is called when its first process ends.
    pub(super) fn start(
        mut command: Command,
        limits: Limits,
        ended: impl FnOnce() + Send + 'static,
    ) -> io::Result<Program> {
        let backstop = limits.cpu.as_secs() as libc::rlim_t + 2;
        let stack = limits.stack_kb.map(largest_stack_up_to);
        let set_limits = move || {
            if let Some(stack) = &stack {
                // SAFETY: the pointer is to a live value.
                unsafe { libc::setrlimit(libc::RLIMIT_STACK, stack) };
            }
            for (resource, most) in [(libc::RLIMIT_CORE, 0), (libc::RLIMIT_CPU, backstop)] {
                // SAFETY: the pointer is to a live value.
                unsafe {
                    libc::setrlimit(resource, &libc::rlimit { rlim_cur: most, rlim_max: most })
                };
            }
            Ok(())
        };
        // The hook also makes `spawn` fork. A child that borrowed this process's memory instead
        // would have all of it counted in its peak.
        // SAFETY: the hook makes system calls only, with no lock or allocation.
        let id = unsafe { command.process_group(0).pre_exec(set_limits) }.spawn()?.id();
        thread::spawn(move || {
            // It stays unreaped, so that its group's number cannot be reused before `finish`.
            // SAFETY: zeros are a valid `siginfo_t`, and it outlives the call.
            retry(|| unsafe {
                libc::waitid(
                    libc::P_PID,
                    id,
                    &mut std::mem::zeroed(),
                    libc::WEXITED | libc::WNOWAIT,
                )
            });
            ended();
        });
        Ok(Program(id as libc::pid_t))
    }

    pub(super) fn usage_so_far(&self) -> Usage {
        descendants().1
    }

    pub(super) fn kill(&mut self) {
        kill(-self.0);
        kill(self.0);
    }

    /// Ends what the program left running.
    pub(super) fn finish(mut self) -> io::Result<Ending> {
        self.kill();
        let (mut cpu, mut peak) = (Duration::ZERO, 0);
        let mut reap = |id: libc::pid_t, options: libc::c_int| {
            // SAFETY: zeros are a valid `rusage`.
            let (mut status, mut usage): (_, libc::rusage) = (0, unsafe { std::mem::zeroed() });
            // SAFETY: both pointers are to live values.
            let reaped = retry(|| unsafe { libc::wait4(id, &mut status, options, &mut usage) });
            for time in [usage.ru_utime, usage.ru_stime] {
                cpu += Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
            }
            peak = peak.max(usage.ru_maxrss as u64);
            (reaped, ExitStatus::from_raw(status))
        };
        let (reaped, status) = reap(self.0, 0);
        if reaped < 0 {
            return Err(io::Error::last_os_error());
        }
        while reap(-1, libc::WNOHANG).0 >= 0 {
            descendants().0.into_iter().for_each(kill);
        }
        let memory_kb = if cfg!(target_vendor = "apple") { peak >> 10 } else { peak };
        let used = Usage { cpu, memory_kb: Some(memory_kb), runnable: false };
        Ok(Ending { exit: exit_of(status), used })
    }
}

/// Each new thread reserves as much as the first, so more than 1 GiB is not asked for.
fn largest_stack_up_to(kb: u64) -> libc::rlimit {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to a live value.
    unsafe { libc::getrlimit(libc::RLIMIT_STACK, &mut limit) };
    libc::rlimit { rlim_cur: limit.rlim_max.min((kb.min(1 << 20) << 10) as libc::rlim_t), ..limit }
}

fn kill(id: libc::pid_t) {
    // SAFETY: it takes two integers and touches no memory.
    unsafe { libc::kill(id, libc::SIGKILL) };
}

fn retry(mut call: impl FnMut() -> libc::c_int) -> libc::c_int {
    loop {
        let result = call();
        if result >= 0 || io::Error::last_os_error().kind() != io::ErrorKind::Interrupted {
            return result;
        }
    }
}

fn exit_of(status: ExitStatus) -> Exit {
    let Some(number) = status.signal() else { return Exit::Code(status.code().unwrap_or(1)) };
    // SAFETY: only this thread calls `strsignal`, which returns a string for any number.
    let description = unsafe { CStr::from_ptr(libc::strsignal(number)) }.to_string_lossy().into();
    Exit::Signal { number, description }
}

/// Every process below this one, and what they have used so far.
#[cfg(target_os = "linux")]
fn descendants() -> (Vec<libc::pid_t>, Usage) {
    let processes = procfs::process::all_processes().into_iter().flatten();
    let all: Vec<_> = processes.filter_map(|process| process.ok()?.stat().ok()).collect();
    let (mut family, mut ticks, mut pages) = (vec![std::process::id() as libc::pid_t], 0, 0);
    let mut next = 0;
    while let Some(&parent) = family.get(next) {
        for child in all.iter().filter(|process| process.ppid == parent) {
            family.push(child.pid);
            ticks += child.utime + child.stime + (child.cutime + child.cstime) as u64;
            pages = pages.max(child.rss);
        }
        next += 1;
    }
    let cpu = Duration::from_millis(1000 * ticks / procfs::ticks_per_second());
    let family = family.split_off(1);
    let threads =
        family.iter().flat_map(|&id| procfs::process::Process::new(id)?.tasks()).flatten();
    let runnable = threads.flat_map(|thread| thread?.stat()).any(|thread| thread.state == 'R');
    (family, Usage { cpu, memory_kb: Some((pages * procfs::page_size()) >> 10), runnable })
}

/// Elsewhere usage is known only once a program has ended.
#[cfg(not(target_os = "linux"))]
fn descendants() -> (Vec<libc::pid_t>, Usage) {
    (Vec::new(), Usage::default())
}
