//! The solutions that have a queen on a given square.
//!
//! A board with few enough solutions is listed once, and each part is picked out of that list. Any
//! other has each part listed by itself, so that memory holds an n-th of the solutions.
//! A part of 18 has several units, which follow each other and share it.

use super::parts::{At, MAX_PAIRS};
use crate::board::{Board, attacked, bits};
use crate::list::list_rows;
use crate::symmetry::is_mirrored;
use crate::vector::Backend;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// The column of each row's queen. Rows past the end are never read.
pub(super) type Solution = [u8; MAX_PAIRS];

/// The most solutions that are kept, in 270 MB. No board of [`LARGEST_ALWAYS_KEPT`] has more.
pub(super) const MOST_KEPT: u64 = 15_000_000;
const LARGEST_ALWAYS_KEPT: usize = 16;

pub(super) struct Solutions {
    board: Board,
    rows: Vec<u32>,
    counted: OnceLock<u64>,
    /// The kept list, in pieces that the first threads to need it share out.
    pieces: Vec<Piece>,
    next_piece: AtomicUsize,
    /// The queen of the part that was last asked for, and its solutions.
    latest_part: Mutex<Option<(At, SharedPart)>>,
}

/// The first thread to need it fills it.
pub(super) type SharedPart = Arc<OnceLock<Vec<Solution>>>;

/// The solutions with one queen of the first row.
struct Piece {
    column: usize,
    /// Whether it also stands for its mirror image.
    is_doubled: bool,
    solutions: OnceLock<Vec<Solution>>,
}

impl Solutions {
    pub(super) fn new(board: &Board, rows: &[u32]) -> Solutions {
        let (size, is_mirrored) = (rows.len(), is_mirrored(rows));
        let columns = bits(rows.first().map_or(0, |&row| row.into()));
        let pieces = columns.filter(|column| !is_mirrored || 2 * column < size).map(|column| {
            let is_doubled = is_mirrored && 2 * column + 1 < size;
            Piece { column, is_doubled, solutions: OnceLock::new() }
        });
        Solutions {
            board: board.clone(),
            rows: rows.to_vec(),
            counted: OnceLock::new(),
            pieces: pieces.collect(),
            next_piece: AtomicUsize::new(0),
            latest_part: Mutex::new(None),
        }
    }

    pub(super) fn count(&self, backend: Backend) -> u64 {
        if self.rows.len() > LARGEST_ALWAYS_KEPT {
            let count = || crate::count::count(&self.board).expect("18 is within its limit");
            return *self.counted.get_or_init(|| count() as u64);
        }
        let kept = self.kept(backend);
        kept.map(|(piece, solutions)| (solutions.len() as u64) << u8::from(piece.is_doubled)).sum()
    }

    /// The place for [`Solutions::with_queen`], which may be filled already.
    pub(super) fn shared_part(&self, queen: At) -> SharedPart {
        let mut latest = self.latest_part.lock().unwrap_or_else(PoisonError::into_inner);
        if latest.as_ref().map(|(held, _)| *held) != Some(queen) {
            *latest = None;
        }
        Arc::clone(&latest.get_or_insert_with(|| (queen, SharedPart::default())).1)
    }

    pub(super) fn with_queen(&self, backend: Backend, (row, column): At) -> Vec<Solution> {
        if self.rows.len() > LARGEST_ALWAYS_KEPT && self.count(backend) > MOST_KEPT {
            return self.listed(backend, (row, column));
        }
        let last = self.rows.len() as u8 - 1;
        let (column, mut part) = (column as u8, Vec::new());
        for (piece, solutions) in self.kept(backend) {
            for solution in solutions {
                if solution[row] == column {
                    part.push(*solution);
                }
                if piece.is_doubled && solution[row] == last - column {
                    part.push(solution.map(|column| last.wrapping_sub(column)));
                }
            }
        }
        part
    }

    fn kept(&self, backend: Backend) -> impl Iterator<Item = (&Piece, &Vec<Solution>)> {
        let solutions_of = move |piece: &Piece| self.listed(backend, (0, piece.column));
        while let Some(piece) = self.pieces.get(self.next_piece.fetch_add(1, Ordering::Relaxed)) {
            piece.solutions.get_or_init(|| solutions_of(piece));
        }
        // This waits for the pieces that other threads are still listing.
        self.pieces
            .iter()
            .map(move |piece| (piece, piece.solutions.get_or_init(|| solutions_of(piece))))
    }

    fn listed(&self, backend: Backend, (row, column): At) -> Vec<Solution> {
        let beside_queen = |(other, &open): (usize, &u32)| match other.abs_diff(row) {
            0 => 1 << column,
            distance => open & !attacked(1 << column, distance) as u32,
        };
        let rows = self.rows.iter().enumerate().map(beside_queen).collect();
        let mut solutions = Vec::new();
        let _: ControlFlow<()> = list_rows(backend, rows, |columns| {
            let mut solution = [0; MAX_PAIRS];
            solution[..columns.len()].copy_from_slice(columns);
            solutions.push(solution);
            ControlFlow::Continue(())
        });
        solutions
    }
}
