//! Searching and formatting on several threads, for one writer that gets the texts in order.

use super::format::Format;
use crate::commands::values;
use anyhow::{Context, Result};
use queens_core::internal::{Harvest, Listing, Piece, Pieces};
use queens_core::{Backend, Board};
use std::convert::Infallible;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// A piece's text is about this long, so that handing it over costs little beside making it.
const BYTES_PER_PIECE: usize = 1 << 19;

/// For each thread, so many pieces may wait for the writer. That bounds the memory.
const WAITING_PER_THREAD: usize = 3;

/// A listing that is over in this time starts no thread.
const TIME_ALONE: Duration = Duration::from_millis(1);

#[derive(clap::Args)]
pub struct ThreadsFlag {
    #[arg(long, value_name = "T", value_parser = values::whole::<usize, 1, 4096>)]
    pub threads: Option<usize>,
}

/// Successive solutions, as text.
#[derive(Default)]
pub struct Text {
    pub bytes: Vec<u8>,
    pub solutions: usize,
    pub first_solution: Vec<u8>,
}

impl Text {
    fn fill(&mut self, piece: Piece<'_>, format: &Format) -> Harvest {
        self.bytes.clear();
        let ControlFlow::Continue(harvest) = piece.list(|solution| {
            if self.bytes.is_empty() {
                solution.clone_into(&mut self.first_solution);
            }
            format.append(solution, &mut self.bytes);
            ControlFlow::<Infallible>::Continue(())
        });
        self.solutions = harvest.solutions;
        harvest
    }
}

/// Shows `write` the board's solutions in order, on this thread, until it breaks or fails.
pub fn each_text(
    board: &Board,
    format: &Format,
    flag: &ThreadsFlag,
    mut write: impl FnMut(&Text) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let mut goes_on = |text: &Text| anyhow::Ok(text.solutions == 0 || write(text)?.is_continue());
    let mut text = Text::default();
    format.append(&vec![0; board.size()], &mut text.bytes);
    let listing = Listing::new(Backend::best(), board)?;
    let mut pieces = listing.pieces(BYTES_PER_PIECE / text.bytes.len());

    let threads = values::or_every_core(flag.threads);
    let started = Instant::now();
    while threads == 1 || started.elapsed() < TIME_ALONE {
        let Some(piece) = pieces.next() else { return Ok(()) };
        pieces.learn(text.fill(piece, format));
        if !goes_on(&text)? {
            return Ok(());
        }
    }

    let shared = Shared { pieces: Mutex::new(pieces), spare_texts: Mutex::new(vec![text]), format };
    thread::scope(|scope| {
        // Leaving this closure drops `in_order`, and that stops each thread after its piece.
        let (places, in_order) = mpsc::sync_channel(WAITING_PER_THREAD * threads);
        for places in std::iter::repeat_n(places, threads) {
            let work = || shared.work(places);
            thread::Builder::new()
                .spawn_scoped(scope, work)
                .with_context(|| t!("cannot-start-threads"))?;
        }
        for place in in_order {
            let text = place.recv()?;
            if !goes_on(&text)? {
                break;
            }
            locked(&shared.spare_texts).push(text);
        }
        Ok(())
    })
}

struct Shared<'a> {
    pieces: Mutex<Pieces<'a>>,
    spare_texts: Mutex<Vec<Text>>,
    format: &'a Format,
}

impl Shared<'_> {
    /// With each piece, a thread takes the next place in the writer's queue, and fills it later.
    fn work(&self, places: SyncSender<Receiver<Text>>) {
        let mut pieces = locked(&self.pieces);
        while let Some(piece) = pieces.next() {
            let (done, place) = mpsc::sync_channel(1);
            if places.send(place).is_err() {
                return;
            }
            drop(pieces);
            let mut text = locked(&self.spare_texts).pop().unwrap_or_default();
            let harvest = text.fill(piece, self.format);
            let _ = done.send(text);
            pieces = locked(&self.pieces);
            pieces.learn(harvest);
        }
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
