//! What was understood of a program of `lab`.

use crate::streams::{note, say};
use crate::wording::lab;
use anyhow::Result;
use queens_diagnosis::Judged;
use queens_judge::verdict::Verdict;

/// Such as "all 92 solutions of n = 8, as grids". `None` unless it passes, and the problem is `lab`.
pub fn summary(judged: &Judged<'_>) -> Option<String> {
    let understood =
        judged.understood.as_ref().filter(|_| judged.verdict() == Verdict::Accepted)?;
    Some(lab::answer(understood.answers.last()?, understood.fixed_size.is_some()))
}

pub fn warning(judged: &Judged<'_>) -> Option<String> {
    let size = judged.understood.as_ref()?.fixed_size?;
    Some(t!("warning", text = t!("lab-size-is-fixed", size = size)))
}

pub fn print_summary(judged: &Judged<'_>) -> Result<()> {
    warning(judged).into_iter().for_each(note);
    summary(judged).map_or(Ok(()), |summary| say(t!("lab-it-prints", summary = summary)))
}
