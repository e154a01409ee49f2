//! A function that reaches its end without the value that it owes.

use super::failure::Failure;
use super::mending::{Refused, Workshop};
use crate::causes::cause::{Cause, FoundCause};
use crate::error::Result;
use queens_judge::language::MissingReturn;
use queens_judge::regex;
use queens_judge::run::Runner;
use queens_judge::verdict::{Judgement, SourceLine};

/// Java, Go and Rust refuse such a function, and so does C where warnings are errors. That is no
/// suspicion but the failure itself, if it is the first error.
pub(super) fn of_build(refused: &Refused<'_>, _: &mut Runner) -> Result<Option<FoundCause>> {
    let complaint =
        regex!(r"^(missing return|control reaches end|non-void function does not return)");
    let error = refused.refusal.first_error().filter(|error| {
        complaint.is_match(&error.text) || error.details.contains("implicitly returns `()`")
    });
    Ok(error.and_then(|error| error.place.clone()).map(|line| Cause::MissingReturn.at(Some(line))))
}

/// Compilers also warn of ends that are never reached. So the sanitizers must see it happen, or else
/// a `return` at that end must mend the program. Only a warning makes it cost a build.
pub(super) fn of_run(failure: &Failure<'_>, runner: &mut Runner) -> Result<Option<FoundCause>> {
    const MOST_TRIED: usize = 2;
    let warned = regex!(r"^(control reaches end|no return statement|non-void function does not)");
    let warnings = failure.evidence.trial.program.compiler_warnings().into_iter();
    let ends: Vec<SourceLine> = (warnings.filter(|warning| warned.is_match(&warning.text)))
        .filter_map(|warning| warning.place)
        .collect();
    let Some(workshop) = failure.workshop().filter(|_| !ends.is_empty()) else { return Ok(None) };
    // MinGW has no sanitizers.
    if workshop.source.language.missing_return == MissingReturn::Undefined && !cfg!(windows) {
        let finding = match &failure.outcome.judgement {
            Judgement::Sanitized(finding) => Some(finding.clone()),
            _ => failure.evidence.sanitizer_finding(runner, failure.case, failure.verdict())?,
        };
        let seen = finding.filter(|finding| finding.text.contains("value-returning function"));
        return Ok(seen.map(|seen| Cause::MissingReturn.at(seen.place.or(ends.first().cloned()))));
    }
    for end in ends.into_iter().take(MOST_TRIED) {
        for value in [1, 0] {
            if is_mended_by_returning(value, &end, failure, workshop, runner)? {
                return Ok(Some(Cause::MissingReturn.at(Some(end))));
            }
        }
    }
    Ok(None)
}

/// Whether its first few failed cases then pass.
fn is_mended_by_returning(
    value: u8,
    end: &SourceLine,
    failure: &Failure<'_>,
    workshop: Workshop<'_>,
    runner: &mut Runner,
) -> Result<bool> {
    const CASES: usize = 3;
    let text = &workshop.source.text;
    let line_end: usize = text.code.split_inclusive('\n').take(end.number).map(str::len).sum();
    let Some(brace) = text.code[..line_end].rfind('}') else { return Ok(false) };
    let (before, after) = text.written.split_at(brace);
    let Ok(mended) = workshop.build(format!("{before} return {value}; {after}"), runner)? else {
        return Ok(false);
    };
    let mut failures: Vec<_> = failure.evidence.failures().map(|(case, _)| case).collect();
    failures.sort_by_key(|case| case.size());
    for case in failures.into_iter().take(CASES) {
        if !failure.trial_of(&mended).run(runner, case)?.passes {
            return Ok(false);
        }
    }
    Ok(true)
}
