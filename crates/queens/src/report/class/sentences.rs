//! The words for a roster, for a missing score and for a grade book.

use crate::class::gradebook::{Filling, Gradebook};
use crate::class::marks::{self, MOST_PROGRAMS, NoScore};
use crate::class::record::Record;
use crate::class::roster::{Doubt, Reading, Roster, Student, Unread};
use crate::streams::{remark, say, warn};
use crate::wording::{errors, printable, shown};
use anyhow::Result;
use glob::Pattern;
use queens_judge::shell;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::Path;

/// All of them.
pub fn listed(names: impl IntoIterator<Item = impl Display>) -> String {
    names.into_iter().map(printable).collect::<Vec<_>>().join(", ")
}

pub(super) fn first_of(names: &[impl Display], most: usize) -> String {
    match names.split_at_checked(most) {
        Some((first, rest)) if !rest.is_empty() => {
            t!("names-and-more", names = listed(first), more = rest.len())
        }
        _ => listed(names),
    }
}

pub fn mean(record: &Record) -> String {
    record.mean_score().map_or("-".into(), |mean| format!("{mean:.1}"))
}

pub fn doubt(doubt: &Doubt, class: &Path) -> String {
    let described = |Reading { patterns, names }: &Reading| {
        let flags: Vec<String> = patterns
            .iter()
            .map(|pattern| format!("--students {}", shell::quoted(pattern)))
            .collect();
        t!(
            "class-reading",
            flags = printable(flags.join(" ")),
            students = names.len(),
            names = first_of(names, 5)
        )
    };
    match doubt {
        Doubt::Unread(why) => unread(&shown(class), why),
        Doubt::TwoReadings([one, other]) => {
            t!(
                "class-has-two-readings",
                path = shown(class),
                one = described(one),
                other = described(other)
            )
        }
    }
}

fn unread(name: &str, why: &Unread) -> String {
    let name = printable(name);
    match why {
        Unread::UnknownArchive => t!("unread-unknown-archive", name = name),
        Unread::Damaged(cause) => t!("unread-damaged", name = name, cause = cause),
        Unread::Locked => t!("unread-locked", name = name),
        Unread::TooLarge => t!("unread-too-large", name = name),
        Unread::TooDeep => t!("unread-too-deep", name = name),
        Unread::LeadsOut => t!("unread-leads-out", name = name),
        Unread::Link => t!("unread-link", name = name),
    }
}

fn all_unread(student: &Student) -> String {
    let sentences: Vec<String> =
        student.unread.iter().map(|(name, why)| unread(name, why)).collect();
    first_of(&sentences, 3)
}

pub fn no_score(why: &NoScore, student: &Student) -> String {
    let programs: Vec<&String> = student.programs.iter().map(|(name, _)| name).collect();
    let headers = student.headers.iter().map(|(name, _)| name);
    let others: Vec<&String> =
        student.others.iter().chain(headers).chain(&student.skipped).collect();
    match why {
        NoScore::NoProgram | NoScore::NoneFits(_) if !student.unread.is_empty() => {
            all_unread(student)
        }
        NoScore::NoProgram if student.has_online_text => t!("handed-in-online-text"),
        NoScore::NoProgram if others.is_empty() => t!("handed-in-nothing"),
        NoScore::NoProgram => t!("handed-in-no-program", names = listed(others.iter().take(10))),
        NoScore::NoneFits(pattern) => {
            t!("handed-in-no-match", pattern = pattern, names = first_of(&programs, 10))
        }
        NoScore::SomeUnread { best } => {
            t!("some-work-is-unread", best = best, unread = all_unread(student))
        }
        NoScore::TooManyPrograms { best, programs } => {
            t!("too-many-programs", all = programs, judged = MOST_PROGRAMS, best = best)
        }
        NoScore::OutputUnread => t!("output-is-unread"),
        NoScore::Fault(error) => errors::of(error),
    }
}

/// For a student's page. Where there is no score, its reason has named what could not be read.
pub(super) fn not_read(student: &Student, has_score: bool) -> impl Iterator<Item = String> {
    let skipped = (!student.skipped.is_empty())
        .then(|| t!("page-skipped", names = first_of(&student.skipped, 10)));
    let unread = (has_score && !student.unread.is_empty()).then(|| all_unread(student));
    skipped.into_iter().chain(unread)
}

/// Names what is no student's, who was joined or kept apart, and what was skipped, in one line each.
pub fn note_left_out(roster: &Roster) {
    if !roster.nobodys.is_empty() {
        remark(t!("not-students", names = first_of(&roster.nobodys, 30)));
    }
    if !roster.with_tries.is_empty() {
        remark(t!("tries-are-joined", names = listed(&roster.with_tries)));
    }
    if !roster.namesakes.is_empty() {
        remark(t!("namesakes-are-apart", names = listed(&roster.namesakes)));
    }
    let skipped = roster.students.iter().flat_map(|student| &student.skipped);
    let names =
        Vec::from_iter(BTreeSet::from_iter(skipped.filter_map(|path| path.rsplit('/').next())));
    if !names.is_empty() {
        remark(t!("skipped-in-hand-ins", names = first_of(&names, 20)));
    }
}

/// A line for each student: their name, their id, and what would be judged.
pub fn print_roster(roster: &Roster, file_pattern: Option<&Pattern>) -> Result<()> {
    let label = |student: &Student| match &student.id {
        id if student.name.contains(id) => printable(&student.name),
        id => printable(format!("{} ({id})", student.name)),
    };
    let width = roster
        .students
        .iter()
        .map(|student| console::measure_text_width(&label(student)))
        .max()
        .unwrap_or(0);
    for student in &roster.students {
        let paths = student.programs.iter().map(|(path, _)| path);
        let wanted: Vec<&String> =
            paths.filter(|path| marks::is_wanted(file_pattern, path)).collect();
        let work = match file_pattern {
            _ if student.programs.is_empty() => no_score(&NoScore::NoProgram, student),
            Some(pattern) if wanted.is_empty() => {
                no_score(&NoScore::NoneFits(pattern.to_string()), student)
            }
            _ if student.unread.is_empty() => first_of(&wanted, 5),
            _ => format!("{}; {}", first_of(&wanted, 5), all_unread(student)),
        };
        say(format_args!(
            "{}  {work}",
            console::pad_str(&label(student), width, console::Alignment::Left, None)
        ))?;
    }
    say(t!("roster-printed", students = roster.students.len()))
}

/// Names everyone who is on only one side, or whose cell needs a look.
pub fn note_filling(filling: &Filling, gradebook: &Gradebook) {
    let warn_of = |names: &[String], sentence: &dyn Fn(String) -> String| {
        if !names.is_empty() {
            warn(sentence(listed(names)));
        }
    };
    warn_of(&filling.only_in_the_class, &|names| t!("gradebook-lacks", names = names));
    warn_of(&filling.only_in_the_gradebook, &|names| t!("gradebook-has-more", names = names));
    warn_of(&filling.in_doubt, &|names| t!("gradebook-in-doubt", names = names));
    warn_of(&filling.sharing_an_id, &|names| t!("gradebook-shared-id", names = names));
    warn_of(&filling.without_score, &|names| t!("gradebook-without-score", names = names));
    warn_of(&filling.over_the_maximum, &|names| t!("gradebook-over-the-maximum", names = names));
    warn_of(&filling.regraded, &|names| t!("gradebook-regraded", names = names));
    if gradebook.is_from_moodle() && !filling.regraded.is_empty() {
        remark(t!("gradebook-moodle-may-skip"));
    }
}
