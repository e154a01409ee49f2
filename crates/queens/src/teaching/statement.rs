//! A problem's statement, in our own words. Its parts are the messages `problem-ID-PART`.

use crate::wording::judge::first_lines;
use crate::wording::lab::EXAMPLE;
use crate::wording::message;
use anyhow::Result;
use queens_diagnosis::lab::{self, Exercise, SIZES};
use queens_diagnosis::tasks::task_of;
use queens_judge::task::Task;
use queens_problems::internal::{Call, Spacing};
use queens_problems::{Problem, Scanner};

#[cfg(test)]
pub const PARTS: [&str; 4] = ["title", "task", "input", "output"];

const SAMPLE_LINES: usize = 20;

pub fn id_of(problem: &Problem, part: &str) -> String {
    format!("problem-{}-{part}", problem.id())
}

pub fn title(problem: &Problem) -> String {
    message(&id_of(problem, "title"), &[])
}

pub fn input(problem: &Problem) -> String {
    message(&id_of(problem, "input"), &[])
}

/// Where it is set.
pub fn judge(problem: &Problem) -> String {
    t!("judge-name", problem = problem.id(), name = problem.definition.judge)
}

/// The inputs of the statement's samples, which are its first cases.
pub fn samples(problem: &Problem) -> Vec<String> {
    let cases = (problem.definition.cases)().into_iter();
    cases.filter(|(name, _)| name.starts_with("sample")).map(|(_, input)| input).collect()
}

fn limits_of(task: &Task) -> String {
    t!(
        "show-limits-text",
        seconds = task.time.native.as_secs(),
        megabytes = task.memory_mb,
        java = task.time.java.as_secs(),
        script = task.time.script.as_secs(),
    )
}

/// As its own judge sets them.
fn limits(problem: &'static Problem) -> String {
    let mut limits = limits_of(&task_of(problem, false));
    if problem.definition.seconds.is_none() || problem.definition.megabytes.is_none() {
        limits += &format!("\n{}", t!("show-limits-unconfirmed"));
    }
    limits
}

/// Each heading with its text.
fn sections(problem: &Problem, limits: String) -> Result<Vec<(String, String)>> {
    let part = |part: &str| message(&id_of(problem, part), &[]);
    let spacing = match problem.definition.site.spacing {
        Spacing::Words => t!("spacing-words"),
        Spacing::Lines => t!("spacing-lines"),
        Spacing::Exact => t!("spacing-exact"),
    };
    let output = match problem.definition.call {
        Call::Function(_) | Call::Arguments { .. } => part("output"),
        Call::Streams => format!("{}\n{spacing}", part("output")),
    };
    let mut sections = vec![
        (t!("show-task"), part("task")),
        (t!("show-input"), part("input")),
        (t!("show-output"), output),
        (t!("show-limits"), limits),
    ];
    for sample in samples(problem).into_iter().take(2) {
        let mut answer = Vec::new();
        problem.solve(&mut Scanner::new(sample.as_bytes()), &mut answer)?;
        if !sample.is_empty() {
            sections.push((t!("show-sample-input"), first_lines(&sample, SAMPLE_LINES)));
        }
        sections.push((
            t!("show-sample-output"),
            first_lines(&String::from_utf8_lossy(&answer), SAMPLE_LINES),
        ));
    }
    Ok(sections)
}

/// With its own judge's limits.
pub fn as_text(problem: &'static Problem) -> Result<String> {
    with_limits(problem, limits(problem))
}

pub fn with_limits(problem: &Problem, limits: String) -> Result<String> {
    let heading =
        t!("show-heading", id = problem.id(), title = title(problem), judge = judge(problem));
    Ok(page(heading, problem.definition.address, &sections(problem, limits)?))
}

pub fn of_lab() -> String {
    let sections = [
        (t!("show-task"), t!("lab-task")),
        (t!("show-input"), t!("lab-input", least = SIZES.start(), most = SIZES.end())),
        (t!("show-output"), t!("lab-output")),
        (t!("show-limits"), limits_of(&Exercise::default().task())),
        (t!("show-sample-input"), SIZES.start().to_string()),
        (t!("show-sample-output"), EXAMPLE.into()),
    ];
    page(t!("lab-heading", id = lab::ID, title = t!("lab-title")), None, &sections)
}

/// Samples are not indented, so that they can be copied.
fn page(heading: String, address: Option<&str>, sections: &[(String, String)]) -> String {
    let bold = anstyle::Style::new().bold();
    let mut page = format!("{bold}{heading}{bold:#}");
    page.extend(address.map(|address| format!("\n{address}")));
    for (heading, body) in sections {
        page += &format!("\n\n{bold}{heading}{bold:#}\n{body}");
    }
    page
}
