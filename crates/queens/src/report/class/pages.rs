//! The students' pages and the index. The templates escape every value.

use super::paths::Hidden;
use super::sentences;
use crate::class::edits::Table;
use crate::class::marks::{Mark, Standing};
use crate::class::record::{Column, Marked, Record, Row};
use crate::class::roster::Student;
use crate::report::cases::warnings_of;
use crate::report::explanation::ExplainedCause;
use crate::report::explanation::Explanation;
use crate::report::lab;
use crate::report::table::NOT_JUDGED;
use crate::wording::{self, printable};
use anyhow::Result;
use minijinja::value::Kwargs;
use minijinja::{Environment, HtmlEscape, Value, context};
use queens_diagnosis::{Diagnosis, Judged};
use queens_judge::cases::Case;
use queens_judge::patterns;
use regex_lite::NoExpand;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const TEMPLATES: [(&str, &str); 3] = [
    ("base.html", include_str!("../../../templates/base.html")),
    ("index.html", include_str!("../../../templates/index.html")),
    ("student.html", include_str!("../../../templates/student.html")),
];

pub(super) const STUDENTS_FOLDER: &str = "students";
const MOST_SOURCE_LINES: usize = 5000;

patterns! {
    SCORE = r#"<strong id="score">[^<]*"#;
}

pub(super) fn is_ours(old: &[u8]) -> bool {
    String::from_utf8_lossy(&old[..old.len().min(500)])
        .contains(r#"<meta name="generator" content="queens mark">"#)
}

/// What a student's page says of their program.
#[derive(Default)]
pub struct Feedback {
    /// Why it fails, if it does.
    explanation: Option<Explanation>,
    warnings: Vec<String>,
    /// What a right program of `lab` prints.
    summary: Option<String>,
}

impl Feedback {
    pub fn of(judged: &Judged<'_>, diagnosis: Option<&Diagnosis<'_>>) -> Feedback {
        let mut warnings = judged.built.program().map_or(Vec::new(), warnings_of);
        warnings.extend(lab::warning(judged));
        Feedback {
            explanation: diagnosis.map(Explanation::of),
            warnings,
            summary: lab::summary(judged),
        }
    }
}

pub(super) fn code_of(standing: Standing) -> &'static str {
    match standing {
        Standing::Judged(verdict) => verdict.code(),
        Standing::NothingToJudge => "NONE",
        Standing::NotJudged => NOT_JUDGED,
    }
}

pub struct Pages<'a> {
    templates: Environment<'static>,
    problem: String,
    cases: &'a [Case],
    hidden: Hidden,
}

impl<'a> Pages<'a> {
    /// No page shows the path of one of `folders`, nor any other of this machine's.
    pub fn new(problem: &str, cases: &'a [Case], folders: &[&Path]) -> Result<Pages<'a>> {
        let mut templates = Environment::new();
        templates.set_undefined_behavior(minijinja::UndefinedBehavior::Strict);
        TEMPLATES
            .into_iter()
            .try_for_each(|(name, source)| templates.add_template(name, source))?;
        templates.add_global("locale", wording::locale());
        templates.add_function(
            "t",
            |id: &str, values: Kwargs| -> Result<String, minijinja::Error> {
                let named = values.args().map(|name| {
                    let value: Value = values.get(name)?;
                    Ok((
                        name,
                        value.as_usize().map_or_else(|| value.to_string().into(), Into::into),
                    ))
                });
                Ok(wording::message(id, &named.collect::<Result<Vec<_>, minijinja::Error>>()?))
            },
        );
        // In a style sheet, any character can be written by its number.
        templates.add_filter("css_text", |text: &str| {
            Value::from_safe_string(
                text.chars().map(|c| format!("\\{:06x}", u32::from(c))).collect(),
            )
        });
        Ok(Pages { templates, problem: printable(problem), cases, hidden: Hidden::with(folders) })
    }

    /// A student's page, which holds nothing of any other student, and what is kept for the index.
    pub fn of_student(
        &self,
        name: &str,
        student: &Student,
        mark: &Mark<Feedback>,
    ) -> Result<(String, Marked)> {
        let reason = mark.score.as_ref().err().map(|why| sentences::no_score(why, student));
        let reason = reason.map(|reason| self.hidden.hide_in(&reason));
        let causes: &[ExplainedCause] =
            mark.feedback.explanation.as_ref().map_or(&[], |explanation| &explanation.causes);
        let verdicts = || self.cases.iter().zip(&mark.verdicts);
        let failed =
            verdicts().filter(|(_, (_, passes))| !passes).map(|(case, _)| case.name.clone());
        let judged = Marked {
            score: mark.score.as_ref().ok().copied(),
            verdict: code_of(mark.verdict).into(),
            file: mark.source.as_ref().map_or(String::new(), |source| source.name.clone()),
            causes: causes.iter().map(|cause| (cause.id.into(), cause.name.clone())).collect(),
            note: reason
                .as_deref()
                .or(mark.feedback.summary.as_deref())
                .unwrap_or_default()
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
            failed: (!mark.verdicts.is_empty()).then(|| failed.collect()),
        };
        let mut notes: Vec<String> =
            mark.feedback.warnings.iter().map(|warning| self.hidden.hide_in(warning)).collect();
        notes.extend(
            mark.feedback.summary.iter().map(|summary| t!("lab-it-prints", summary = summary)),
        );
        notes.extend(sentences::not_read(student, mark.score.is_ok()));
        let mut explanation = serde_json::to_value(&mark.feedback.explanation)?;
        self.hide_paths(&mut explanation);
        let source = mark.source.as_ref().map_or("", |source| &source.text.written);
        let listed = verdicts().map(|(case, (verdict, passes))| context! { case => printable(&case.name), verdict => verdict.code(), passes });
        let page = self.templates.get_template("student.html")?.render(context! {
            title => format!("{}: {}", printable(name), self.problem),
            score => score_sentence(&judged, None),
            verdict => code_of(mark.verdict),
            file => printable(&judged.file),
            verdicts => listed.collect::<Vec<_>>(),
            key => BTreeSet::from_iter(mark.verdicts.iter().map(|(verdict, _)| verdict.code())),
            explanation,
            reason,
            notes,
            source => lines_of(source),
        })?;
        Ok((page, judged))
    }

    fn hide_paths(&self, shown: &mut serde_json::Value) {
        match shown {
            serde_json::Value::String(text) if text.contains(['/', '\\']) => {
                *text = self.hidden.hide_in(text)
            }
            serde_json::Value::Array(all) => all.iter_mut().for_each(|one| self.hide_paths(one)),
            serde_json::Value::Object(all) => all.values_mut().for_each(|one| self.hide_paths(one)),
            _ => {}
        }
    }

    pub(super) fn index(&self, record: &Record, table: &Table) -> Result<String> {
        let teachers_cells = |cells: &[String]| -> Vec<String> {
            table
                .teachers_columns()
                .map(|place| cells.get(place).map(printable).unwrap_or_default())
                .collect()
        };
        let row_of = |row: &Row| {
            let names: Vec<&str> = row.judged.causes.iter().map(|(_, name)| &**name).collect();
            let causes = if row.edits.contains_key(&Column::Causes) {
                row.cell(Column::Causes)
            } else {
                names.join("; ")
            };
            context! {
                link => (!row.is_gone()).then(|| format!("{STUDENTS_FOLDER}/{}", row.page)),
                name => printable(row.cell(Column::Student)),
                score => row.cell(Column::Score),
                is_edited => row.edits.contains_key(&Column::Score),
                judged_score => row.judged.score,
                verdict => row.cell(Column::Verdict),
                file => printable(row.cell(Column::File)),
                causes,
                note => row.cell(Column::Note),
                teachers => teachers_cells(&row.cells),
            }
        };
        let is_unexplained = |row: &&Row| {
            row.judged.score.is_some_and(|score| score < 100) && row.judged.causes.is_empty()
        };
        Ok(self.templates.get_template("index.html")?.render(context! {
            title => t!("page-marks-title", problem = self.problem),
            rows => record.rows.iter().map(row_of).collect::<Vec<_>>(),
            teachers_headings => teachers_cells(table.headings()),
            students => record.present().count(),
            unscored => record.present().filter(|row| row.score().is_none()).count(),
            mean => sentences::mean(record),
            key => BTreeSet::from_iter(record.rows.iter().map(|row| &row.judged.verdict)),
            causes => commonest_causes(record),
            unexplained => record.present().filter(is_unexplained).count(),
            cases => self.failures_by_case(record),
        })?)
    }

    /// Among the programs that ran.
    fn failures_by_case(&self, record: &Record) -> Vec<Value> {
        let runs: Vec<&Vec<String>> =
            record.present().filter_map(|row| row.judged.failed.as_ref()).collect();
        let of_case = |case: &Case| {
            let failed = runs.iter().filter(|failed| failed.contains(&case.name)).count();
            context! { name => printable(&case.name), failed, ran => runs.len() }
        };
        self.cases.iter().map(of_case).collect()
    }
}

/// No line is cut, however long it is.
fn lines_of(source: &str) -> Vec<String> {
    let shown = |line: &str| line.split('\t').map(printable).collect::<Vec<_>>().join("\t");
    let mut lines: Vec<String> = source.lines().take(MOST_SOURCE_LINES).map(shown).collect();
    let more = source.lines().count() - lines.len();
    if more > 0 {
        lines.push(t!("more-lines", lines = more));
    }
    lines
}

fn score_sentence(judged: &Marked, typed: Option<String>) -> String {
    match (typed, judged.score) {
        (Some(score), _) if !score.is_empty() => t!("page-score-by-teacher", score = score),
        (None, Some(score)) => t!("page-score-of", score = score),
        _ => t!("page-no-score"),
    }
}

/// A student's page with the score that counts now, which may be the teacher's.
pub(super) fn with_score(page: &str, row: &Row) -> String {
    let typed = row.edits.contains_key(&Column::Score).then(|| row.cell(Column::Score));
    let element =
        format!(r#"<strong id="score">{}"#, HtmlEscape(&score_sentence(&row.judged, typed)));
    SCORE.replace(page, NoExpand(&element)).into()
}

fn commonest_causes(record: &Record) -> Vec<Value> {
    let mut students: BTreeMap<&str, (&str, usize)> = BTreeMap::new();
    for (id, name) in record.present().flat_map(|row| &row.judged.causes) {
        students.entry(id).or_insert((name, 0)).1 += 1;
    }
    let mut causes = Vec::from_iter(students);
    causes.sort_by_key(|&(_, (_, students))| std::cmp::Reverse(students));
    causes.into_iter().map(|(id, (name, students))| context! { id, name, students }).collect()
}
