//! All that the judge knows of a problem.

pub use crate::compare::Spacing;

use crate::cases::{Case, Content, Standing};
use crate::compare::mismatch;
use crate::error::{Error, Result};
use crate::language::{self, Pace};
use crate::program::{Compiled, Program, Setting, Source, Target};
use crate::run::Runner;
use crate::verdict::Objection;
use crate::{files, text};
use std::path::Path;
use std::time::Duration;

/// A problem. Each of its four tools is a Rust function, or one made by [`crate::outside`].
pub struct Task {
    pub id: String,
    pub time: TimeLimits,
    pub memory_mb: u32,
    pub spacing: Spacing,
    pub setting: Setting,
    /// Undoes what an editor did to the start and the line ends of a file.
    pub tidy: fn(Vec<u8>) -> Vec<u8>,
    pub validator: Option<Validator>,
    pub checker: Option<Checker>,
    /// Whether the checker is the user's own, and has to be tested before it is trusted.
    pub checker_is_untested: bool,
    pub generator: Option<Generator>,
    pub reference: Option<Reference>,
}

/// The CPU time for each pace of language.
#[derive(Clone, Copy)]
pub struct TimeLimits {
    pub native: Duration,
    pub java: Duration,
    pub script: Duration,
}

impl TimeLimits {
    pub(crate) fn of(self, pace: Pace) -> Duration {
        match pace {
            Pace::Native => self.native,
            Pace::Java => self.java,
            Pace::Script => self.script,
        }
    }
}

/// Given an input.
pub type Validator = Box<dyn Fn(&mut Runner, &[u8]) -> Result<Standing> + Sync>;

/// Says what is wrong with the output, if anything.
pub type Checker = Box<dyn Fn(&mut Runner, Checked<'_>) -> Result<Option<Objection>> + Sync>;

pub type Generator = Box<dyn Fn(&mut Runner, Recipe) -> Result<Generated> + Sync>;

/// Given an input, gives a right answer, or `None` if it cannot finish.
pub type Reference = Box<dyn Fn(&mut Runner, &[u8]) -> Result<Option<Vec<u8>>> + Sync>;

/// What a checker is given.
#[derive(Clone, Copy)]
pub struct Checked<'a> {
    pub input: &'a [u8],
    pub output: &'a [u8],
    /// A right output.
    pub answer: &'a [u8],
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
}

pub struct Generated {
    pub input: Vec<u8>,
    /// The choices that made it, if its generator can replay them.
    pub choices: Option<Vec<usize>>,
}

impl Task {
    /// A task with no tools, 1 s and 128 MB; three times as long for Java, and five for scripts.
    pub fn new(id: &str, tidy: fn(Vec<u8>) -> Vec<u8>) -> Task {
        let second = Duration::from_secs(1);
        Task {
            id: id.into(),
            time: TimeLimits { native: second, java: 3 * second, script: 5 * second },
            memory_mb: 128,
            spacing: Spacing::Lines,
            setting: Setting::default(),
            tidy,
            validator: None,
            checker: None,
            checker_is_untested: false,
            generator: None,
            reference: None,
        }
    }

    /// Reads a file's content and tidies it.
    pub fn text(&self, content: &Content) -> Result<Vec<u8>> {
        Ok((self.tidy)(content.read()?))
    }

    /// The source in a file, if its extension is a language's.
    pub fn source(&self, path: &Path, setting: &Setting) -> Result<Option<Source>> {
        let Some(language) = language::of(path) else { return Ok(None) };
        let bytes = (self.tidy)(files::read(path)?);
        Ok(Some(Source::new(text::of_name(path), language, bytes, setting)))
    }

    /// A source file or an executable. Costs a build, unless the same text was built before.
    pub fn program(
        &self,
        path: &Path,
        setting: &Setting,
        target: &Target,
        runner: &mut Runner,
    ) -> Result<Compiled> {
        match self.source(path, setting)? {
            Some(source) => Program::from_source(&source, setting, target, runner),
            None => Program::from_executable(path, target, runner).map(Ok),
        }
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

    /// Finds how a stored case stands to the statement. Costs a run of the validator.
    ///
    /// An answer file that was retyped or copied from a page may have lost white space at the ends
    /// of its lines. Where the judge is to `insist` on that, the reference restores it.
    pub fn review(&self, case: &mut Case, runner: &mut Runner, insist: bool) -> Result<()> {
        let input = self.text(&case.input)?;
        case.standing = self.standing(runner, &input)?;
        let Some(answer) = case.answer.as_ref().filter(|_| insist && case.snapshot.is_none())
        else {
            return Ok(());
        };
        let mut answer = self.text(answer)?;
        if self.validator.is_some() && case.standing.breach.is_none() {
            let own = self.answer(runner, &input)?;
            answer = own
                .filter(|own| mismatch(own, &answer, Spacing::Lines).is_none())
                .unwrap_or(answer);
        } else if self.spacing == Spacing::Exact && answer.last().is_some_and(|&end| end != b'\n') {
            answer.push(b'\n');
        }
        case.answer = Some(Content::Bytes(answer));
        Ok(())
    }

    /// Fails unless an untested checker accepts the case's own answer. Costs a run of the checker.
    pub fn test_checker(&self, case: &Case, runner: &mut Runner) -> Result<()> {
        let Some(check) = self.checker.as_ref().filter(|_| self.checker_is_untested) else {
            return Ok(());
        };
        let answer = match (&case.answer, &case.snapshot) {
            (Some(answer), _) => self.text(answer)?,
            (None, Some(snapshot)) => snapshot.read_snapshot()?,
            (None, None) => return Ok(()),
        };
        let input = self.text(&case.input)?;
        match check(runner, Checked { input: &input, output: &answer, answer: &answer })? {
            Some(objection) => {
                Err(Error::CheckerRefusesTheAnswer { case: case.name.clone(), objection })
            }
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn case(input: &str, answer: &str) -> Case {
        let [input, answer] = [input, answer].map(|text| Content::Bytes(text.into()));
        let (name, snapshot, standing) = Default::default();
        Case { name, input, answer: Some(answer), snapshot, standing }
    }

    #[test]
    fn a_retyped_answer_gets_back_only_the_white_space_that_it_lost() {
        let mut task = Task { spacing: Spacing::Exact, ..Task::new("p", |bytes| bytes) };
        task.reference = Some(Box::new(|_, _| Ok(Some("1 \n".into()))));
        let reviewed = |task: &Task, mut case: Case, insist: bool| {
            task.review(&mut case, &mut Runner::default(), insist).unwrap();
            String::from_utf8(case.read_answer().unwrap()).unwrap()
        };
        assert_eq!(
            reviewed(&task, case("valid", "1"), true),
            "1\n",
            "no input is known to be valid"
        );
        task.validator = Some(Box::new(|_, input| {
            let breach = (input != b"valid").then(|| Objection::fact(()));
            Ok(Standing { breach, ..Standing::default() })
        }));
        assert_eq!(reviewed(&task, case("valid", "1"), true), "1 \n");
        assert_eq!(reviewed(&task, case("valid", "1"), false), "1");
        assert_eq!(reviewed(&task, case("valid", "2"), true), "2");
        assert_eq!(reviewed(&task, case("other", "1"), true), "1\n");
        assert_eq!(reviewed(&task, case("other", "1\n"), true), "1\n");
        task.spacing = Spacing::Lines;
        assert_eq!(reviewed(&task, case("other", "1"), true), "1");
    }
}
