//! What PROBLEM stands for: a registered problem, or one of the user's own.

use super::adapter;
use super::flags::ToolFlags;
use super::report::note_unused;
use anyhow::{Result, ensure};
use queens_judge::cases::{Case, Content, Listing};
use queens_judge::run::Runner;
use queens_judge::task::Task;
use queens_problems::Problem;
use queens_problems::internal::decoded;
use std::path::{Path, PathBuf};

pub struct Subject {
    pub task: Task,
    pub problem: Option<&'static Problem>,
    /// The folder or zip file that PROBLEM names, if it does.
    pub cases: Option<PathBuf>,
}

impl Subject {
    /// A problem's name wins over a folder's. With a generator, any name will do.
    pub fn named(name: &str, tools: &ToolFlags, hard: bool) -> Result<Subject> {
        let path = Path::new(name);
        let (task, problem) = match queens_problems::problem(name) {
            Ok(problem) => (adapter::task_of(problem, hard), Some(problem)),
            Err(unknown) => {
                ensure!(path.exists() || tools.generator.is_some(), unknown);
                let whole = path.canonicalize().unwrap_or(path.into());
                let id = if path.is_file() { whole.file_stem() } else { whole.file_name() };
                (Task::new(&id.map_or("problem".into(), |id| id.to_string_lossy()), decoded), None)
            }
        };
        let cases = (problem.is_none() && path.exists()).then(|| path.into());
        Ok(Subject { task: tools.equip(task)?, problem, cases })
    }

    /// The cases in a folder or zip file, each reviewed; the reference answers those that have no
    /// answer. Every other file there is named on standard error.
    pub fn stored_cases(
        &self,
        path: &Path,
        insist: bool,
        runner: &mut Runner,
    ) -> Result<Vec<Case>> {
        let mut listing = Listing::of(path)?;
        listing.unwrap(|_| false);
        // A folder laid out like the project's own holds other problems' cases too.
        let is_another = |folder: &String| {
            let mut others =
                queens_problems::problems().iter().filter(|other| other.id() != self.task.id);
            self.problem.is_some() && others.any(|other| other.id() == folder)
        };
        for folder in listing.folders().into_iter().filter(is_another) {
            listing.take_folder(&folder);
            listing.leave(&folder, "it holds another problem's cases");
        }
        let mut cases = listing.take_cases()?;
        note_unused(&listing.unused);
        for case in &mut cases {
            case.review(&self.task, runner, insist)?;
            if case.answer.is_none() && case.snapshot.is_none() {
                case.answer = self.answer(case, runner)?.map(Content::Bytes);
            }
        }
        Ok(cases)
    }

    /// An input beyond the statement may be one that our solver refuses, or would take days over.
    fn answer(&self, case: &Case, runner: &mut Runner) -> Result<Option<Vec<u8>>> {
        if case.standing.breach.is_some() {
            return Ok(None);
        }
        self.task.answer(runner, &self.task.text(&case.input)?)
    }

    /// The inputs that PROBLEM brings: its edge cases, or those in its folder.
    pub fn known_inputs(&self, hard: bool) -> Result<Vec<Vec<u8>>> {
        if let Some(problem) = self.problem {
            return Ok(adapter::edge_inputs(problem, hard)
                .into_iter()
                .map(|input| input.1)
                .collect());
        }
        let Some(path) = &self.cases else { return Ok(Vec::new()) };
        let mut listing = Listing::of(path)?;
        let cases = listing.take_cases()?;
        note_unused(&listing.unused);
        cases.iter().map(|case| self.task.text(&case.input)).collect()
    }
}
