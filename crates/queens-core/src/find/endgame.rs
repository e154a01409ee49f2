//! The last rows, by bare backtracking on the row or column with the fewest squares left.
//!
//! Here no reasoning pays as well as speed. The empty rows and columns are numbered afresh, so that
//! each fits one lane of a vector, and a queen strikes out all that she attacks in one pass.
//!
//! ```text
//! lane r             bit c: row r, column c is open
//! lane ROWS + c      bit r: the same square, seen from its column
//! ```

use super::puzzle::{Puzzle, State};
use crate::board::{MAX_BOARD, bits};
use crate::vector::{Kernel, LANES, Vector};

/// The most rows that it takes.
pub(super) const ROWS: usize = 24;
const VECTORS: usize = 2 * ROWS / LANES;

type Lines = [u32; 2 * ROWS];

#[derive(Clone, Copy)]
struct Level {
    open: Lines,
    /// A bit for each lane whose line has no queen.
    empty: u64,
    /// The lane branched on, and those of its squares that are yet to be tried.
    lane: usize,
    untried: u32,
    /// The row and column of the one being tried.
    queen_row: usize,
    queen_column: usize,
}

/// A search that can be paused.
pub(super) struct Endgame {
    /// Where it started. When it has succeeded, all queens are filled in.
    pub(super) state: State,
    /// The puzzle's row or column for each lane.
    lines: [usize; 2 * ROWS],
    /// What a queen attacks, by `ROWS * row + column`.
    attacks: Vec<Lines>,
    levels: Vec<Level>,
    /// The levels in use; 0 once all has been tried.
    depth: usize,
    pub(super) is_solved: bool,
    /// The queens that it may still place before it pauses.
    pub(super) steps_left: usize,
}

impl Level {
    fn new(open: Lines, empty: u64, lane: usize) -> Level {
        Level { open, empty, lane, untried: open[lane], queen_row: 0, queen_column: 0 }
    }
}

impl Endgame {
    pub(super) fn new(state: State) -> Endgame {
        Endgame {
            state,
            lines: [0; 2 * ROWS],
            attacks: vec![[0; 2 * ROWS]; ROWS * ROWS],
            levels: vec![Level::new([0; 2 * ROWS], 0, 0); ROWS + 1],
            depth: 0,
            is_solved: false,
            steps_left: 0,
        }
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.depth > 0
    }

    /// `state` has from 1 to `ROWS` empty rows.
    pub(super) fn start(&mut self, puzzle: &Puzzle, state: State) {
        let mut new_rows = [0; MAX_BOARD];
        for (new, old) in bits(state.empty_rows).enumerate() {
            new_rows[old] = new;
            self.lines[new] = old;
        }
        let mut new_columns = [0; MAX_BOARD];
        for (new, old) in bits(state.empty_columns).enumerate() {
            new_columns[old] = new;
            self.lines[ROWS + new] = old;
        }
        let mut open: Lines = [0; 2 * ROWS];
        for square in bits(state.empty_rows)
            .flat_map(|r| bits(state.open[r]).map(move |c| puzzle.cross(r, c)))
        {
            let (row, column) = (new_rows[square.row()], new_columns[square.column()]);
            open[row] |= 1 << column;
            open[ROWS + column] |= 1 << row;
            let attacks = &mut self.attacks[ROWS * row + column];
            attacks[..ROWS].fill(1 << column);
            attacks[ROWS..].fill(1 << row);
            puzzle.on_diagonals_of(square).for_each(|other| {
                let (row, column) = (new_rows[other.row()], new_columns[other.column()]);
                let is_open = u32::from(state.is_open(other));
                attacks[row] |= is_open << column;
                attacks[ROWS + column] |= is_open << row;
            });
        }
        let rows = (1 << state.rows_left()) - 1;
        let empty = rows | rows << ROWS;
        let lane = bits(empty).min_by_key(|&lane| open[lane].count_ones()).unwrap_or(0);
        self.levels[0] = Level::new(open, empty, lane);
        self.state = state;
        self.depth = 1;
        self.is_solved = false;
    }
}

impl Kernel for &mut Endgame {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
        // Local copies stay in registers.
        let mut depth = self.depth;
        let mut steps_left = self.steps_left;
        while depth > 0 && steps_left > 0 {
            let (above, below) = self.levels.split_at_mut(depth);
            let level = &mut above[depth - 1];
            let next = &mut below[0];
            if level.untried == 0 {
                depth -= 1;
                continue;
            }
            steps_left -= 1;
            let other = level.untried.trailing_zeros() as usize;
            level.untried &= level.untried - 1;
            let [row, column] =
                if level.lane < ROWS { [level.lane, other] } else { [other, level.lane - ROWS] };
            level.queen_row = row;
            level.queen_column = column;
            next.empty = level.empty ^ (1 << row | 1 << (ROWS + column));
            if next.empty == 0 {
                for level in above.iter() {
                    let column = self.lines[ROWS + level.queen_column];
                    self.state.queens[self.lines[level.queen_row]] = column as u8;
                }
                self.is_solved = true;
                break;
            }
            let attacks = &self.attacks[ROWS * row + column];
            let mut open = [zero; VECTORS];
            for (at, open) in open.iter_mut().enumerate() {
                *open = zero
                    .load_at(&level.open, at * LANES)
                    .without(zero.load_at(attacks, at * LANES));
                open.store_at(&mut next.open, at * LANES);
            }
            if zero_lanes(&open) & next.empty == 0 {
                next.lane = shortest_lane(open, next.empty);
                next.untried = next.open[next.lane];
                depth += 1;
            }
        }
        self.depth = depth;
        self.steps_left = steps_left;
    }
}

#[inline(always)]
fn zero_lanes<V: Vector>(vectors: &[V; VECTORS]) -> u64 {
    let mut lanes = 0;
    for (at, vector) in vectors.iter().enumerate() {
        lanes |= u64::from(vector.zero_lanes()) << (at * LANES);
    }
    lanes
}

/// Takes a square from every line at once, until one of the `empty` lines has none.
#[inline(always)]
fn shortest_lane<V: Vector>(mut open: [V; VECTORS], empty: u64) -> usize {
    loop {
        for open in &mut open {
            *open = open.and(open.plus(open.splat(!0)));
        }
        let drained = zero_lanes(&open) & empty;
        if drained != 0 {
            return drained.trailing_zeros() as usize;
        }
    }
}
