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
    queen: [usize; 2],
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
    pub(super) depth: usize,
    pub(super) solved: bool,
    /// The queens that it may still place before it pauses.
    pub(super) steps_left: usize,
}

impl Endgame {
    pub(super) fn new(state: State) -> Endgame {
        let level = Level { open: [0; 2 * ROWS], empty: 0, lane: 0, untried: 0, queen: [0; 2] };
        let (attacks, levels) = (vec![level.open; ROWS * ROWS], vec![level; ROWS + 1]);
        Endgame {
            state,
            lines: [0; 2 * ROWS],
            attacks,
            levels,
            depth: 0,
            solved: false,
            steps_left: 0,
        }
    }

    /// `state` has from 1 to `ROWS` empty rows.
    pub(super) fn start(&mut self, puzzle: &Puzzle, state: State) {
        let mut renumbered = [[0; MAX_BOARD]; 2];
        for (side, &empty) in [state.empty_rows, state.empty_columns].iter().enumerate() {
            for (new, old) in bits(empty).enumerate() {
                (renumbered[side][old], self.lines[side * ROWS + new]) = (new, old);
            }
        }
        let mut open: Lines = [0; 2 * ROWS];
        for square in bits(state.empty_rows)
            .flat_map(|r| bits(state.open[r]).map(move |c| puzzle.cross(r, c)))
        {
            let (row, column) = (renumbered[0][square.row()], renumbered[1][square.column()]);
            open[row] |= 1 << column;
            open[ROWS + column] |= 1 << row;
            let attacks = &mut self.attacks[ROWS * row + column];
            attacks[..ROWS].fill(1 << column);
            attacks[ROWS..].fill(1 << row);
            puzzle.on_diagonals_of(square).for_each(|other| {
                let (row, column) = (renumbered[0][other.row()], renumbered[1][other.column()]);
                let is_open = u32::from(state.is_open(other));
                attacks[row] |= is_open << column;
                attacks[ROWS + column] |= is_open << row;
            });
        }
        let rows = (1 << state.rows_left()) - 1;
        let empty = rows | rows << ROWS;
        let lane = bits(empty).min_by_key(|&lane| open[lane].count_ones()).unwrap_or(0);
        self.levels[0] = Level { open, empty, lane, untried: open[lane], queen: [0; 2] };
        (self.state, self.depth, self.solved) = (state, 1, false);
    }
}

impl Kernel for &mut Endgame {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
        let (mut depth, mut steps_left) = (self.depth, self.steps_left);
        while depth > 0 && steps_left > 0 {
            let (above, below) = self.levels.split_at_mut(depth);
            let (level, next) = (&mut above[depth - 1], &mut below[0]);
            if level.untried == 0 {
                depth -= 1;
                continue;
            }
            steps_left -= 1;
            let other = level.untried.trailing_zeros() as usize;
            level.untried &= level.untried - 1;
            let [row, column] =
                if level.lane < ROWS { [level.lane, other] } else { [other, level.lane - ROWS] };
            level.queen = [row, column];
            next.empty = level.empty ^ (1 << row | 1 << (ROWS + column));
            if next.empty == 0 {
                for &Level { queen: [row, column], .. } in above.iter() {
                    self.state.queens[self.lines[row]] = self.lines[ROWS + column] as u8;
                }
                self.solved = true;
                break;
            }
            let (mut open, attacks) = ([zero; VECTORS], &self.attacks[ROWS * row + column]);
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
        (self.depth, self.steps_left) = (depth, steps_left);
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
