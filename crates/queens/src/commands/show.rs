//! `queens show` and `queens problems`.

use crate::commands::outcome::Outcome;
use crate::streams::say;
use crate::teaching::statement;
use anyhow::Result;
use queens_diagnosis::lab;

pub fn problem(name: &str) -> Result<Outcome> {
    if lab::is_named(name) {
        return say(statement::of_lab()).map(|()| Outcome::Answered);
    }
    say(statement::as_text(queens_problems::problem(name)?)?)?;
    Ok(Outcome::Answered)
}

pub fn problems() -> Result<Outcome> {
    let problems = queens_problems::problems();
    let width = problems.iter().map(|problem| problem.id().len()).max().unwrap_or(0);
    for problem in problems {
        say(format_args!("{:width$}  {}", problem.id(), statement::title(problem)))?;
    }
    say(format_args!("{:width$}  {}", lab::ID, t!("lab-title")))?;
    Ok(Outcome::Answered)
}
