//! Choosing a set of cases that is hard to pass by luck: its sizes grow, and its answers differ.

use crate::error::Result;
use queens_judge::cases::Case;
use queens_judge::files;
use queens_judge::run::Runner;
use queens_judge::task::{Recipe, Task};
use queens_problems::Problem;
use std::collections::{HashMap, HashSet};

const BUILT_IN_RANDOM_CASES: usize = 10;

/// Draws in a row after which a generator is taken to have no new input.
const MOST_REPEATS: usize = 100;

/// New inputs that are tried for one case, in search of an answer that is not yet common.
const MOST_CANDIDATES: usize = 20;

/// The problem's samples and edge cases, each with its name; the worst cases only if `hard`.
pub fn edge_inputs(problem: &Problem, hard: bool) -> Vec<(String, Vec<u8>)> {
    let inputs =
        (problem.definition.cases)().into_iter().map(|(name, input)| (name, input.into_bytes()));
    inputs
        .filter(|(_, input)| hard || problem.validate(input).is_ok_and(|demands| !demands.hard))
        .collect()
}

/// Those and some random inputs, the same on every run, with their answers.
pub fn built_in_cases(
    problem: &Problem,
    task: &Task,
    hard: bool,
    runner: &mut Runner,
) -> Result<Vec<Case>> {
    let mut picker = Picker::new(task, runner, 1);
    let mut cases = Vec::new();
    for (name, input) in edge_inputs(problem, hard) {
        let case = picker.answered(name, input)?;
        cases.push(picker.take(case)?);
    }
    let mut random = picker.random_cases(0, BUILT_IN_RANDOM_CASES)?;
    sort_by_size(&mut random)?;
    for (case, number) in random.into_iter().zip(1..) {
        cases.push(Case { name: format!("random-{number}"), ..case });
    }
    Ok(cases)
}

/// Up to `wanted` different cases: first some of the `edges`, spread evenly from the first to the
/// last, and then random ones from small to large.
pub fn generated_cases(
    task: &Task,
    edges: Vec<Vec<u8>>,
    seed: u64,
    wanted: usize,
    runner: &mut Runner,
) -> Result<Vec<Case>> {
    let mut picker = Picker::new(task, runner, wanted / 10);
    let mut cases = Vec::new();
    let spread = edges.len().min(wanted / 2);
    let mut edges_left = edges.clone();
    for step in 0..spread {
        let input = &edges[step * (edges.len() - 1) / (spread - 1).max(1)];
        let case = picker.answered(String::new(), input.clone())?;
        let would_be_a_third =
            3 * (picker.uses_of(&case)? + 1) >= wanted && picker.uses_of(&case)? > 0;
        if picker.is_new(input) && !would_be_a_third {
            edges_left.retain(|edge| edge != input);
            cases.push(picker.take(case)?);
        }
    }
    let mut later = picker.random_cases(seed, wanted - cases.len())?;
    for input in edges_left {
        if cases.len() + later.len() < wanted && picker.is_new(&input) {
            let case = picker.answered(String::new(), input)?;
            later.push(picker.take(case)?);
        }
    }
    sort_by_size(&mut later)?;
    cases.extend(later);
    Ok(cases)
}

/// By the largest n, and then by the input's length.
fn sort_by_size(cases: &mut Vec<Case>) -> Result<()> {
    let sized = cases.drain(..).map(|case| Ok(((case.size(), case.input.read()?.len()), case)));
    let mut sized: Vec<_> = sized.collect::<Result<_>>()?;
    sized.sort_by_key(|(size, _)| *size);
    cases.extend(sized.into_iter().map(|(_, case)| case));
    Ok(())
}

struct Picker<'a> {
    task: &'a Task,
    runner: &'a mut Runner,
    /// The digests of the inputs taken, and of their answers with how often each came.
    inputs: HashSet<String>,
    answers: HashMap<String, usize>,
    /// An answer is common once it has come this often.
    common_from: usize,
}

impl<'a> Picker<'a> {
    fn new(task: &'a Task, runner: &'a mut Runner, common_from: usize) -> Picker<'a> {
        Picker {
            task,
            runner,
            inputs: HashSet::new(),
            answers: HashMap::new(),
            common_from: common_from.max(1),
        }
    }

    fn is_new(&self, input: &[u8]) -> bool {
        !self.inputs.contains(&files::digest(input, 32))
    }

    fn answered(&mut self, name: String, input: Vec<u8>) -> Result<Case> {
        self.task.case(self.runner, name, input)
    }

    fn uses_of(&self, case: &Case) -> Result<usize> {
        Ok(self.answers.get(&files::digest(&case.read_answer()?, 32)).copied().unwrap_or(0))
    }

    fn take(&mut self, case: Case) -> Result<Case> {
        self.inputs.insert(files::digest(&case.input.read()?, 32));
        *self.answers.entry(files::digest(&case.read_answer()?, 32)).or_default() += 1;
        Ok(case)
    }

    /// Their scale grows from middling, and the last fifth have the largest size.
    fn random_cases(&mut self, seed: u64, count: usize) -> Result<Vec<Case>> {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut cases = Vec::new();
        for number in 1..=count {
            let share = number as f64 / count as f64;
            let scale = if share > 0.8 { Recipe::LARGEST } else { 0.6 + share / 2.0 };
            let Some(case) = self.rarest_of_some(&mut random, scale)? else { break };
            cases.push(self.take(case)?);
        }
        Ok(cases)
    }

    /// The first new input whose answer is not common, or else the one whose answer is rarest.
    fn rarest_of_some(&mut self, random: &mut fastrand::Rng, scale: f64) -> Result<Option<Case>> {
        let Some(generate) = &self.task.generator else { return Ok(None) };
        let mut best: Option<(usize, Case)> = None;
        let mut candidates = 0;
        let mut repeats = 0;
        while candidates < MOST_CANDIDATES && repeats < MOST_REPEATS {
            // Small sizes soon run out of inputs, and of answers.
            let scale = if repeats > 0 { 1.0 } else { scale + candidates as f64 / 50.0 };
            let generated = generate(self.runner, Recipe::Random { seed: random.u64(..), scale })?;
            if !self.is_new(&generated.input) {
                repeats += 1;
                continue;
            }
            let case = self.answered(String::new(), generated.input)?;
            let uses = self.uses_of(&case)?;
            // A generator of the user's own gives what they meant it to, and is slow to ask again.
            if uses < self.common_from || generated.choices.is_none() {
                return Ok(Some(case));
            }
            if best.as_ref().is_none_or(|(fewest, _)| uses < *fewest) {
                best = Some((uses, case));
            }
            candidates += 1;
        }
        Ok(best.map(|(_, case)| case))
    }
}
