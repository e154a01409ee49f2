//! Counting a unit: its part is listed, packed into records, and handed to `apart.rs`.

use super::apart::Counter;
use super::estimate;
use super::parts::{At, MAX_PAIRS, Part, parts};
use super::plain::JoinPlan;
use super::records::{MOST_RECORDS, Packing, Record};
use super::solutions::{Solution, Solutions};
use super::units::{LARGEST_IN_ONE_UNIT, PairSplit, Unit, most_work, units};
use crate::board::{Board, Square};
use crate::error::Error;
use crate::vector::Backend;
use std::ops::Range;

pub(crate) struct SplitPlan {
    board: Board,
    rows: Vec<u32>,
    solutions: Solutions,
    pub(super) parts: Vec<Part>,
    pub(super) units: Vec<Unit>,
}

impl SplitPlan {
    pub(crate) fn new(board: &Board, split: PairSplit) -> Result<SplitPlan, Error> {
        let PairSplit::Squares1 = split;
        if board.size() <= LARGEST_IN_ONE_UNIT {
            return SplitPlan::in_one_unit(board);
        }
        SplitPlan::in_runs(board, most_work(board.size()))
    }

    pub(crate) fn in_one_unit(board: &Board) -> Result<SplitPlan, Error> {
        let rows = board.narrow_candidates(MAX_PAIRS)?;
        if board.has(Square::Queen) {
            return Err(Error::FixedQueens);
        }
        let solutions = Solutions::new(board, &rows);
        Ok(SplitPlan {
            board: board.clone(),
            rows,
            solutions,
            parts: vec![],
            units: vec![Unit::Whole],
        })
    }

    pub(super) fn in_runs(board: &Board, most_work: u64) -> Result<SplitPlan, Error> {
        let whole = SplitPlan::in_one_unit(board)?;
        let parts = parts(&whole.rows);
        Ok(SplitPlan { units: units(&parts, most_work), parts, ..whole })
    }

    /// Whether the board looks to have enough solutions for splitting to beat the plain join.
    pub(crate) fn pays_off(board: &Board) -> Result<bool, Error> {
        Ok(!estimate::plain_join_is_quicker(&board.narrow_candidates(MAX_PAIRS)?))
    }

    pub(crate) fn units(&self) -> usize {
        self.units.len()
    }

    /// The unit's share of the answer, modulo 2⁶⁴. No board has 2³⁰ solutions, so neither a unit
    /// nor any sum of them passes 2⁶³ either way.
    pub(crate) fn run_unit(&self, backend: Backend, unit: usize) -> u64 {
        match &self.units[unit] {
            Unit::Whole => self.whole(backend),
            Unit::AllPairs => self.solutions.count(backend).pow(2),
            Unit::Run { part, squares } => {
                self.run(backend, &self.parts[*part], squares.clone()) as u64
            }
        }
    }

    pub(crate) fn likely_seconds(&self, unit: usize) -> f64 {
        estimate::seconds(&self.rows, &self.parts, &self.units[unit])
    }

    pub(crate) fn likely_memory(&self) -> u64 {
        estimate::bytes(&self.rows)
    }

    fn whole(&self, backend: Backend) -> u64 {
        const CHECKED: &str = "the board was checked when it was planned";
        if estimate::plain_join_is_quicker(&self.rows) {
            return JoinPlan::new(&self.board, backend).expect(CHECKED).total(backend) as u64;
        }
        let plan = SplitPlan::in_runs(&self.board, u64::MAX).expect(CHECKED);
        (0..plan.units()).fold(0, |sum, unit| sum.wrapping_add(plan.run_unit(backend, unit)))
    }

    fn run(&self, backend: Backend, part: &Part, run: Range<usize>) -> i64 {
        let shared = self.solutions.shared_part(part.queen);
        let solutions = shared.get_or_init(|| self.solutions.with_queen(backend, part.queen));
        if solutions.is_empty() {
            return 0;
        }
        let counter = Counter::new(backend);
        let mut listed = ListedPart { rows: &self.rows, queen: part.queen, solutions, counter };
        let (images, squares) = (part.images as i64, &part.before[..run.end]);
        if run.start > 0 {
            return images * listed.first_sharing_from(run.start, squares) as i64;
        }
        let mut share = -images * listed.apart(&[], squares) as i64;
        for overlap in &part.overlaps {
            share += overlap.weight * listed.apart(&overlap.queens, &part.before) as i64;
        }
        share
    }
}

struct ListedPart<'a> {
    rows: &'a [u32],
    queen: At,
    solutions: &'a [Solution],
    counter: Counter,
}

impl ListedPart<'_> {
    /// The pairs that also have these queens, and are apart on these squares.
    fn apart(&mut self, queens: &[At], squares: &[At]) -> u64 {
        // With one queen fixed, a board of 18 can be too wide or too long to pack. With two, none is.
        let packing = Packing::new(self.rows, &[queens, &[self.queen]].concat(), squares);
        let is_too_long = queens.is_empty() && self.solutions.len() > MOST_RECORDS;
        let Some(packing) = packing.filter(|_| !is_too_long) else {
            return (self.solutions.len() as u64).pow(2) - self.first_sharing_from(0, squares);
        };
        let has_queens = |solution: &&Solution| {
            queens.iter().all(|&(row, column)| usize::from(solution[row]) == column)
        };
        let records: Vec<Record> =
            self.solutions.iter().filter(has_queens).map(|each| packing.record(each)).collect();
        self.counter.apart(&records, &packing)
    }

    /// The pairs for which the first of `squares` that they share is the one at `start`, or later.
    /// One pass over the solutions serves all the squares of a row.
    fn first_sharing_from(&mut self, mut start: usize, squares: &[At]) -> u64 {
        let mut pairs = 0;
        while let Some(&(row, _)) = squares.get(start) {
            let mut by_column: [Option<(Packing, Vec<Record>)>; MAX_PAIRS] = Default::default();
            while let Some(&square) = squares.get(start).filter(|square| square.0 == row) {
                let packing = Packing::new(self.rows, &[self.queen, square], &squares[..start]);
                by_column[square.1] = Some((packing.expect("two queens leave 16 rows"), vec![]));
                start += 1;
            }
            for solution in self.solutions {
                if let Some((packing, records)) = &mut by_column[usize::from(solution[row])] {
                    records.push(packing.record(solution));
                }
            }
            for (packing, records) in by_column.iter().flatten() {
                pairs += self.counter.apart(records, packing);
            }
        }
        pairs
    }
}
