//! Two complete searches that take turns; the first to finish answers.
//!
//! The *nimble* search does little at each step, and wins on sparse boards. The *weighed* search
//! weighs every line at each step, and wins on open and on crowded ones. Neither restarts, as that
//! would multiply the cost of proving that there is no solution. Turns are measured in work, not in
//! time, so every machine finds the same solution.

use super::damage::Damage;
use super::endgame::{self, Endgame};
use super::puzzle::{Cross, Puzzle, State};
use super::weights::Scaling;
use crate::vector::Backend;

/// Work is counted in visits to a square, of a few nanoseconds each.
const WORK_PER_STATE: usize = 50;
const WORK_PER_ENDGAME_STEP: usize = 2;
const ENDGAME_STEPS_PER_TURN: usize = 4096;

/// The searches share evenly up to this much work. After it the nimble one gets several times as
/// much: more if the board is sparse, with fewer than so many squares to a row.
const EVEN_UNTIL: u64 = 1_000_000;
const LATER_SHARES: [u64; 2] = [2, 16];
const SPARSE_BELOW: usize = 15;

const ROOT_SWEEPS: usize = 200;
const SWEEPS: usize = 10;

/// A search's end: a full board, or the proof that there is none.
type Ended = Option<Box<State>>;

/// What a turn gives: `Ok` and its work if the search goes on.
type Turn = Result<usize, Ended>;

pub(super) struct Turns {
    puzzle: Puzzle,
    root: (State, Vec<i32>),
    /// The states that each search has yet to try.
    nimble: Vec<State>,
    weighed: Vec<(State, Vec<i32>)>,
    endgame: Endgame,
    damage: Damage,
    scaling: Scaling,
    squares: Vec<Cross>,
}

impl Turns {
    /// `Err` if forced queens and the weights at the root decide it.
    pub(super) fn new((puzzle, root): (Puzzle, State)) -> Result<Turns, Ended> {
        let mut turns = Turns {
            root: (root, vec![0; puzzle.lines()]),
            puzzle,
            nimble: Vec::new(),
            weighed: Vec::new(),
            endgame: Endgame::new(root),
            damage: Damage::default(),
            scaling: Scaling::default(),
            squares: Vec::new(),
        };
        turns.weigh_root()?;
        turns.nimble.push(turns.root.0);
        turns.weighed.push(turns.root.clone());
        Ok(turns)
    }

    /// `None` if it is undecided after `most_work`.
    pub(super) fn finish(mut self, most_work: u64) -> Option<Ended> {
        self.take_turns(most_work).err()
    }

    fn take_turns(&mut self, most_work: u64) -> Result<(), Ended> {
        let (mut nimble, mut weighed, mut back_to_root) = (0, 0, EVEN_UNTIL);
        let is_sparse = self.squares.len() < SPARSE_BELOW * self.root.0.rows_left();
        while nimble < most_work {
            let price = if nimble < EVEN_UNTIL { 1 } else { LATER_SHARES[usize::from(is_sparse)] };
            if nimble < weighed {
                nimble += self.nimble_turn()? as u64;
            } else if weighed < back_to_root {
                weighed += price * self.weighed_turn()? as u64;
            } else {
                // A board that only just lacks room takes thousands of sweeps to refute.
                back_to_root += back_to_root / 2;
                self.weigh_root()?;
            }
        }
        Ok(())
    }

    /// Places the forced queens. `None` is a dead end.
    fn settled(&self, state: State) -> Result<Option<State>, Ended> {
        match self.puzzle.settle(state) {
            Some(full) if full.empty_rows == 0 => Err(Some(Box::new(full))),
            settled => Ok(settled),
        }
    }

    fn weigh_root(&mut self) -> Result<(), Ended> {
        self.root.0 = self.settled(self.root.0)?.ok_or(None)?;
        self.puzzle.list(&self.root.0, &mut self.squares);
        self.scaling
            .weigh(&mut self.root.0, &self.squares, &mut self.root.1, ROOT_SWEEPS)
            .map(drop)
            .ok_or(None)
    }

    fn weighed_turn(&mut self) -> Turn {
        let (state, mut weights) = self.weighed.pop().ok_or(None)?;
        let Some(mut state) = self.settled(state)? else { return Ok(WORK_PER_STATE) };
        self.puzzle.list(&state, &mut self.squares);
        if let Some(square) = self.scaling.weigh(&mut state, &self.squares, &mut weights, SWEEPS) {
            let [without, with] = self.puzzle.branch(&state, square);
            self.weighed.extend([(without, weights.clone()), (with, weights)]);
        }
        Ok((self.squares.len() + WORK_PER_STATE) * SWEEPS)
    }

    fn nimble_turn(&mut self) -> Turn {
        if self.endgame.depth > 0 {
            self.endgame.steps_left = ENDGAME_STEPS_PER_TURN;
            Backend::best().run(&mut self.endgame);
            if self.endgame.solved {
                return Err(Some(Box::new(self.endgame.state)));
            }
            return Ok((ENDGAME_STEPS_PER_TURN - self.endgame.steps_left) * WORK_PER_ENDGAME_STEP);
        }
        let state = self.nimble.pop().ok_or(None)?;
        let Some(state) = self.settled(state)? else { return Ok(WORK_PER_STATE) };
        self.puzzle.list(&state, &mut self.squares);
        if state.rows_left() <= endgame::ROWS {
            self.endgame.start(&self.puzzle, state);
        } else if let Some(square) = self.damage.choose(&state, &self.squares, self.puzzle.lines())
        {
            self.nimble.extend(self.puzzle.branch(&state, square));
        }
        Ok(self.squares.len() + WORK_PER_STATE)
    }
}

#[cfg(test)]
impl Turns {
    /// Runs each search to its end, with no help from the other.
    pub(super) fn each_alone(mut self) -> [Ended; 2] {
        [Turns::nimble_turn, Turns::weighed_turn].map(|turn| {
            loop {
                if let Err(ended) = turn(&mut self) {
                    break ended;
                }
            }
        })
    }
}
