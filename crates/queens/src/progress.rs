//! A progress bar for a person who is kept waiting.

use indicatif::{HumanDuration, ProgressBar, ProgressState, ProgressStyle};
use std::fmt::Write;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const QUIET_START: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);

/// Shows a bar on standard error, if that is a terminal, from half a second on until dropped.
pub struct Progress {
    done: Arc<AtomicU64>,
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// For `total` steps, of which an earlier run did `resumed`.
    pub fn new(resumed: u64, total: u64) -> Progress {
        let done = Arc::new(AtomicU64::new(resumed));
        let (started, shared) = (Instant::now(), Arc::clone(&done));
        let painter = io::stderr().is_terminal().then(|| {
            let (stop, stopped) = mpsc::channel();
            let still_running =
                move |wait| stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            let thread = thread::spawn(move || {
                if still_running(QUIET_START) {
                    let bar = ProgressBar::new(total).with_style(style(started, resumed));
                    while still_running(REDRAW) {
                        bar.update(|state| state.set_pos(shared.load(Ordering::Relaxed)));
                    }
                    bar.finish_and_clear();
                }
            });
            (stop, thread)
        });
        Progress { done, painter }
    }

    pub fn step(&self) {
        self.done.fetch_add(1, Ordering::Relaxed);
    }

    pub fn reach(&self, done: u64) {
        self.done.store(done, Ordering::Relaxed);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.painter.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

/// The estimate is this run's mean rate, which is steady because the steps are a fair sample.
fn style(started: Instant, resumed: u64) -> ProgressStyle {
    let left = move |state: &ProgressState, out: &mut dyn Write| {
        let done = state.pos().saturating_sub(resumed);
        let to_do = state.len().unwrap_or(0).saturating_sub(state.pos());
        let seconds = started.elapsed().as_secs_f64() * to_do as f64 / done as f64;
        let _ = match Duration::try_from_secs_f64(seconds) {
            Ok(left) if done >= 3 => write!(out, "about {} left", HumanDuration(left)),
            _ => write!(out, "estimating"),
        };
    };
    let style = ProgressStyle::with_template("{bar:40} {percent:>3}%  {left}");
    style.unwrap_or_else(|_| ProgressStyle::default_bar()).with_key("left", left)
}

/// Reorders items that are sorted by cost so that every beginning is an even sample of them.
pub fn interleave<T: Copy>(items: &[T]) -> Vec<T> {
    let bits = items.len().next_power_of_two().trailing_zeros().max(1);
    let order = (0..1usize << bits).map(|place| place.reverse_bits() >> (usize::BITS - bits));
    order.filter_map(|place| items.get(place).copied()).collect()
}
