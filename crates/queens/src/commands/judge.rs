//! `queens judge`.

use crate::Outcome;
use crate::causes::{self, Cause, Evidence};
use crate::judging::alone;
use crate::judging::entrants::{self, Entrant};
use crate::judging::explanation::print_causes;
use crate::judging::flags::{Jobs, RuleFlags, switched, valued};
use crate::judging::report::{self, command_for_case, json_object};
use crate::judging::spreadsheet::Spreadsheet;
use crate::judging::subject::Subject;
use crate::judging::table::{self, NOT_JUDGED, Row};
use crate::judging::tools::ToolFlags;
use crate::streams::{note, say};
use crate::wording::{self, printable};
use anyhow::{Result, ensure};
use queens_judge::cases::Case;
use queens_judge::program::{Compiled, Program, Refusal};
use queens_judge::run::Runner;
use queens_judge::trial::{self, Trial};
use queens_judge::verdict::Verdict;
use std::ops::ControlFlow;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    #[arg(value_name = "PROGRAM", required_unless_present = "cmd", conflicts_with = "cmd")]
    programs: Vec<PathBuf>,
    #[arg(long, value_name = "WORDS")]
    cmd: Option<String>,
    #[arg(long, value_name = "DIR|ZIP")]
    dir: Option<PathBuf>,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    case: Option<String>,
    #[command(flatten)]
    rules: RuleFlags,
    #[arg(long)]
    sanitize: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    tools: ToolFlags,
}

/// What every program of one command is judged by.
struct Judging<'a> {
    arguments: &'a Arguments,
    subject: &'a Subject,
    cases: &'a [Case],
    is_alone: bool,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let csv = arguments
        .csv
        .as_ref()
        .map(|path| Spreadsheet::claim(path, table::CSV_HEADER))
        .transpose()?;
    let subject = Subject::named(&arguments.problem, &arguments.tools, arguments.rules.hard)?;
    let entrants = match &arguments.cmd {
        Some(line) => vec![Entrant::command(line)],
        None => entrants::find(&arguments.programs)?,
    };
    let mut runners = arguments.jobs.runners();
    // The cases are made ready while the compiler runs.
    let (cases, built) = std::thread::scope(|scope| {
        let cases = scope.spawn(|| arguments.cases(&subject, &mut runners));
        let target = arguments.rules.target(&subject.task, arguments.sanitize);
        let built =
            entrants::build_all(&entrants, &subject.task, &target, &mut arguments.jobs.runners());
        (cases.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), built)
    });
    let cases = cases?;
    let is_alone = entrants.len() == 1 && !arguments.programs.iter().any(|path| path.is_dir());
    let judging = Judging { arguments, subject: &subject, cases: &cases, is_alone };
    let mut rows = Vec::new();
    for (entrant, built) in entrants.iter().zip(built?) {
        match built.and_then(|built| judging.judge(entrant, &built, &mut runners)) {
            Ok(row) => rows.push(row),
            Err(error) if is_alone => return Err(error),
            // One program that cannot be judged must not cost the rest of the class their rows.
            Err(error) => {
                note(t!(
                    "because",
                    context = printable(&entrant.name),
                    cause = wording::errors::of(&error)
                ));
                rows.push(Row::not_run(&entrant.name, NOT_JUDGED, cases.len()));
            }
        }
    }
    if !is_alone && !arguments.json {
        table::print(&rows)?;
    }
    csv.iter().try_for_each(|file| table::write_csv(file, &rows))?;
    let unjudged = rows.iter().filter(|row| !row.was_judged()).count();
    ensure!(unjudged == 0, t!("programs-not-judged", count = unjudged));
    Ok(Outcome::of(rows.iter().all(Row::passes)))
}

impl Arguments {
    fn cases(&self, subject: &Subject, runners: &mut [Runner]) -> Result<Vec<Case>> {
        const STARTED_EARLY: usize = 16;
        runners.iter_mut().take(STARTED_EARLY).try_for_each(Runner::warm_up)?;
        let mut cases =
            subject.cases_to_judge(self.dir.as_deref(), &self.rules, &mut runners[0])?;
        if let Some(wanted) = &self.case {
            cases.retain(|case| {
                case.name == *wanted || *wanted == format!("{}/{}", subject.task.id, case.name)
            });
            ensure!(!cases.is_empty(), t!("no-such-case", name = printable(wanted)));
        }
        Ok(cases)
    }

    fn again(&self, case: &Case) -> String {
        let flags = valued("--cmd", self.cmd.as_ref())
            + &valued("--dir", self.dir.as_ref().map(|dir| dir.display()))
            + &self.rules.typed()
            + &switched("--sanitize", self.sanitize)
            + &self.tools.typed();
        command_for_case(
            &self.problem,
            self.programs.first().map(PathBuf::as_path),
            &flags,
            &case.name,
        )
    }
}

impl Judging<'_> {
    fn judge(&self, entrant: &Entrant, built: &Compiled, runners: &mut [Runner]) -> Result<Row> {
        match built {
            Ok(program) => {
                Ok(Row::of(&entrant.name, self.cases, &self.run(entrant, program, runners)?))
            }
            Err(refusal) => {
                self.report_refusal(entrant, refusal)?;
                Ok(Row::not_run(&entrant.name, Verdict::CompileError.code(), self.cases.len()))
            }
        }
    }

    fn report_refusal(&self, entrant: &Entrant, refusal: &Refusal) -> Result<()> {
        let causes = entrant
            .source(&self.subject.task)?
            .map_or(Vec::new(), |source| causes::of_build(&source, refusal));
        if self.is_alone && !self.arguments.json {
            report::print_compile_error(&entrant.name, refusal, !causes.is_empty())?;
            return print_causes(&causes);
        }
        note(t!(
            "does-not-compile-saying",
            name = printable(&entrant.name),
            message = wording::judge::refusal(refusal)
        ));
        if self.arguments.json { self.print_json(entrant, None, &causes) } else { Ok(()) }
    }

    fn run(
        &self,
        entrant: &Entrant,
        program: &Program,
        runners: &mut [Runner],
    ) -> Result<Vec<trial::Outcome>> {
        let name = printable(&entrant.name);
        if self.arguments.sanitize && !program.can_be_sanitized() {
            note(t!("note", text = t!("sanitize-ignored", name = name)));
        }
        let problem = self.subject.modelled_problem();
        let trial =
            Trial { task: &self.subject.task, program, rules: self.arguments.rules.rules() };
        let warnings = report::warnings_of(program);
        for warning in &warnings {
            note(if self.is_alone {
                warning.clone()
            } else {
                t!("because", context = name, cause = warning)
            });
        }
        if self.is_alone && !self.arguments.json {
            return alone::judge(problem, trial, self.cases, runners, |case| {
                self.arguments.again(case)
            });
        }
        let outcomes =
            alone::run_cases(trial, self.cases, runners, |_, _| Ok(ControlFlow::Continue(())))?;
        if self.arguments.json {
            let judged: Vec<_> = self.cases.iter().zip(&outcomes).collect();
            let causes =
                causes::of_runs(&Evidence { problem, trial, judged: &judged }, &mut runners[0])?;
            for (case, outcome) in judged {
                self.print_json(
                    entrant,
                    Some((case, outcome)),
                    if outcome.passes { &[] } else { &causes },
                )?;
            }
        }
        Ok(outcomes)
    }

    fn print_json(
        &self,
        entrant: &Entrant,
        judged: Option<(&Case, &trial::Outcome)>,
        causes: &[Cause],
    ) -> Result<()> {
        let mut object = json_object(&self.subject.task.id, judged);
        object["program"] = entrant.name.clone().into();
        object["causes"] = causes.iter().map(|cause| cause.kind.id()).collect();
        say(object)
    }
}
