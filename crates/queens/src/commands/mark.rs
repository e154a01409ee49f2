//! `queens mark`.

use crate::class::gradebook::Gradebook;
use crate::class::marks::{Marker, NoScore};
use crate::class::record::{Marked, Record};
use crate::class::roster::{Roster, Student};
use crate::class::rules::MarkingRules;
use crate::commands::flags::{Jobs, RuleFlags, ToolFlags, valued};
use crate::commands::lab::LabFlags;
use crate::commands::outcome::Outcome;
use crate::commands::trust::Trust;
use crate::counting::progress::Progress;
use crate::report::cases::{breach_of, note_unused};
use crate::report::class::folder::{self, MarksFolder};
use crate::report::class::pages::Feedback;
use crate::report::class::pages::Pages;
use crate::report::class::sentences;
use crate::streams::{remark, say};
use crate::wording::{self, printable, shown};
use anyhow::{Result, anyhow, ensure};
use glob::Pattern;
use queens_diagnosis::Judge;
use queens_diagnosis::tasks::Subject;
use queens_judge::cases::Case;
use queens_judge::run::Runner;
use queens_judge::workers;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    class: PathBuf,
    #[arg(long, value_name = "DIR", required_unless_present = "dry_run")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "PATTERN", value_parser = |text: &str| pattern(text).map(|_| text.to_owned()))]
    students: Vec<String>,
    #[arg(long, value_name = "PATTERN", value_parser = pattern)]
    file: Option<Pattern>,
    #[arg(long)]
    dry_run: bool,
    #[arg(long)]
    add: bool,
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,
    #[arg(long, value_name = "DIR|ZIP")]
    dir: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    lab: LabFlags,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    tools: ToolFlags,
    #[command(flatten)]
    trust: Trust,
}

fn pattern(text: &str) -> Result<Pattern, String> {
    Pattern::new(text).map_err(|_| t!("value-pattern"))
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    // This changes nothing if the teacher has named a language.
    if let Some(language) = arguments.out.as_deref().and_then(folder::language_of) {
        wording::choose_locale(Some(&language))?;
    }
    let subject =
        arguments.lab.subject(&arguments.problem, arguments.tools.tools(), arguments.rules.hard)?;
    let gradebook =
        arguments.gradebook.as_ref().map(|path| Gradebook::read(path, arguments.column.as_deref()));
    let gradebook = gradebook.transpose()?;
    let roster = roster(arguments)?;
    match &arguments.out {
        Some(out) if !arguments.dry_run => {
            mark(arguments, &subject, &roster.students, gradebook, out)?
        }
        _ => {
            sentences::print_roster(&roster, arguments.file.as_ref())?;
            if let Some(mut gradebook) = gradebook {
                let record = Record::of(&roster.students)?;
                let mut filling = gradebook.fill(&Vec::from_iter(record.present()));
                filling.without_score.clear();
                sentences::note_filling(&filling, &gradebook);
            }
        }
    }
    Ok(Outcome::Answered)
}

fn roster(arguments: &Arguments) -> Result<Roster> {
    let Arguments { class, out, students, .. } = arguments;
    let left_out =
        out.as_ref().map(|out| folder::within_the_class(out, class)).transpose()?.flatten();
    let roster = Roster::read(class, students, left_out.as_deref())?;
    let roster = roster.map_err(|doubt| anyhow!(sentences::doubt(&doubt, class)))?;
    sentences::note_left_out(&roster);
    ensure!(!roster.students.is_empty(), t!("no-students-in", path = shown(class)));
    Ok(roster)
}

fn mark(
    arguments: &Arguments,
    subject: &Subject,
    students: &[Student],
    gradebook: Option<Gradebook>,
    out: &Path,
) -> Result<()> {
    arguments.trust.allow_class()?;
    let mut runners = arguments.jobs.runners();
    let cases = cases(arguments, subject, &mut runners[0])?;
    let rules = rules(arguments, subject, &cases)?;
    let folder = MarksFolder::claim(
        out,
        &subject.task.id,
        rules,
        &arguments.class,
        students,
        arguments.add,
    )?;
    arguments.gradebook.iter().try_for_each(|original| folder.claim_gradebook(original))?;

    let marker = Marker {
        feedback: Feedback::of,
        judge: Judge { subject, rules: arguments.rules.rules(), sanitizes: false },
        cases: &cases,
        file_pattern: arguments.file.as_ref(),
    };
    let pages = Pages::new(&subject.task.id, &cases, &[&arguments.class, out])?;
    let (judged, faults) = mark_each(&marker, students, &folder, &pages, &mut runners)?;
    let record = folder.finish(judged, &pages, gradebook)?;
    say(t!(
        "marked",
        students = record.present().count(),
        full = record.present().filter(|row| row.score() == Some(100.0)).count(),
        unscored = record.present().filter(|row| row.score().is_none()).count(),
        mean = sentences::mean(&record),
        index = shown(out.join(folder::INDEX))
    ))?;
    ensure!(faults == 0, t!("students-not-marked", count = faults));
    Ok(())
}

fn rules(arguments: &Arguments, subject: &Subject, cases: &[Case]) -> Result<MarkingRules> {
    let tools = arguments.tools.tools();
    let settings =
        [arguments.lab.typed(), arguments.rules.typed(), valued("--file", arguments.file.as_ref())];
    let paths = [
        valued("--dir", arguments.dir.as_deref().map(Path::display)),
        arguments.tools.typed(),
        valued("--generator", tools.generator),
        valued("--validator", tools.validator),
    ];
    MarkingRules::of(&settings.concat(), &paths.concat(), &subject.task, cases, tools)
}

fn cases(arguments: &Arguments, subject: &Subject, runner: &mut Runner) -> Result<Vec<Case>> {
    let cases = subject.cases_to_judge(
        arguments.dir.as_deref(),
        arguments.rules.rules(),
        runner,
        note_unused,
    )?;
    if let Some(case) = cases.iter().find(|case| case.answer.is_none() && case.snapshot.is_none()) {
        ensure!(
            subject.task.checker.is_some() && subject.task.reference.is_none(),
            t!("case-has-no-answer", case = printable(&case.name))
        );
    }
    for case in &cases {
        if let Some(breach) = breach_of(case) {
            remark(t!("because", context = printable(&case.name), cause = breach));
        }
    }
    Ok(cases)
}

/// Each page is written at once, so that only a student's row stays in memory. Also returns how
/// many were left without a score by a fault of the judge's.
fn mark_each(
    marker: &Marker<'_, Feedback>,
    students: &[Student],
    folder: &MarksFolder,
    pages: &Pages<'_>,
    runners: &mut [Runner],
) -> Result<(Vec<Marked>, usize)> {
    let progress = Progress::new(0, students.len() as u64);
    let jobs: Vec<_> = students.iter().zip(folder.seated()).enumerate().collect();
    let (mut all, mut faults) = (Vec::new(), 0);
    workers::in_order(
        runners,
        &jobs,
        |runner, &(place, (student, row))| {
            let mark = marker.mark(student, runner);
            let (page, judged) = pages.of_student(&row.name, student, &mark)?;
            folder.write_page(place, &page, &judged)?;
            progress.step();
            anyhow::Ok((judged, matches!(mark.score, Err(NoScore::Fault(_)))))
        },
        |_, marked| {
            let (judged, is_a_fault) = marked?;
            all.push(judged);
            faults += usize::from(is_a_fault);
            anyhow::Ok(ControlFlow::Continue(()))
        },
    )?;
    Ok((all, faults))
}
