//! Doing a list of jobs on several runners at once.

use crate::run::Runner;
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// Does `work` on each job, one for each runner at a time, and shows `report` the results in the
/// jobs' order. Once that breaks or fails, no further job is begun.
pub fn in_order<'a, J: Sync, T: Send, E>(
    runners: &mut [Runner],
    jobs: &'a [J],
    work: impl Fn(&mut Runner, &'a J) -> T + Sync,
    mut report: impl FnMut(&'a J, T) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    let next_job = &AtomicUsize::new(0);
    let work = &work;
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for runner in runners.iter_mut().take(jobs.len()) {
            let sender = sender.clone();
            scope.spawn(move || {
                loop {
                    let index = next_job.fetch_add(1, Ordering::Relaxed);
                    let Some(job) = jobs.get(index) else { break };
                    if sender.send((index, work(runner, job))).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        let mut waiting = BTreeMap::new();
        let mut reported = 0;
        for (index, result) in results {
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(&reported) {
                if report(&jobs[reported], result)?.is_break() {
                    return Ok(());
                }
                reported += 1;
            }
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_until_the_report_breaks() {
        let jobs: Vec<u64> = (0..10).collect();
        let mut reported = Vec::new();
        let work = |_: &mut Runner, &job: &u64| {
            thread::sleep(std::time::Duration::from_millis(9 - job));
            job * job
        };
        let runners = &mut [(); 3].map(|()| Runner::default());
        let ended = in_order(runners, &jobs, work, |&job, square| {
            reported.push(square);
            Ok::<_, ()>(if job == 4 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        });
        assert_eq!((ended, reported), (Ok(()), vec![0, 1, 4, 9, 16]));
    }
}
