//! Making a failing input smaller by editing the choices that generated it.
//!
//! Every edit goes through the problem's generator, so every candidate is a valid input. An outside
//! generator has no choices to edit, and is only asked for fresh inputs.

use super::attempts::{Attempt, Attempts, Failure};
use crate::error::Result;
use crate::task::Recipe;
use std::time::Instant;

/// Fresh inputs to try when no edit helps. A smaller board often fails only on other squares.
const FRESH_INPUTS: usize = 400;

struct Shrinker<'a, 'b> {
    attempts: &'a mut Attempts<'b>,
    best: Box<Failure>,
    deadline: Instant,
}

pub(super) fn shrink(
    attempts: &mut Attempts<'_>,
    failure: Box<Failure>,
    random: &mut fastrand::Rng,
    deadline: Instant,
) -> Result<Box<Failure>> {
    let mut shrinker = Shrinker { attempts, best: failure, deadline };
    while shrinker.delete_stretches()? | shrinker.lower_choices()?
        || shrinker.start_afresh(random)?
    {}
    Ok(shrinker.best)
}

impl Shrinker<'_, '_> {
    fn choices(&self) -> &[usize] {
        self.best.choices.as_deref().unwrap_or_default()
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// Keeps the candidate, and says so, if it is smaller and still fails.
    fn improves(&mut self, recipe: Recipe) -> Result<bool> {
        if self.has_time()
            && let Attempt::Failed(smaller) = self.attempts.generated(recipe, Some(&self.best))?
        {
            self.best = smaller;
            return Ok(true);
        }
        Ok(false)
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Vec<usize>)) -> Result<bool> {
        let Some(mut choices) = self.best.choices.clone() else { return Ok(false) };
        edit(&mut choices);
        self.improves(Recipe::Replay(choices))
    }

    /// Cuts the end off, then deletes whole cases, then short stretches such as one square.
    fn delete_stretches(&mut self) -> Result<bool> {
        let mut improved = false;
        while self.edit(|choices| choices.truncate(choices.len() / 2))? {
            improved = true;
        }
        let long = (9..self.choices().len().min(4096)).rev().map(|len| (len, 0..3));
        let short = (1..=9).rev().map(|len| (len, 0..usize::MAX));
        for (len, starts) in long.chain(short) {
            for start in starts {
                let fits = |shrinker: &Self| {
                    start + len <= shrinker.choices().len() && shrinker.has_time()
                };
                while fits(self) && self.edit(|choices| drop(choices.drain(start..start + len)))? {
                    improved = true;
                }
                if !fits(self) {
                    break;
                }
            }
        }
        Ok(improved)
    }

    fn lower_choices(&mut self) -> Result<bool> {
        let (mut improved, mut at) = (false, 0);
        while let Some(&value) = self.choices().get(at).filter(|_| self.has_time()) {
            let mut lowered = false;
            let small = 0..value.min(8);
            let nearer = (1..usize::BITS)
                .map(|shift| value - (value >> shift))
                .filter(|&lower| lower < value);
            for lower in
                small.chain(nearer).chain((1..=6).filter_map(|step| value.checked_sub(step)))
            {
                lowered = lowered || self.edit(|choices| choices[at] = lower)?;
            }
            improved |= lowered;
            at += usize::from(!lowered);
        }
        Ok(improved)
    }

    fn start_afresh(&mut self, random: &mut fastrand::Rng) -> Result<bool> {
        for _ in 0..FRESH_INPUTS {
            if self.improves(Recipe::Random { seed: random.u64(..), scale: random.f64() })? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
