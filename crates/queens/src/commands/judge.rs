//! `queens judge`.

use super::entrants::{self, Entrant};
use super::flags::{Jobs, RuleFlags, ToolFlags, command_for_case, switched, valued};
use super::lab::LabFlags;
use super::steps;
use super::trust::Trust;
use crate::commands::outcome::Outcome;
use crate::report::cases::{note_unused, warnings_of};
use crate::report::lab;
use crate::report::table::{self, Row};
use crate::report::watch::print_totals;
use crate::streams::{note, remark, say};
use crate::wording::{self, printable};
use anyhow::{Result, ensure};
use queens_diagnosis::tasks::Subject;
use queens_diagnosis::{Built, Judge, Judged};
use queens_judge::cases::Case;
use queens_judge::run::Runner;
use queens_judge::workers;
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
    #[command(flatten)]
    lab: LabFlags,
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
    #[command(flatten)]
    trust: Trust,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let csv = arguments.csv.as_deref().map(table::claim_csv).transpose()?;
    let subject =
        arguments.lab.subject(&arguments.problem, arguments.tools.tools(), arguments.rules.hard)?;
    let judge =
        Judge { subject: &subject, rules: arguments.rules.rules(), sanitizes: arguments.sanitize };
    let entrants = match &arguments.cmd {
        Some(line) => vec![Entrant::command(line)?],
        None => entrants::find(&arguments.programs)?,
    };
    arguments.trust.allow(entrants.len())?;
    let mut runners = arguments.jobs.runners();
    // The cases are made ready while the compiler runs.
    let (cases, built) = std::thread::scope(|scope| {
        let cases = scope.spawn(|| arguments.cases(&subject, &mut runners));
        let built = build_all(judge, &entrants, &mut arguments.jobs.runners());
        (cases.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), built)
    });
    let cases = cases?;
    let is_alone = entrants.len() == 1 && !arguments.programs.iter().any(|path| path.is_dir());
    let mut rows = Vec::new();
    for (entrant, built) in entrants.iter().zip(built?) {
        let judged = built.and_then(|built| {
            arguments.note_warnings(&entrant.name, &built, is_alone);
            if is_alone && !arguments.json {
                return arguments.judge_alone(judge, &entrant.name, built, &cases, &mut runners);
            }
            let judged = judge.run_all(built, &cases, &mut runners)?;
            if arguments.json {
                steps::print_json(&entrant.name, &judged, &mut runners[0])?;
            }
            Ok(judged)
        });
        match judged {
            Ok(judged) => rows.push(Row::of(&entrant.name, &judged)),
            Err(error) if is_alone => return Err(error),
            // One program that cannot be judged must not cost the rest of the class their rows.
            Err(error) => {
                note(t!(
                    "because",
                    context = printable(&entrant.name),
                    cause = wording::errors::of(&error)
                ));
                rows.push(Row::not_judged(&entrant.name, cases.len()));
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

/// Builds as many at a time as there are runners. One failure costs no other its build.
fn build_all(
    judge: Judge<'_>,
    entrants: &[Entrant],
    runners: &mut [Runner],
) -> Result<Vec<Result<Built>>> {
    let mut all = Vec::new();
    let build = |runner: &mut Runner, entrant: &Entrant| Ok(judge.build(&entrant.entry, runner)?);
    workers::in_order(runners, entrants, build, |_, built| {
        all.push(built);
        anyhow::Ok(ControlFlow::Continue(()))
    })?;
    Ok(all)
}

impl Arguments {
    fn cases(&self, subject: &Subject, runners: &mut [Runner]) -> Result<Vec<Case>> {
        const STARTED_EARLY: usize = 16;
        runners.iter_mut().take(STARTED_EARLY).try_for_each(Runner::warm_up)?;
        let mut cases = subject.cases_to_judge(
            self.dir.as_deref(),
            self.rules.rules(),
            &mut runners[0],
            note_unused,
        )?;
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
            + &self.lab.typed()
            + &switched("--sanitize", self.sanitize)
            + &self.tools.typed();
        command_for_case(
            &self.problem,
            self.programs.first().map(PathBuf::as_path),
            &flags,
            &case.name,
        )
    }

    fn judge_alone<'a>(
        &self,
        judge: Judge<'a>,
        name: &str,
        built: Built,
        cases: &'a [Case],
        runners: &mut [Runner],
    ) -> Result<Judged<'a>> {
        let judged = steps::run_watched(judge, built, cases, runners)?;
        if judged.built.program().is_none() {
            steps::explain(name, &judged, &mut runners[0])?;
            return Ok(judged);
        }
        if let Some((case, _)) = judged.first_failure() {
            steps::explain_first_failure(
                name,
                &judged,
                &mut runners[0],
                &case.name,
                &self.again(case),
            )?;
            say("")?;
        }
        lab::print_summary(&judged)?;
        let (passed, ran) = (judged.passed(), judged.outcomes.len());
        print_totals(passed, ran - passed, cases.len() - ran)?;
        Ok(judged)
    }

    /// What standard error says of a program before it runs.
    fn note_warnings(&self, name: &str, built: &Built, is_alone: bool) {
        let name = printable(name);
        match built {
            Built::Program(program) => {
                if self.sanitize && !program.can_be_sanitized() {
                    remark(t!("sanitize-ignored", name = name));
                }
                for warning in warnings_of(program) {
                    note(if is_alone {
                        warning
                    } else {
                        t!("because", context = name, cause = warning)
                    });
                }
            }
            Built::Refused { .. } if is_alone && !self.json => {}
            Built::Refused { refusal, .. } => note(t!(
                "does-not-compile-saying",
                name = name,
                message = wording::judge::refusal(refusal)
            )),
        }
    }
}
