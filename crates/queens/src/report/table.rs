//! A row for each program, on the screen and for a spreadsheet.

use super::cases::{megabytes, milliseconds, style};
use super::spreadsheet::as_text;
use crate::class::sheet::Sheet;
use crate::streams::say;
use crate::wording::printable;
use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str};
use queens_diagnosis::Judged;
use queens_judge::files::Output;
use queens_judge::text;
use queens_judge::verdict::Verdict;
use std::path::Path;
use std::time::Duration;

const CSV_HEADER: [&str; 7] =
    ["program", "verdict", "passed", "cases", "cpu_ms", "memory_kb", "first_failure"];

/// The verdict's place for a program that could not be judged.
pub const NOT_JUDGED: &str = "ERROR";

pub struct Row {
    pub program: String,
    /// `None` if it could not be judged.
    verdict: Option<Verdict>,
    passed: usize,
    cases: usize,
    first_failure: String,
    /// What a program of `lab` does.
    summary: Option<String>,
    /// `None` if nothing ran.
    slowest: Option<Duration>,
    memory_kb: Option<u64>,
}

impl Row {
    pub fn not_judged(program: &str, cases: usize) -> Row {
        Row {
            program: program.into(),
            verdict: None,
            passed: 0,
            cases,
            first_failure: String::new(),
            summary: None,
            slowest: None,
            memory_kb: None,
        }
    }

    pub fn of(program: &str, judged: &Judged<'_>) -> Row {
        let outcomes = &judged.outcomes;
        Row {
            program: program.into(),
            verdict: Some(judged.verdict()),
            passed: judged.passed(),
            cases: judged.cases.len(),
            first_failure: judged
                .first_failure()
                .map_or(String::new(), |(case, _)| case.name.clone()),
            summary: super::lab::summary(judged),
            slowest: outcomes.iter().map(|outcome| outcome.run.cpu).max(),
            memory_kb: outcomes.iter().filter_map(|outcome| outcome.run.memory_kb).max(),
        }
    }

    pub fn passes(&self) -> bool {
        self.verdict == Some(Verdict::Accepted)
    }

    pub fn was_judged(&self) -> bool {
        self.verdict.is_some()
    }

    fn code(&self) -> &'static str {
        self.verdict.map_or(NOT_JUDGED, Verdict::code)
    }
}

pub fn print(rows: &[Row]) -> Result<()> {
    let heading = t!("column-program");
    let names: Vec<String> = rows.iter().map(|row| printable(&row.program)).collect();
    let width =
        names.iter().chain([&heading]).map(|name| measure_text_width(name)).max().unwrap_or(0);
    let line = |[name, verdict, passed, time, memory, failure]: [&str; 6]| {
        let left =
            |text: &str, width: usize| pad_str(text, width, Alignment::Left, None).into_owned();
        let right =
            |text: &str, width: usize| pad_str(text, width, Alignment::Right, None).into_owned();
        let line = format!(
            "{}  {} {} {} {}  {failure}",
            left(name, width),
            left(verdict, 7),
            right(passed, 8),
            right(time, 11),
            right(memory, 10)
        );
        say(line.trim_end())
    };
    line([
        &heading,
        &t!("column-verdict"),
        &t!("column-passed"),
        &t!("column-slowest"),
        &t!("column-memory"),
        &t!("column-first-failure"),
    ])?;
    for (row, name) in rows.iter().zip(&names) {
        let style = style(row.passes());
        let time =
            row.slowest.map_or(String::new(), |time| format!("{:.1} ms", milliseconds(time)));
        let memory = row.slowest.map_or(String::new(), |_| megabytes(row.memory_kb));
        let passed = format!("{}/{}", row.passed, row.cases);
        line([
            name,
            &format!("{style}{:7}{style:#}", row.code()),
            &passed,
            &time,
            &memory,
            &row.summary.clone().unwrap_or_else(|| printable(&row.first_failure)),
        ])?;
    }
    say(t!(
        "programs-pass",
        passed = rows.iter().filter(|row| row.passes()).count(),
        all = rows.len()
    ))
}

/// Call it before the work. It replaces no file but one with this very header.
pub fn claim_csv(path: &Path) -> Result<Output> {
    let has_header = |old: &[u8]| text::decode(old).lines().next() == Some(&CSV_HEADER.join(","));
    Ok(Output::claim(path, has_header)?)
}

pub fn write_csv(file: &Output, rows: &[Row]) -> Result<()> {
    let cells_of = |row: &Row| {
        vec![
            as_text(&row.program),
            row.code().into(),
            row.passed.to_string(),
            row.cases.to_string(),
            row.slowest.map_or(String::new(), |time| format!("{:?}", milliseconds(time))),
            row.memory_kb.map_or(String::new(), |kilobytes| kilobytes.to_string()),
            as_text(&row.first_failure),
        ]
    };
    let rows = [CSV_HEADER.map(String::from).into()].into_iter().chain(rows.iter().map(cells_of));
    Ok(file.write(&Sheet { rows: rows.collect(), delimiter: b',' }.bytes()?)?)
}
