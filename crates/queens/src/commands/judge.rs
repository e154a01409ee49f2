//! `queens judge`.

use crate::judging::adapter;
use crate::judging::explanation::explain;
use crate::judging::flags::{self, Jobs, RuleFlags, ToolFlags, switched, valued};
use crate::judging::report::{self, json_object, note_unused, printable, say};
use crate::judging::subject::Subject;
use crate::judging::table::{self, Row};
use crate::{Outcome, streams};
use anyhow::{Context, Result, ensure};
use queens_judge::cases::{Case, Content, Listing};
use queens_judge::program::{Compiled, Program};
use queens_judge::run::Runner;
use queens_judge::task::Task;
use queens_judge::trial::{self, Trial};
use queens_judge::verdict::Verdict;
use queens_judge::words::quoted;
use rayon::prelude::*;
use std::path::{Path, PathBuf};

pub const UNCONFINED: &str = "Programs run unconfined, with your rights: they can read, change and \
    send your files. Judge code that you do not trust in a virtual machine or a container.";

#[derive(clap::Args)]
pub struct Arguments {
    /// An id or name from `queens problems`, or a folder or zip file of your own problem's cases
    problem: String,
    /// A .c, .cpp, .rs, .java or .py file, an executable, or a folder of such files
    #[arg(value_name = "PROGRAM", required_unless_present = "cmd", conflicts_with = "cmd")]
    programs: Vec<PathBuf>,
    /// A command to judge in place of a file, split into words as a shell would
    #[arg(long, value_name = "WORDS")]
    cmd: Option<String>,
    /// Judge the cases in this folder or zip file, not the built-in ones
    #[arg(long, value_name = "DIR|ZIP")]
    dir: Option<PathBuf>,
    /// Judge this case alone
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    case: Option<String>,
    #[command(flatten)]
    rules: RuleFlags,
    /// Run C and C++ under the address and undefined-behaviour sanitizers on every case
    #[arg(long)]
    sanitize: bool,
    #[command(flatten)]
    jobs: Jobs,
    /// Print one JSON object a line for each case
    #[arg(long)]
    json: bool,
    /// Write a row for each program, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    tools: ToolFlags,
}

/// A program's name in reports, and its file.
type Entrant = (String, PathBuf);

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let subject = Subject::named(&arguments.problem, &arguments.tools, arguments.rules.hard)?;
    let (task, entrants, mut runners) =
        (&subject.task, arguments.entrants()?, arguments.jobs.runners());
    // The cases are made ready while the compiler runs.
    let (cases, mut built) = std::thread::scope(|scope| {
        let cases = scope.spawn(|| arguments.cases(&subject, &mut runners));
        let built = arguments.build(&entrants, task);
        (cases.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), built)
    });
    let cases = cases?;
    let is_alone = entrants.len() == 1 && !arguments.programs.iter().any(|path| path.is_dir());
    if is_alone {
        built = vec![Ok(built.remove(0)?)];
    }
    let (mut rows, mut unjudged) = (Vec::new(), 0);
    for ((name, _), built) in entrants.into_iter().zip(built) {
        let mut row = Row::new(name, cases.len());
        let judged = built.and_then(|built| {
            arguments.judge(task, &built, &cases, &mut runners, &mut row, is_alone)
        });
        match judged {
            Err(error) if is_alone => return Err(error),
            // One program that cannot start must not cost the rest of the class their rows.
            Err(error) => {
                streams::note(format_args!("{}: {error:#}", printable(&row.program)));
                (row.failure, unjudged) = (Some(("ERROR", String::new())), unjudged + 1);
            }
            Ok(()) => {}
        }
        rows.push(row);
    }
    if !is_alone && !arguments.json {
        table::print(&rows)?;
    }
    arguments.csv.iter().try_for_each(|path| table::write_csv(path, &rows))?;
    ensure!(unjudged == 0, "{unjudged} of the programs could not be judged");
    Ok(if rows.iter().all(|row| row.failure.is_none()) {
        Outcome::Answered
    } else {
        Outcome::Negative
    })
}

impl Arguments {
    fn entrants(&self) -> Result<Vec<Entrant>> {
        let mut entrants: Vec<Entrant> =
            self.cmd.iter().map(|cmd| (cmd.clone(), PathBuf::new())).collect();
        if self.programs.iter().any(|path| path.is_dir()) {
            streams::note(format_args!("note: {UNCONFINED}"));
        }
        for path in &self.programs {
            if path.is_dir() {
                let named = |(name, file): Entrant| match self.programs.len() {
                    1 => (name, file),
                    _ => (file.display().to_string(), file),
                };
                entrants.extend(programs_in(path)?.into_iter().map(named));
            } else {
                entrants.push((path.display().to_string(), path.clone()));
            }
        }
        Ok(entrants)
    }

    fn build(&self, entrants: &[Entrant], task: &Task) -> Vec<Result<Compiled>> {
        let target = self.rules.target(task, self.sanitize);
        let build = |(_, path): &Entrant| match &self.cmd {
            Some(cmd) => flags::command(cmd).map(Ok),
            None => Program::from_file(path, task, target),
        };
        match entrants {
            [alone] => vec![build(alone)],
            all => all.par_iter().map(build).collect(),
        }
    }

    fn cases(&self, subject: &Subject, runners: &mut [Runner]) -> Result<Vec<Case>> {
        const STARTED_EARLY: usize = 16;
        runners.iter_mut().take(STARTED_EARLY).try_for_each(Runner::warm_up)?;
        let (task, runner) = (&subject.task, &mut runners[0]);
        let mut cases = match (self.dir.as_ref().or(subject.cases.as_ref()), subject.problem) {
            (Some(path), _) => {
                let cases = subject.stored_cases(path, self.rules.insists(task), runner)?;
                ensure!(!cases.is_empty(), "no cases in {}", path.display());
                cases
            }
            (None, problem) => {
                let no_cases = || {
                    format!(
                        "there is no folder or zip file `{}`; `queens generate` makes one",
                        self.problem
                    )
                };
                adapter::built_in_cases(
                    problem.with_context(no_cases)?,
                    task,
                    self.rules.hard,
                    runner,
                )?
            }
        };
        if let Some(wanted) = &self.case {
            let is_wanted = |name: &str| name == wanted || *wanted == format!("{}/{name}", task.id);
            cases.retain(|case| is_wanted(&case.name));
            ensure!(!cases.is_empty(), "there is no case `{wanted}`");
        }
        Ok(cases)
    }

    /// Fills in `row`. A program that is judged `alone` gets a line for each case, and its first
    /// failure explained.
    fn judge(
        &self,
        task: &Task,
        built: &Compiled,
        cases: &[Case],
        runners: &mut [Runner],
        row: &mut Row,
        alone: bool,
    ) -> Result<()> {
        let name = row.program.clone();
        let print_json = |judged: Option<(&Case, &trial::Outcome)>| {
            let mut object = json_object(&task.id, judged);
            object["program"] = name.clone().into();
            say(object)
        };
        let program = match built {
            Ok(program) => program,
            Err(message) => {
                row.failure = Some((Verdict::CompileError.code(), String::new()));
                if alone && !self.json {
                    return report::print_compile_error(&name, message);
                }
                streams::note(format_args!("{} does not compile:\n{message}", printable(&name)));
                return if self.json { print_json(None) } else { Ok(()) };
            }
        };
        if self.sanitize && !program.can_be_sanitized() {
            streams::note(format_args!(
                "note: --sanitize needs C or C++ source, so {} runs as usual",
                printable(&name)
            ));
        }
        let trial = Trial { task, program, rules: self.rules.rules() };
        let work: Vec<(Trial<'_>, &Case)> = cases.iter().map(|case| (trial, case)).collect();
        let (mut first_failure, mut verdicts) = (None, Vec::new());
        trial::run_all(runners, &work, |trial, case, outcome| {
            row.add(case, &outcome);
            let verdict = outcome.judgement.verdict;
            if self.json {
                print_json(Some((case, &outcome)))?;
            } else if alone {
                let is_news = first_failure.is_some() && !verdicts.contains(&verdict);
                report::print_case(trial, case, &outcome, is_news)?;
                verdicts.push(verdict);
                if !outcome.passes {
                    first_failure.get_or_insert((case, outcome));
                }
            }
            Ok(())
        })?;
        if let Some((case, outcome)) = first_failure {
            say(format_args!("\nThe first failure is {}.", printable(&case.name)))?;
            explain(trial, &mut runners[0], case, &outcome)?;
            say(format_args!("run it again: {}\n", self.again(case)))?;
        }
        if alone && !self.json {
            say(format_args!("{} passed, {} failed", row.passed, row.cases - row.passed))?;
        }
        Ok(())
    }

    fn again(&self, case: &Case) -> String {
        let flags = valued("--dir", self.dir.as_ref().map(|dir| dir.display()))
            + &self.rules.typed()
            + &switched("--sanitize", self.sanitize)
            + &self.tools.typed();
        command_for_case(
            &self.problem,
            self.programs.first(),
            self.cmd.as_ref(),
            &flags,
            &case.name,
        )
    }
}

/// The command that judges one program on one case.
pub fn command_for_case(
    problem: &str,
    file: Option<&PathBuf>,
    cmd: Option<&String>,
    flags: &str,
    case: &str,
) -> String {
    let file = file.map_or(String::new(), |file| format!(" {}", quoted(&file.to_string_lossy())));
    let (cmd, case) = (valued("--cmd", cmd), valued("--case", Some(case)));
    printable(format_args!("queens judge {}{file}{cmd}{flags}{case}", quoted(problem)))
}

fn programs_in(folder: &Path) -> Result<Vec<Entrant>> {
    let (mut listing, mut entrants) = (Listing::of(folder)?, Vec::new());
    for (name, content) in std::mem::take(&mut listing.files) {
        match content {
            Content::File(path) if Program::is_one(&path) => entrants.push((name, path)),
            _ => listing.leave(&name, "it is not a source file or an executable"),
        }
    }
    note_unused(&listing.unused);
    ensure!(!entrants.is_empty(), "no programs in {}", folder.display());
    entrants.sort_by(|a, b| natord::compare(&a.0, &b.0));
    Ok(entrants)
}
