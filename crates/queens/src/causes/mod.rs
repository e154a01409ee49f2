//! Why a program is wrong. A wrong cause is worse than none, so each needs its own evidence.
//!
//! ```text
//! build.rs     the source shows the mistake, and the compiler complains of that very thing
//! run.rs       the runs show it, or a small experiment does; prompt.rs is for text in the output
//! answers.rs   a model of the mistake, from models/, gives the program's very answers
//! facts.rs     with no cause: what is wrong with the boards that it printed
//! ```

mod answers;
mod build;
mod cause;
mod drawing;
mod evidence;
pub mod facts;
mod listing;
mod models;
mod prompt;
mod run;

pub use build::{foreign_name_in, of_build};
pub use cause::{Cause, Kind};
pub use evidence::Evidence;
pub use run::line_named_in;

use anyhow::Result;
use queens_judge::run::Runner;

/// The causes of a program's failures; none if it has not failed. It may run the program a few more
/// times, for about a third of a second in all.
pub fn of_runs(evidence: &Evidence<'_>, runner: &mut Runner) -> Result<Vec<Cause>> {
    if evidence.failures().next().is_none() {
        return Ok(Vec::new());
    }
    if let Some(cause) = run::find(evidence, runner)? {
        return Ok(vec![cause]);
    }
    let answers = evidence.answers()?;
    // A prompt hides the answers, which may have a mistake of their own.
    let prompt = prompt::find(evidence, &answers);
    let extra_text = prompt.as_ref().map_or(&[][..], |prompt| &prompt.pieces);
    let mistake = match evidence.problem {
        Some(problem) => answers::find(problem, evidence, answers, extra_text, runner)?,
        None => None,
    };
    let mut causes: Vec<Cause> =
        prompt.map(|prompt| prompt.cause).into_iter().chain(mistake).collect();
    if causes.iter().all(|cause| !cause.is_certain())
        && let Some(cause) = run::missing_return_in_c(evidence)
    {
        causes = vec![cause];
    }
    Ok(causes)
}
