//! A row for each program, on the screen and for a spreadsheet.

use super::report::{megabytes, milliseconds, printable, say, style};
use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str};
use queens_judge::cases::Case;
use queens_judge::files;
use queens_judge::trial::Outcome;
use std::path::Path;
use std::time::Duration;

#[derive(Default)]
pub struct Row {
    pub program: String,
    pub passed: usize,
    pub cases: usize,
    /// The verdict and name of the first case that failed; no name if nothing ran.
    pub failure: Option<(&'static str, String)>,
    slowest: Duration,
    memory_kb: Option<u64>,
}

impl Row {
    pub fn new(program: String, cases: usize) -> Row {
        Row { program, cases, ..Row::default() }
    }

    pub fn add(&mut self, case: &Case, outcome: &Outcome) {
        self.passed += usize::from(outcome.passes);
        if !outcome.passes {
            self.failure
                .get_or_insert_with(|| (outcome.judgement.verdict.code(), case.name.clone()));
        }
        self.slowest = self.slowest.max(outcome.run.cpu);
        self.memory_kb = self.memory_kb.max(outcome.run.memory_kb);
    }

    fn verdict(&self) -> (&str, &str) {
        self.failure.as_ref().map_or(("AC", ""), |(verdict, case)| (verdict, case))
    }

    fn ran(&self) -> bool {
        self.failure.as_ref().is_none_or(|(_, case)| !case.is_empty())
    }
}

pub fn print(rows: &[Row]) -> Result<()> {
    let names: Vec<String> = rows.iter().map(|row| printable(&row.program)).collect();
    let width = names.iter().map(|name| measure_text_width(name)).fold("program".len(), usize::max);
    say(format_args!(
        "{:width$}  verdict   passed     slowest     memory  first failure",
        "program"
    ))?;
    for (row, name) in rows.iter().zip(&names) {
        let (name, style) =
            (pad_str(name, width, Alignment::Left, None), style(row.failure.is_none()));
        let ((verdict, case), passed) = (row.verdict(), format!("{}/{}", row.passed, row.cases));
        let [time, memory] =
            [format!("{:.1} ms", milliseconds(row.slowest)), megabytes(row.memory_kb)]
                .map(|used| if row.ran() { used } else { String::new() });
        let line = format!(
            "{name}  {style}{verdict:7}{style:#} {passed:>8} {time:>11} {memory:>10}  {}",
            printable(case)
        );
        say(line.trim_end())?;
    }
    let passed = rows.iter().filter(|row| row.failure.is_none()).count();
    say(format_args!("{passed} of {} programs pass", rows.len()))
}

/// The byte-order mark is what makes Excel read Chinese names as UTF-8.
pub fn write_csv(path: &Path, rows: &[Row]) -> Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    writer.write_record([
        "program",
        "verdict",
        "passed",
        "cases",
        "cpu_ms",
        "memory_kb",
        "first_failure",
    ])?;
    for row in rows {
        let ((verdict, case), cpu_ms) =
            (row.verdict(), row.ran().then(|| milliseconds(row.slowest)));
        writer.serialize((
            as_text(&row.program),
            verdict,
            row.passed,
            row.cases,
            cpu_ms,
            row.memory_kb,
            as_text(case),
        ))?;
    }
    files::write(path, &writer.into_inner()?)
}

/// Puts an apostrophe before a name that a spreadsheet could take for a formula, a number, a date
/// or a truth value. Some split cells at a semicolon, so what follows one is guarded too.
fn as_text(name: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part.trim_start().starts_with(['=', '+', '-', '@', '"']);
        let is_file = Path::new(part)
            .extension()
            .is_some_and(|end| end.to_string_lossy().starts_with(char::is_alphabetic));
        let is_value =
            part.trim_start().starts_with(|c: char| c.is_ascii_digit() || ".($".contains(c))
                || ["true", "false"].contains(&&*part.to_lowercase());
        format!("{}{part}", if is_formula || is_value && !is_file { "'" } else { "" })
    };
    printable(name).split(';').map(guard).collect::<Vec<_>>().join(";")
}
