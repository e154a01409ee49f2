//! What PROBLEM stands for: a registered problem, or one of the user's own. And its cases.

use super::tools::Tools;
use super::{inputs, package, registered, vetting};
use crate::error::{Result, TaskError};
use crate::lab::{self, Exercise};
use queens_judge::cases::{Case, Content, Listing, Unused, WhyUnused};
use queens_judge::program::Program;
use queens_judge::run::Runner;
use queens_judge::task::{Recipe, Spacing, Task};
use queens_judge::text;
use queens_judge::trial::Rules;
use queens_problems::Problem;
use queens_problems::internal::decoded;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

pub struct Subject {
    pub task: Task,
    pub problem: Option<&'static Problem>,
    /// What is asked for, if the problem is `lab`.
    pub exercise: Option<Exercise>,
    /// The folder or zip file that PROBLEM names, if it does.
    pub cases: Option<PathBuf>,
    /// The files there, until they are taken. A zip file costs much to list again.
    listing: Mutex<Option<Listing>>,
    /// Whether its inputs go to the statement's worst case.
    hard: bool,
    /// Whether its answers are the registered problem's own, so that models of mistakes apply.
    is_as_registered: bool,
}

impl Subject {
    /// A problem's name wins over a folder's. With a generator, any name will do.
    pub fn named(name: &str, tools: Tools<'_>, hard: bool) -> Result<Subject> {
        if lab::is_named(name) && !tools.are_any() {
            return Ok(Subject::lab(Exercise::default(), hard));
        }
        let path = Path::new(name);
        let subject = match queens_problems::problem(name) {
            Ok(problem) => Subject::registered(problem, hard),
            Err(_) if Program::is_one(path) && !is_zip(path) => {
                return Err(TaskError::ProblemComesFirst(path.into()).into());
            }
            Err(unknown) if !path.exists() && tools.generator.is_none() => {
                return Err(TaskError::Unknown(unknown).into());
            }
            Err(_) => Subject::users_own(path, hard)?,
        };
        let is_as_registered = tools.reference.is_none() && tools.checker.is_none();
        Ok(Subject { task: tools.equip(subject.task)?, is_as_registered, ..subject })
    }

    pub fn registered(problem: &'static Problem, hard: bool) -> Subject {
        Subject { problem: Some(problem), ..Subject::of(registered::task_of(problem, hard), hard) }
    }

    pub fn lab(exercise: Exercise, hard: bool) -> Subject {
        Subject { exercise: Some(exercise), ..Subject::of(exercise.task(), hard) }
    }

    fn users_own(path: &Path, hard: bool) -> Result<Subject> {
        let whole = path.canonicalize().unwrap_or(path.into());
        let id = if path.is_file() { whole.file_stem() } else { whole.file_name() };
        let mut task = Task::new(&id.map_or("problem".into(), text::of_name), decoded);
        let listing = path.exists().then(|| listed(path)).transpose()?;
        if let Some(package) = listing.as_ref().filter(|listing| package::is_one(listing)) {
            task = package::apply(package, task)?;
        }
        let cases = listing.is_some().then(|| path.into());
        Ok(Subject { cases, listing: listing.into(), ..Subject::of(task, hard) })
    }

    fn of(task: Task, hard: bool) -> Subject {
        let (problem, exercise, cases, listing) = Default::default();
        Subject { task, problem, exercise, cases, listing, hard, is_as_registered: true }
    }

    /// The problem whose usual mistakes can be looked for.
    pub(crate) fn modelled_problem(&self) -> Option<&'static Problem> {
        self.problem.filter(|_| self.is_as_registered)
    }

    /// Those in `dir`, or else the problem's own. The cases and the user's checker have been vetted.
    /// `unused` hears of every other file there.
    pub fn cases_to_judge(
        &self,
        dir: Option<&Path>,
        rules: Rules,
        runner: &mut Runner,
        unused: impl FnOnce(&[Unused]),
    ) -> Result<Vec<Case>> {
        let cases = match (dir.or(self.cases.as_deref()), self.problem) {
            (Some(path), _) => {
                let mut cases = self.stored_cases(path, unused)?;
                for case in &mut cases {
                    self.review(case, rules, runner)?;
                    self.supply_answer(case, runner)?;
                }
                cases
            }
            (None, Some(problem)) => {
                inputs::built_in_cases(problem, &self.task, self.hard, runner)?
            }
            (None, None) => match self.exercise {
                Some(exercise) => exercise.cases(self.hard),
                None => return Err(TaskError::NoSuchCases(self.task.id.clone()).into()),
            },
        };
        vetting::checker(&self.task, &cases, runner)?;
        Ok(cases)
    }

    /// The cases in a folder or zip file, of which there must be some.
    pub fn stored_cases(&self, path: &Path, unused: impl FnOnce(&[Unused])) -> Result<Vec<Case>> {
        let mut listing = self.case_files(path)?;
        // A folder laid out like the project's own holds other problems' cases too.
        let is_another = |folder: &String| {
            let mut others =
                queens_problems::problems().iter().filter(|other| other.id() != self.task.id);
            self.problem.is_some() && others.any(|other| other.id() == folder)
        };
        for folder in listing.folders().into_iter().filter(is_another) {
            listing.take_folder(&folder);
            listing.leave(&folder, WhyUnused::AnotherProblems);
        }
        let cases = listing.take_cases()?;
        unused(&listing.unused);
        if cases.is_empty() { Err(TaskError::NoCasesIn(path.into()).into()) } else { Ok(cases) }
    }

    /// Makes a stored case ready for other people's programs, and fails if none could be judged by it.
    pub fn review(&self, case: &mut Case, rules: Rules, runner: &mut Runner) -> Result<()> {
        vetting::make_plain(&self.task, &mut case.input)?;
        if let Some(problem) = self.problem {
            vetting::drop_titles(problem, &self.task, &mut case.input)?;
        }
        // A user's own problem may well ask for full-width signs in its output.
        if let Some(answer) = case.answer.as_mut().filter(|_| self.problem.is_some()) {
            vetting::make_plain(&self.task, answer)?;
        }
        self.task.review(case, runner, rules.exact || self.task.spacing >= Spacing::Exact)?;
        self.modelled_problem()
            .map_or(Ok(()), |problem| vetting::case(problem, &self.task, case, runner))
    }

    /// Vets the user's checker on a few generated inputs, as a hunt has no cases to begin with.
    pub(crate) fn vet_checker(&self, runner: &mut Runner) -> Result<()> {
        let Some(generate) = self.task.generator.as_ref().filter(|_| self.task.checker_is_untested)
        else {
            return Ok(());
        };
        let mut cases = Vec::new();
        for seed in 1..=vetting::CASES_FOR_A_CHECKER as u64 {
            let input = generate(runner, Recipe::Random { seed, scale: 0.5 })?.input;
            // If a tool fails, the hunt will say so, and save the input.
            let case = self.task.case(runner, format!("seed-{seed}"), input).ok();
            cases.extend(case.filter(|case| case.standing.breach.is_none()));
        }
        vetting::checker(&self.task, &cases, runner)
    }

    fn supply_answer(&self, case: &mut Case, runner: &mut Runner) -> Result<()> {
        // An input beyond the statement may be one that our solver refuses, or would take days over.
        if case.answer.is_none() && case.snapshot.is_none() && case.standing.breach.is_none() {
            case.answer =
                self.task.answer(runner, &self.task.text(&case.input)?)?.map(Content::Bytes);
        }
        Ok(())
    }

    fn case_files(&self, path: &Path) -> Result<Listing> {
        let kept = self.listing.lock().ok().filter(|_| self.cases.as_deref() == Some(path));
        let mut listing = kept.and_then(|mut kept| kept.take()).map_or_else(|| listed(path), Ok)?;
        if package::is_one(&listing) {
            package::keep_cases(&mut listing);
        }
        Ok(listing)
    }

    /// The inputs that PROBLEM brings: its edge cases, or those in its folder.
    pub fn known_inputs(&self, unused: impl FnOnce(&[Unused])) -> Result<Vec<Vec<u8>>> {
        if let Some(problem) = self.problem {
            return Ok(inputs::edge_inputs(problem, self.hard)
                .into_iter()
                .map(|(_, input)| input)
                .collect());
        }
        let Some(path) = &self.cases else { return Ok(Vec::new()) };
        let mut listing = self.case_files(path)?;
        let cases = listing.take_cases()?;
        unused(&listing.unused);
        cases.iter().map(|case| self.task.text(&case.input)).collect()
    }
}

/// The files of a folder, or of a zip file without its wrapping folder.
fn listed(path: &Path) -> Result<Listing> {
    let mut listing = Listing::of(path)?;
    listing.unwrap(|_| false);
    Ok(listing)
}

pub fn is_zip(path: impl AsRef<Path>) -> bool {
    path.as_ref().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}
