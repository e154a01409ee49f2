//! A program's answers so far, and the few further runs that may add to them.

use super::evidence::{Answer, Evidence, are_alike};
use crate::error::Result;
use crate::tasks::inputs::edge_inputs;
use queens_judge::cases::Case;
use queens_judge::run::Runner;
use queens_judge::trial::Outcome;
use queens_problems::Problem;
use queens_problems::internal::Choices;
use std::collections::BTreeSet;
use std::time::Duration;

/// What the further runs may take together, and how many there may be.
const FURTHER_TIME: Duration = Duration::from_millis(300);
const MOST_FURTHER_RUNS: usize = 12;

/// Further inputs are the problem's edge cases and so many random ones, if they are this small.
const RANDOM_INPUTS: u64 = 40;
const LARGEST_SIZE: usize = 8;
const LONGEST_INPUT: usize = 400;

/// Smaller boards have too few solutions to tell one mistake from another.
const SMALLEST_TELLING_SIZE: usize = 5;
const ENOUGH_TELLING_ANSWERS: usize = 3;

pub(super) struct Inquiry<'a> {
    pub(super) evidence: &'a Evidence<'a>,
    runner: &'a mut Runner,
    /// Those of the judged cases from the smallest to the largest, and then the further ones.
    pub(super) answers: Vec<Answer>,
    /// What is taken out of each output to leave its answer, the longest first.
    prompts: Vec<String>,
    unasked: Option<Vec<Case>>,
    spent: Duration,
    runs: usize,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(evidence: &'a Evidence<'a>, runner: &'a mut Runner) -> Result<Inquiry<'a>> {
        let answers = evidence.answers()?;
        let (prompts, spent) = (Vec::new(), Duration::ZERO);
        Ok(Inquiry { evidence, runner, answers, prompts, unasked: None, spent, runs: 0 })
    }

    pub(super) fn wrong_answers(&self) -> impl Iterator<Item = &Answer> + Clone {
        self.answers.iter().filter(|answer| !answer.is_right)
    }

    /// From now on these texts are no part of any answer.
    pub(super) fn overlook(&mut self, prompts: Vec<String>) {
        self.answers.iter_mut().for_each(|answer| overlook(&prompts, answer));
        self.prompts = prompts;
    }

    pub(super) fn may_ask(&self) -> bool {
        self.spent < FURTHER_TIME && self.runs < MOST_FURTHER_RUNS
    }

    /// Small cases on which the program has not been run, the smallest first.
    pub(super) fn unasked(&mut self) -> Result<&[Case]> {
        if let (None, Some(problem)) = (&self.unasked, self.evidence.problem) {
            self.unasked = Some(small_cases(problem, self.evidence, self.runner)?);
        }
        Ok(self.unasked.as_deref().unwrap_or_default())
    }

    /// Runs the program on the case at this place in [`Inquiry::unasked`], and keeps any answer.
    pub(super) fn ask(&mut self, place: usize) -> Result<(Case, Outcome)> {
        let case = self.unasked.get_or_insert_default().remove(place);
        let outcome = self.evidence.experiment().run(self.runner, &case)?;
        self.spent += outcome.run.cpu + outcome.run.idle;
        self.runs += 1;
        if let Some(mut answer) = self.evidence.answer(&case, &outcome)? {
            overlook(&self.prompts, &mut answer);
            self.answers.push(answer);
        }
        Ok((case, outcome))
    }

    /// Asks until it has a few cases with different right answers. A stress test brings just one.
    pub(super) fn widen(&mut self) -> Result<()> {
        while self.may_ask() {
            let telling = self.answers.iter().filter(|answer| answer.size >= SMALLEST_TELLING_SIZE);
            let known: BTreeSet<Vec<u8>> =
                telling.map(|answer| answer.right.clone().into_bytes()).collect();
            if known.len() >= ENOUGH_TELLING_ANSWERS {
                break;
            }
            let is_new = |case: &Case| {
                case.size() >= SMALLEST_TELLING_SIZE
                    && case.read_answer().is_ok_and(|right| !known.contains(&right))
            };
            let Some(place) = self.unasked()?.iter().position(is_new) else { break };
            self.ask(place)?;
        }
        Ok(())
    }
}

pub(super) fn without(prompts: &[String], printed: &str) -> String {
    prompts.iter().fold(printed.into(), |text: String, prompt| text.replace(prompt, " "))
}

fn overlook(prompts: &[String], answer: &mut Answer) {
    if !prompts.is_empty() {
        answer.printed = without(prompts, &answer.whole_output);
        answer.is_right |= are_alike(&answer.printed, &answer.right);
    }
}

fn small_cases(
    problem: &Problem,
    evidence: &Evidence<'_>,
    runner: &mut Runner,
) -> Result<Vec<Case>> {
    let mut inputs: BTreeSet<Vec<u8>> =
        edge_inputs(problem, false).into_iter().map(|(_, input)| input).collect();
    if let Some(generate) = problem.definition.generate {
        inputs.extend((0..RANDOM_INPUTS).map(|seed| {
            generate(&mut Choices::random(seed, (seed % 5) as f64 / 5.0)).into_bytes()
        }));
    }
    for (case, _) in &evidence.judged {
        inputs.remove(&case.input.read()?);
    }
    let is_small = |input: &Vec<u8>| {
        input.len() <= LONGEST_INPUT
            && problem
                .validate(input)
                .is_ok_and(|demands| demands.sizes.iter().all(|&size| size <= LARGEST_SIZE))
    };
    let mut cases = Vec::new();
    for input in inputs.into_iter().filter(is_small) {
        cases.push((input.len(), evidence.trial.task.case(runner, String::new(), input)?));
    }
    cases.sort_by_key(|(length, case)| (case.size(), *length));
    Ok(cases.into_iter().map(|(_, case)| case).collect())
}
