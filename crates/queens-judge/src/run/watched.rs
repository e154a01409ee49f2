//! What a running program has been seen to use, beside its limits.

use super::folder;
use super::platform::{self, Program};
use super::request::Request;
use super::result::Usage;
use crate::verdict::Excess;
use std::time::{Duration, Instant};

/// How often a running program's usage is looked up, which on Linux reads every process's entry.
const LOOK_GAP: Duration = Duration::from_millis(100);

/// What a confined program may have at one time.
const MOST_PROCESSES: usize = 64;
const MOST_THREADS: usize = 1024;

pub(super) struct Watched<'a> {
    request: &'a Request,
    pub(super) started: Instant,
    last_look: Instant,
    /// The system's threads at the last look.
    system_threads: u16,
    pub(super) cpu: Duration,
    pub(super) memory_kb: Option<u64>,
    pub(super) idle: Duration,
    pub(super) excess: Option<Excess>,
}

impl<'a> Watched<'a> {
    pub(super) fn new(request: &'a Request) -> Self {
        let started = Instant::now();
        Watched {
            request,
            started,
            last_look: started,
            system_threads: platform::threads_in_the_system(),
            cpu: Duration::ZERO,
            memory_kb: None,
            idle: Duration::ZERO,
            excess: None,
        }
    }

    /// A look is due after [`LOOK_GAP`], or at once if the system has gained many threads, as it does
    /// when a program forks without end.
    pub(super) fn look_if_due(&mut self, program: &Program) {
        let (gap, system_threads) = (self.last_look.elapsed(), platform::threads_in_the_system());
        let gained = system_threads.wrapping_sub(self.system_threads) as i16;
        let may_be_multiplying =
            self.request.confinement.is_some() && gained > MOST_PROCESSES as i16;
        let now = match may_be_multiplying {
            true => program.usage_while_stopped(),
            false if gap >= LOOK_GAP => program.usage_so_far(),
            false => return,
        };
        (self.last_look, self.system_threads) = (self.last_look + gap, system_threads);
        if now.cpu <= self.cpu && !now.runnable {
            self.idle += gap;
        }
        self.note(now);
    }

    /// Costs a walk through the program's folder, if it is confined.
    pub(super) fn note(&mut self, now: Usage) {
        (self.cpu, self.memory_kb) = (self.cpu.max(now.cpu), self.memory_kb.max(now.memory_kb));
        self.excess = self.excess.or_else(|| self.excess_in(now));
    }

    fn excess_in(&self, now: Usage) -> Option<Excess> {
        let limit_bytes = self.request.most_file_bytes()?;
        let folder = self.request.folder.as_ref()?.as_ref();
        let room = limit_bytes.checked_sub(now.nameless_bytes);
        if now.processes > MOST_PROCESSES {
            Some(Excess::Processes { limit: MOST_PROCESSES })
        } else if now.threads > MOST_THREADS {
            Some(Excess::Threads { limit: MOST_THREADS })
        } else if room.is_none_or(|room| folder::holds_more_than(folder, room)) {
            Some(Excess::Files { limit_bytes })
        } else {
            None
        }
    }

    pub(super) fn has_broken_a_limit(&self) -> bool {
        let limits = self.request.limits;
        self.excess.is_some()
            || self.idle > limits.idle()
            || self.cpu > limits.cpu
            || self.memory_kb > Some(limits.memory_kb)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::{Confinement, Limits};

    #[test]
    fn a_program_is_stopped_just_past_any_one_limit() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("file"), [0; 6000]).unwrap();
        let cpu = Duration::from_secs(1);
        let request = Request {
            program: "a".into(),
            arguments: Vec::new(),
            environment: Vec::new(),
            folder: Some(folder.path().into()),
            joins_outputs: false,
            input: "b".into(),
            limits: Limits { cpu, memory_kb: 100, stack_kb: None, output_bytes: 7000 },
            confinement: Some(Confinement::default()),
        };
        let most = Usage {
            cpu,
            memory_kb: Some(100),
            runnable: true,
            processes: 64,
            threads: 1024,
            nameless_bytes: 1000,
        };
        let is_stopped = |usage: Usage, idle: Duration| {
            let mut watched = Watched { idle, ..Watched::new(&request) };
            watched.note(usage);
            watched.note(Usage::default());
            watched.has_broken_a_limit()
        };
        assert!(!is_stopped(most, 3 * cpu));
        assert!(is_stopped(most, 4 * cpu));
        for usage in [
            Usage { cpu: 2 * cpu, ..most },
            Usage { memory_kb: Some(101), ..most },
            Usage { processes: 65, ..most },
            Usage { threads: 1025, ..most },
            Usage { nameless_bytes: 1001, ..most },
            Usage { nameless_bytes: 7001, ..most },
        ] {
            assert!(is_stopped(usage, Duration::ZERO));
        }
    }
}
