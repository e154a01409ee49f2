//! A JSON object on a line for each case.

use super::cases::{breach_of, milliseconds};
use crate::streams::{remark, say};
use crate::wording::printable;
use anyhow::Result;
use queens_diagnosis::Judged;
use queens_diagnosis::causes::FoundCause;
use queens_judge::cases::Case;
use queens_judge::trial::Outcome;
use queens_judge::verdict::Verdict;
use serde_json::json;

/// A program that does not compile gets one object, with no case. Each failure lists all `causes`.
pub fn print(program: &str, judged: &Judged<'_>, causes: &[FoundCause]) -> Result<()> {
    let problem = &judged.judge.subject.task.id;
    let ids: Vec<&str> = causes.iter().map(|found| found.cause.id()).collect();
    let summary = super::lab::summary(judged);
    let print_object = |case: Option<&Case>, outcome: Option<&Outcome>| {
        let run = outcome.map(|outcome| &outcome.run);
        let mut object = json!({
            "program": program,
            "problem": problem,
            "case": case.map(|case| &case.name),
            "verdict": outcome.map_or(Verdict::CompileError, |outcome| outcome.judgement.verdict()).code(),
            "cpu_ms": run.map(|run| milliseconds(run.cpu)),
            "wall_ms": run.map(|run| milliseconds(run.wall)),
            "memory_kb": run.and_then(|run| run.memory_kb),
            "causes": if outcome.is_some_and(|outcome| outcome.passes) { &[] } else { &ids[..] },
        });
        if judged.judge.subject.exercise.is_some() {
            object["summary"] = json!(summary);
        }
        say(object)
    };
    if judged.built.program().is_none() {
        return print_object(None, None);
    }
    for (case, outcome) in judged.each() {
        if let Some(breach) = breach_of(case) {
            remark(format!("{} {breach}", printable(format_args!("{problem}/{}", case.name))));
        }
        print_object(Some(case), Some(outcome))?;
    }
    Ok(())
}
