//! The threads that count on the CPU.

use crate::commands::values;
use crate::streams;
use anyhow::{Context, Result, ensure};
use queens_core::{Backend, Job, MAX_COUNT};
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// Threads that each need no more bytes than this are started without a look at the memory.
const LITTLE_MEMORY: u64 = 100_000_000;

#[derive(clap::Args)]
pub struct CpuFlags {
    #[arg(long, value_name = "T", value_parser = values::whole::<usize, 1, 4096>)]
    threads: Option<usize>,
    #[arg(long, value_name = "NAME", value_parser = values::backend)]
    backend: Option<Backend>,
}

impl CpuFlags {
    pub(super) fn backend(&self) -> Backend {
        self.backend.unwrap_or_else(Backend::best)
    }

    pub(super) fn threads(&self) -> usize {
        values::or_every_core(self.threads)
    }

    /// Does nothing if they run already.
    pub(super) fn start_threads(&self, job: &Job, units: &[usize]) -> Result<()> {
        if rayon::current_thread_index().is_some() {
            return Ok(());
        }
        keep_freed_memory();
        // Up to this size a thread that counts needs little, and the estimate would take time.
        let is_modest = job.necklaces().is_some_and(|plan| plan.size() <= MAX_COUNT);
        let estimated = if is_modest { &[] } else { units };
        let threads = match estimated.iter().filter_map(|&unit| job.likely_memory(unit)).max() {
            Some(needed) if needed > LITTLE_MEMORY => {
                Some(self.threads_that_fit(units.len(), needed, available_memory())?)
            }
            _ => self.threads,
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0));
        pool.use_current_thread().build_global().with_context(|| t!("cannot-start-threads"))
    }

    /// Fewer threads than cores may be used, but never fewer than were asked for.
    fn threads_that_fit(&self, units: usize, needed_by_each: u64, available: u64) -> Result<usize> {
        let wanted = self.threads().min(units.max(1));
        let fitting = usize::try_from(available / needed_by_each.max(1)).unwrap_or(usize::MAX);
        let [each, free] =
            [needed_by_each, available].map(|bytes| format!("{:.1}", bytes as f64 / 1e9));
        ensure!(fitting >= 1, t!("too-little-memory", each = each, free = free));
        if fitting < wanted {
            ensure!(
                self.threads.is_none(),
                t!("threads-need-more-memory", each = each, free = free, threads = fitting)
            );
            streams::note(t!("fewer-threads", each = each, free = free, threads = fitting));
        }
        Ok(wanted.min(fitting))
    }
}

/// glibc gives free memory back to the system, unless there is less of it than twice the largest block
/// that was freed. Each unit would then fault its memory in anew, which is a tenth of a count of 17.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}

/// In bytes, within a container's own limit.
fn available_memory() -> u64 {
    let system = System::new_with_specifics(
        RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram()),
    );
    system
        .available_memory()
        .min(system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory))
}

#[cfg(test)]
mod tests {
    use super::CpuFlags;

    #[test]
    fn threads_are_refused_or_cut_down_to_the_memory() {
        let asked = |threads| CpuFlags { threads, backend: None };
        assert_eq!(asked(Some(4)).threads_that_fit(100, 5, 20).unwrap(), 4);
        assert_eq!(asked(Some(4)).threads_that_fit(2, 5, 10).unwrap(), 2);
        assert!(asked(Some(4)).threads_that_fit(100, 5, 19).is_err());
        assert_eq!(asked(None).threads_that_fit(100, 5, 9).unwrap(), 1);
        assert!(asked(None).threads_that_fit(100, 5, 4).is_err());
    }
}
