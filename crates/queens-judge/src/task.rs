//! All that the judge knows of a problem.

use crate::cases::{Case, Content};
use crate::program::Language;
use crate::run::Runner;
use anyhow::Result;
use std::time::Duration;

/// A problem. Each of its four tools is a Rust function, or one made by [`crate::outside`].
pub struct Task {
    pub id: String,
    /// CPU time for a compiled program.
    pub time: Duration,
    pub java_time: Duration,
    pub python_time: Duration,
    pub memory_mb: u32,
    pub spacing: Spacing,
    /// Undoes what an editor did in saving an input, an answer or a source file.
    pub decode: fn(Vec<u8>) -> Vec<u8>,
    /// Where programs are a method with no `main`: its name in a language, and the source of a
    /// program that calls it.
    pub driver: Option<Driver>,
    pub validator: Option<Validator>,
    pub checker: Option<Checker>,
    pub generator: Option<Generator>,
    pub reference: Option<Reference>,
}

/// The white space that is forgiven, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spacing {
    /// All of it, as long as the words are the same.
    Words,
    /// CRs, spaces at line ends and final newlines.
    Lines,
    /// CRs alone.
    Exact,
    /// None.
    Bytes,
}

pub type Driver = Box<dyn Fn(Language) -> (String, String) + Sync>;

/// Given an input.
pub type Validator = Box<dyn Fn(&mut Runner, &[u8]) -> Result<Standing> + Sync>;

/// Given an input, an output and a right answer, says what is wrong with the output, if anything.
pub type Checker = Box<dyn Fn(&mut Runner, [&[u8]; 3]) -> Result<Option<String>> + Sync>;

pub type Generator = Box<dyn Fn(&mut Runner, Recipe) -> Result<Generated> + Sync>;

/// Given an input, gives a right answer, or `None` if it cannot finish.
pub type Reference = Box<dyn Fn(&mut Runner, &[u8]) -> Result<Option<Vec<u8>>> + Sync>;

/// How an input stands to the statement.
#[derive(Clone, Default)]
pub struct Standing {
    /// How it breaks the statement, if it does.
    pub breach: Option<String>,
    /// Whether it is harder than real judges' data.
    pub hard: bool,
    /// The sizes that it holds.
    pub sizes: Vec<usize>,
}

/// What to generate an input from.
pub enum Recipe {
    /// `scale` goes from 0, for the smallest sizes, to 1, for any. Above 1 is the largest.
    Random { seed: u64, scale: f64 },
    /// The choices of an earlier input, edited. Smaller choices make a smaller input.
    Replay(Vec<usize>),
}

impl Recipe {
    /// The scale that asks for the largest size.
    pub const LARGEST: f64 = 2.0;

    /// Input `number` of `count` that grow from middling to the largest size. Costs O(1).
    pub fn growing(seed: u64, number: usize, count: usize) -> Recipe {
        let share = (number + 1) as f64 / count as f64;
        let scale = if share > 0.8 { Recipe::LARGEST } else { 0.6 + share / 2.0 };
        Recipe::Random { seed, scale }
    }
}

pub struct Generated {
    pub input: Vec<u8>,
    /// The choices that made it, if its generator can replay them.
    pub choices: Option<Vec<usize>>,
}

impl Task {
    /// A task with no tools, 1 s and 128 MB; three times as long for Java, and five for Python.
    pub fn new(id: &str, decode: fn(Vec<u8>) -> Vec<u8>) -> Task {
        Task {
            id: id.into(),
            time: Duration::from_secs(1),
            java_time: Duration::from_secs(3),
            python_time: Duration::from_secs(5),
            memory_mb: 128,
            spacing: Spacing::Lines,
            decode,
            driver: None,
            validator: None,
            checker: None,
            generator: None,
            reference: None,
        }
    }

    /// Reads a file's content and decodes it.
    pub fn text(&self, content: &Content) -> Result<Vec<u8>> {
        Ok((self.decode)(content.read()?))
    }

    /// Costs one run of the validator. With none, every input is valid.
    pub fn standing(&self, runner: &mut Runner, input: &[u8]) -> Result<Standing> {
        self.validator.as_ref().map_or(Ok(Standing::default()), |validate| validate(runner, input))
    }

    /// Costs one run of the reference. `None` if there is none, or it cannot finish.
    pub fn answer(&self, runner: &mut Runner, input: &[u8]) -> Result<Option<Vec<u8>>> {
        self.reference.as_ref().map_or(Ok(None), |solve| solve(runner, input))
    }

    /// A case of this input, answered by the reference. Costs one run of it and of the validator.
    pub fn case(&self, runner: &mut Runner, name: String, input: Vec<u8>) -> Result<Case> {
        let standing = self.standing(runner, &input)?;
        let answer = self.answer(runner, &input)?.map(Content::Bytes);
        Ok(Case { name, input: Content::Bytes(input), answer, snapshot: None, standing })
    }
}
