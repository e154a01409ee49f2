//! Two complete searches that race; the first to finish answers.
//!
//! The *nimble* search does little at each step, and wins on sparse boards. The *weighed* search
//! weighs every line at each step, and wins on open and on crowded ones. Neither restarts, as that
//! would multiply the cost of proving that there is no solution. They share one thread by the work
//! that each has done, not by time, so every machine finds the same solution.

use super::damage::Damage;
use super::endgame::{self, Endgame};
use super::outcome::Outcome;
use super::puzzle::{Cross, Puzzle, State};
use super::weights::Scaling;
use crate::vector::Backend;

/// Work is counted in visits to a square, of a few nanoseconds each.
const WORK_PER_STATE: usize = 50;
const WORK_PER_ENDGAME_STEP: usize = 2;
const ENDGAME_STEPS_AT_A_TIME: usize = 4096;

/// The searches share evenly up to this much work. After it the nimble one gets several times as
/// much: more if the board is sparse, with fewer than so many squares to a row.
const EVEN_UNTIL: u64 = 1_000_000;
const NIMBLE_SHARE: u64 = 2;
const NIMBLE_SHARE_IF_SPARSE: u64 = 16;
const SPARSE_BELOW: usize = 15;

const ROOT_SWEEPS: usize = 200;
const SWEEPS: usize = 10;

/// A state, and the weights of the lines that suit it.
#[derive(Clone)]
struct Weighed {
    state: State,
    weights: Vec<i32>,
}

pub(super) struct Race {
    puzzle: Puzzle,
    root: Weighed,
    /// The states that each search has yet to try.
    nimble: Vec<State>,
    weighed: Vec<Weighed>,
    /// `Undecided` until a search has ended.
    outcome: Outcome<State>,
    endgame: Endgame,
    damage: Damage,
    scaling: Scaling,
    /// The open squares of the state in hand.
    squares: Vec<Cross>,
}

impl Race {
    /// Places the forced queens and weighs the lines, which may already decide it.
    pub(super) fn new(puzzle: Puzzle) -> Race {
        let mut race = Race {
            root: Weighed { state: puzzle.root, weights: vec![0; puzzle.lines()] },
            nimble: Vec::new(),
            weighed: Vec::new(),
            outcome: Outcome::Undecided,
            endgame: Endgame::new(puzzle.root),
            damage: Damage::default(),
            scaling: Scaling::default(),
            squares: Vec::new(),
            puzzle,
        };
        race.weigh_root();
        race.nimble.push(race.root.state);
        race.weighed.push(race.root.clone());
        race
    }

    pub(super) fn is_already_impossible(&self) -> bool {
        matches!(self.outcome, Outcome::Impossible)
    }

    fn is_undecided(&self) -> bool {
        matches!(self.outcome, Outcome::Undecided)
    }

    /// Runs until a search ends, or the nimble one has done `most_work`.
    pub(super) fn run(mut self, most_work: u64) -> Outcome<State> {
        let is_sparse = self.squares.len() < SPARSE_BELOW * self.root.state.rows_left();
        let later_price = if is_sparse { NIMBLE_SHARE_IF_SPARSE } else { NIMBLE_SHARE };
        let mut nimble_work = 0;
        let mut weighed_work = 0;
        let mut next_root_weighing = EVEN_UNTIL;
        while self.is_undecided() && nimble_work < most_work {
            if nimble_work < weighed_work {
                nimble_work += self.nimble_step() as u64;
            } else if weighed_work < next_root_weighing {
                let price = if nimble_work < EVEN_UNTIL { 1 } else { later_price };
                weighed_work += price * self.weighed_step() as u64;
            } else {
                // A board that only just lacks room takes thousands of sweeps to refute.
                next_root_weighing += next_root_weighing / 2;
                self.weigh_root();
            }
        }
        self.outcome
    }

    /// Places the forced queens and lists the open squares. `None` if the state needs no more
    /// search, as it is a dead end or a solution.
    fn settle(&mut self, state: State) -> Option<State> {
        let state = self.puzzle.settle(state)?;
        if state.empty_rows == 0 {
            self.outcome = Outcome::Solved(state);
            return None;
        }
        self.puzzle.list(&state, &mut self.squares);
        Some(state)
    }

    fn weigh_root(&mut self) {
        if let Some(settled) = self.settle(self.root.state) {
            self.root.state = settled;
            let Weighed { state, weights } = &mut self.root;
            if self.scaling.weigh(state, &self.squares, weights, ROOT_SWEEPS).is_some() {
                return;
            }
        }
        if self.is_undecided() {
            self.outcome = Outcome::Impossible;
        }
    }

    /// Gives the work that it took.
    fn weighed_step(&mut self) -> usize {
        let Some(Weighed { state, mut weights }) = self.weighed.pop() else {
            self.outcome = Outcome::Impossible;
            return 0;
        };
        let Some(mut state) = self.settle(state) else { return WORK_PER_STATE };
        if let Some(square) = self.scaling.weigh(&mut state, &self.squares, &mut weights, SWEEPS) {
            let branches = self.puzzle.branch(&state, square);
            self.weighed.push(Weighed { state: branches.without_queen, weights: weights.clone() });
            self.weighed.push(Weighed { state: branches.with_queen, weights });
        }
        (self.squares.len() + WORK_PER_STATE) * SWEEPS
    }

    /// Gives the work that it took.
    fn nimble_step(&mut self) -> usize {
        if self.endgame.is_under_way() {
            self.endgame.steps_left = ENDGAME_STEPS_AT_A_TIME;
            Backend::best().run(&mut self.endgame);
            if self.endgame.is_solved {
                self.outcome = Outcome::Solved(self.endgame.state);
            }
            return (ENDGAME_STEPS_AT_A_TIME - self.endgame.steps_left) * WORK_PER_ENDGAME_STEP;
        }
        let Some(state) = self.nimble.pop() else {
            self.outcome = Outcome::Impossible;
            return 0;
        };
        let Some(state) = self.settle(state) else { return WORK_PER_STATE };
        if state.rows_left() <= endgame::ROWS {
            self.endgame.start(&self.puzzle, state);
        } else if let Some(square) = self.damage.choose(&state, &self.squares, self.puzzle.lines())
        {
            let branches = self.puzzle.branch(&state, square);
            self.nimble.push(branches.without_queen);
            self.nimble.push(branches.with_queen);
        }
        self.squares.len() + WORK_PER_STATE
    }
}

#[cfg(test)]
impl Race {
    /// Runs each search to its end, with no help from the other.
    pub(super) fn each_alone(mut self) -> [Option<State>; 2] {
        let at_the_root = self.outcome.clone();
        [Race::nimble_step, Race::weighed_step].map(|step| {
            self.outcome = at_the_root.clone();
            while self.is_undecided() {
                step(&mut self);
            }
            self.outcome.clone().solution()
        })
    }
}
