//! Trying the program on one generated input.

use crate::judge::Program;
use crate::options::Rules;
use crate::reference::{self, Check};
use anyhow::{Context, Result};
use queens_judge::compare::Expected;
use queens_judge::run::Runner;
use queens_judge::verdict::{self, Judgement};
use queens_problems::internal::{Choices, Generator};
use queens_problems::{Problem, Scanner};
use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::time::Duration;
use tempfile::TempDir;

const NAIVE_PATIENCE: Duration = Duration::from_secs(1);

/// Of a failing output, only the start is kept to be shown.
const KEPT_OUTPUT: u64 = 1 << 20;

pub struct Failure {
    pub choices: Vec<usize>,
    pub input: String,
    /// Empty if our own solver crashed, when nothing has worked it out.
    pub right: Vec<u8>,
    pub output: Vec<u8>,
    pub judgement: Judgement,
}

pub enum Trial {
    /// The input was tried before, or is no smaller than the one to beat.
    Skipped,
    Passed,
    /// The naive solver could not finish.
    Unchecked,
    Failed(Failure),
}

pub struct Trials<'a> {
    problem: &'static Problem,
    generate: Generator,
    program: Program,
    rules: &'a Rules,
    runner: Runner,
    folder: TempDir,
    tried: HashSet<String>,
}

impl<'a> Trials<'a> {
    pub fn new(
        problem: &'static Problem,
        generate: Generator,
        program: Program,
        rules: &'a Rules,
    ) -> Result<Trials<'a>> {
        let (runner, folder) = (Runner::new()?, tempfile::tempdir()?);
        Ok(Trials { problem, generate, program, rules, runner, folder, tried: HashSet::new() })
    }

    /// Runs the program on the input that `choices` make, if it is new and smaller than `to_beat`.
    pub fn attempt(&mut self, mut choices: Choices, to_beat: Option<&Failure>) -> Result<Trial> {
        let input = (self.generate)(&mut choices);
        let choices = choices.into_record();
        let size = (input.len(), choices.len(), &choices);
        let is_smaller =
            to_beat.is_none_or(|best| size < (best.input.len(), best.choices.len(), &best.choices));
        if !is_smaller || !self.tried.insert(crate::store::digest(input.as_bytes(), 32)) {
            return Ok(Trial::Skipped);
        }
        let (problem, path) = (self.problem, self.folder.path().join("input"));
        std::fs::write(&path, &input)?;
        let mut right = Vec::new();
        if let Program::Other(_) = self.program {
            let solved = problem.solve(&mut Scanner::new(input.as_bytes()), &mut right);
            solved.context("the generator made an input that the solver refuses")?;
        }
        let limits = self.rules.limits(problem).expecting(right.len() as u64);
        let run = self.runner.run(&self.program.command(problem), &path, limits)?;
        let mut output = Vec::new();
        let judgement = if let Some(misbehaviour) = verdict::misbehaviour(&run, limits) {
            File::open(&run.output_file)?.take(KEPT_OUTPUT).read_to_end(&mut output)?;
            misbehaviour
        } else if let Program::Other(_) = self.program {
            output = run.output()?;
            let expected = Expected {
                problem,
                input: input.clone().into(),
                exact: Some(right.clone()),
                answer: None,
            };
            expected.judge(&output, false)?
        } else {
            output = run.output()?;
            match reference::check(&mut self.runner, problem, &path, &output, NAIVE_PATIENCE)? {
                Check::Agrees(_) => return Ok(Trial::Passed),
                Check::Unfinished => return Ok(Trial::Unchecked),
                Check::Disagrees(judgement, naive) => {
                    right = naive;
                    judgement
                }
            }
        };
        if judgement.verdict.passes(self.rules.lenient) {
            return Ok(Trial::Passed);
        }
        Ok(Trial::Failed(Failure { choices, input, right, output, judgement }))
    }
}
