//! A problem package in the Kattis format's `legacy` version, which DOMjudge and Kattis import.

mod validator;

use crate::teaching::statement;
use crate::teaching::submissions::{Lang, Style};
use crate::wording::in_english;
use anyhow::{Result, ensure};
use queens_diagnosis::tasks::task_of;
use queens_judge::files::digest;
use queens_problems::internal::{Call, Spacing};
use queens_problems::{Problem, Scanner};

const OUTPUT_VALIDATOR: &str = include_str!("../../../templates/validate_output.py");

/// What DOMjudge takes from the memory limit for the JVM and its stack. If that leaves no heap, it
/// switches Java off for the whole server.
const KEPT_FROM_JAVA_MB: u32 = 128;

/// Each with its path, with `/` between the parts.
pub type Files = Vec<(String, Vec<u8>)>;

/// Such judges give a program standard input, and nothing else.
pub fn packable(problem: &'static Problem) -> Result<&'static Problem> {
    ensure!(
        matches!(problem.definition.call, Call::Streams),
        t!("package-needs-streams", id = problem.id())
    );
    Ok(problem)
}

/// `cases` are inputs with their answers. Those that are no samples become the secret ones.
pub fn kattis(problem: &'static Problem, cases: &[(Vec<u8>, Vec<u8>)]) -> Result<Files> {
    let task = task_of(problem, false);
    let seconds = task.time.native.as_secs();
    let megabytes = task.memory_mb + KEPT_FROM_JAVA_MB;
    let limits =
        t!("package-limits", seconds = seconds, megabytes = megabytes, heap = task.memory_mb);
    let text = statement::with_limits(problem, limits)?;
    let mut files: Files = vec![
        ("problem.yaml".into(), metadata(problem, megabytes).into()),
        // DOMjudge reads these two. This version of the format has no place for a time limit: Kattis
        // works one out from the accepted answers, so the statement that it reads names none.
        ("domjudge-problem.ini".into(), format!("timelimit='{seconds}'\n").into()),
        ("problem.txt".into(), anstream::adapter::strip_str(&text).to_string().into()),
        ("problem_statement/problem.en.tex".into(), latex(problem).into()),
        (
            "input_validators/validate.py".into(),
            validator::of(problem.definition.layout.parts).into(),
        ),
    ];
    if problem.definition.check.is_some() {
        files.push(("output_validators/validate/validate.py".into(), OUTPUT_VALIDATOR.into()));
    }
    files.extend(submissions(problem));
    let samples = statement::samples(problem);
    for (sample, number) in samples.iter().zip(1..) {
        let mut answer = Vec::new();
        problem.solve(&mut Scanner::new(sample.as_bytes()), &mut answer)?;
        files.push((format!("data/sample/{number}.in"), sample.clone().into()));
        files.push((format!("data/sample/{number}.ans"), answer));
    }
    let mut secret: Vec<_> = cases
        .iter()
        .filter(|(input, _)| samples.iter().all(|sample| sample.as_bytes() != input))
        .collect();
    if secret.is_empty() {
        secret.extend(cases);
    }
    // Cases run in the order of their names.
    let digits = secret.len().to_string().len();
    for ((input, answer), number) in secret.into_iter().zip(1..) {
        files.push((format!("data/secret/{number:0digits$}.in"), input.clone()));
        files.push((format!("data/secret/{number:0digits$}.ans"), answer.clone()));
    }
    Ok(files)
}

/// Each in the folder of the verdict that it should get. DOMjudge has Rust switched off by default.
fn submissions(problem: &Problem) -> impl Iterator<Item = (String, Vec<u8>)> {
    let verdicts = [
        ("accepted", Style::Fast),
        ("wrong_answer", Style::Wrong),
        ("time_limit_exceeded", Style::Slow),
    ];
    verdicts.into_iter().flat_map(move |(verdict, style)| {
        [Lang::Cpp, Lang::Java, Lang::Python].into_iter().filter_map(move |lang| {
            let source = lang.answer(problem, style)?.in_english();
            Some((format!("submissions/{verdict}/{}", lang.file_name()), source.into()))
        })
    })
}

fn part(problem: &Problem, part: &str) -> String {
    in_english(&statement::id_of(problem, part))
}

fn metadata(problem: &Problem, memory_mb: u32) -> String {
    // A string of JSON is one of YAML too.
    let name = serde_json::Value::from(part(problem, "title"));
    let hex = digest(problem.id().as_bytes(), 32);
    let uuid =
        format!("{}-{}-8{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..]);
    let validation = match problem.definition.site.spacing {
        _ if problem.definition.check.is_some() => "validation: custom",
        Spacing::Exact => "validator_flags: case_sensitive space_change_sensitive",
        Spacing::Lines | Spacing::Words => "validator_flags: case_sensitive",
    };
    let rights = "license: permission\nrights_owner: The queens contributors";
    format!("name: {name}\nuuid: {uuid}\n{rights}\n{validation}\nlimits:\n  memory: {memory_mb}\n")
}

fn latex(problem: &Problem) -> String {
    let [title, task, input, output] =
        ["title", "task", "input", "output"].map(|name| as_latex(&part(problem, name)));
    format!(
        "\\problemname{{{title}}}\n\n{task}\n\n\\section*{{Input}}\n\n{input}\n\n\\section*{{Output}}\n\n{output}\n"
    )
}

/// What stands in backquotes is set as code.
fn as_latex(text: &str) -> String {
    let escape = |character: char| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        _ => character.into(),
    };
    let pieces = text.split('`').enumerate().map(|(place, piece)| {
        let piece: String = piece.chars().map(escape).collect();
        if place % 2 == 1 { format!("\\texttt{{{}}}", piece.replace(' ', "\\ ")) } else { piece }
    });
    pieces.collect()
}
