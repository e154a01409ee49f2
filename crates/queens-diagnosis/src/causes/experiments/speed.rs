//! Whether a program that runs out of time is slow or never ends. The cases that it does end tell.

use crate::causes::cause::{Cause, Technique};
use crate::causes::inquiry::Inquiry;
use crate::error::Result;
use queens_judge::cases::Case;
use queens_judge::trial::Outcome;
use queens_judge::verdict::{Judgement, Verdict};
use queens_problems::internal::Notation;
use std::collections::BTreeSet;
use std::time::Duration;

/// Even a search that tries every placement grows by less than this from one size to the next.
const MOST_GROWTH: f64 = 20.0;

/// Two runs of one case may differ by this factor.
const NOISE: f64 = 3.0;

/// On a board of this size, every search that ends at all does so at once.
const TINY: usize = 5;

/// Why a program ran out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeOut {
    /// It does not end even on a tiny board, of this size.
    NeverEnds { size: usize },
    /// It ends on no case, but none is so small that this rules out a very slow search.
    NoCaseEnds,
    /// It ends at once on another case that is about as large, or larger.
    StuckOnThisCase,
    /// It ends on smaller cases, in times that could grow to the limit.
    Slow,
}

pub(in crate::causes) enum Speed {
    RightButSlow(Cause),
    Unexplained(TimeOut),
}

struct Timing {
    size: usize,
    input_bytes: usize,
    seconds: f64,
}

impl Timing {
    fn of(case: &Case, outcome: &Outcome) -> Result<Timing> {
        let input_bytes = case.input.read()?.len();
        Ok(Timing { size: case.size(), input_bytes, seconds: outcome.run.cpu.as_secs_f64() })
    }

    /// Whether a search that takes this long could take `other`'s time on `other`'s input.
    fn could_grow_to(&self, other: &Timing) -> bool {
        let by_size = MOST_GROWTH.powf(other.size.saturating_sub(self.size) as f64);
        let by_length = (other.input_bytes as f64 / self.input_bytes.max(1) as f64).max(1.0);
        NOISE * self.seconds.max(0.001) * by_size * by_length >= other.seconds
    }
}

fn is_time_out(outcome: &Outcome) -> bool {
    matches!(outcome.judgement, Judgement::TooSlow { .. })
}

/// `None` if no case ran out of time.
pub(in crate::causes) fn find(inquiry: &mut Inquiry<'_>) -> Result<Option<Speed>> {
    let evidence = inquiry.evidence;
    let (mut ended, mut timed_out) = (Vec::new(), Vec::new());
    for (case, outcome) in &evidence.judged {
        if is_time_out(outcome) {
            timed_out.push(Timing::of(case, outcome)?);
        } else if outcome.passes || outcome.judgement.verdict() == Verdict::WrongAnswer {
            ended.push(Timing::of(case, outcome)?);
        }
    }
    timed_out.sort_by_key(|timing| (timing.size, timing.input_bytes));
    let (Some(smallest), Some(largest)) = (timed_out.first(), timed_out.last()) else {
        return Ok(None);
    };
    let mut endless_size = smallest.size;
    if ended.iter().all(|timing| timing.size == 0) {
        endless_size = try_smaller_sizes(inquiry, smallest.size, &mut ended)?;
    }
    ended.sort_by(|one, other| {
        one.size.cmp(&other.size).then(one.seconds.total_cmp(&other.seconds))
    });
    // A problem of one's own has no sizes, so nothing says which of its cases is the harder.
    let has_sizes = smallest.size > 0;
    let why = match ended.last().filter(|hardest| hardest.size > 0 || !has_sizes) {
        None if (1..=TINY).contains(&endless_size) => TimeOut::NeverEnds { size: endless_size },
        None => TimeOut::NoCaseEnds,
        Some(hardest) if has_sizes && !hardest.could_grow_to(smallest) => TimeOut::StuckOnThisCase,
        Some(_) => TimeOut::Slow,
    };
    let is_otherwise_right = evidence.failures().all(|(_, outcome)| is_time_out(outcome))
        && inquiry.wrong_answers().next().is_none()
        && ended.iter().any(|timing| timing.size >= TINY);
    if why != TimeOut::Slow || !is_otherwise_right {
        return Ok(Some(Speed::Unexplained(why)));
    }
    let needed = estimate(&ended, largest).map(|time| (largest.size, time));
    Ok(Some(Speed::RightButSlow(Cause::TooSlow { needed, next: next_technique(inquiry) })))
}

/// Runs one case of each smaller size while they end. Gives the size of the first that does not.
fn try_smaller_sizes(
    inquiry: &mut Inquiry<'_>,
    below: usize,
    ended: &mut Vec<Timing>,
) -> Result<usize> {
    let mut sizes = 1..below;
    while inquiry.may_ask() {
        let is_next = |case: &Case| sizes.contains(&case.size());
        let Some(place) = inquiry.unasked()?.iter().position(is_next) else { break };
        let (case, outcome) = inquiry.ask(place)?;
        if is_time_out(&outcome) {
            return Ok(case.size());
        }
        ended.push(Timing::of(&case, &outcome)?);
        sizes.start = (case.size() + 1).max(TINY);
    }
    Ok(below)
}

/// The time for `wanted`, if the two largest sizes that ended took long enough to show their growth.
/// Growth itself grows with n, so the estimate is low.
fn estimate(ended: &[Timing], wanted: &Timing) -> Option<Duration> {
    const SHORTEST_MEASURED: f64 = 0.01;
    const FARTHEST: usize = 6;
    let start_up = ended.iter().map(|timing| timing.seconds).reduce(f64::min)?;
    let last = ended.last()?;
    let before = ended.iter().rfind(|timing| timing.size < last.size)?;
    let [earlier, later] = [before, last].map(|timing| timing.seconds - start_up);
    let growth = (later / earlier).powf(1.0 / (last.size - before.size) as f64);
    let steps = wanted.size.checked_sub(last.size).filter(|&steps| steps <= FARTHEST)?;
    let seconds = later * growth.powf(steps as f64);
    (earlier >= SHORTEST_MEASURED && growth <= MOST_GROWTH && seconds > wanted.seconds)
        .then(|| Duration::from_secs_f64(seconds))
}

/// This is advice, so the source's look is enough to choose it.
fn next_technique(inquiry: &Inquiry<'_>) -> Technique {
    let evidence = inquiry.evidence;
    let has = |wanted: &str| evidence.source().is_some_and(|source| source.text.has(wanted));
    let asks_again = |case: &Case| {
        let sizes = &case.standing.sizes;
        // The input is nothing but sizes, and many of them come again.
        let words =
            case.input.read().map_or(0, |input| input.split(u8::is_ascii_whitespace).count());
        sizes.len() > 2 * BTreeSet::from_iter(sizes).len() && words < 2 * sizes.len()
    };
    let notation = evidence.problem.and_then(|problem| problem.definition.notation);
    if notation == Some(Notation::OneSolution) {
        Technique::NoSearch
    } else if evidence.failures().any(|(case, _)| asks_again(case)) {
        Technique::Remember
    } else if has(r"(?i)permutation|combinations|\bproduct\(") {
        Technique::Backtrack
    } else if has(r"\w\s*&\s*\(?\s*[-~!]|[-~]\w+\s*&[^&]|~\s*\(|>>\s*1\b|<<\s*1\b") {
        Technique::Mirror
    } else if has(r"[Aa]bs\w*\s*\(")
        || !has(r"\[\s*\w+\s*\+\s*\w+\s*\]|\w\s*\+\s*\w+\)?\s+(not\s+)?in\b")
    {
        Technique::Marks
    } else {
        Technique::Bits
    }
}

#[cfg(test)]
mod tests {
    use super::{Timing, estimate};

    fn timing(size: usize, seconds: f64) -> Timing {
        Timing { size, input_bytes: 2, seconds }
    }

    #[test]
    fn the_time_needed_goes_on_at_the_rate_of_the_two_largest_sizes() {
        // Beyond a start-up of 1 s, each size takes four times as long.
        let ended = [timing(1, 1.0), timing(6, 1.125), timing(8, 3.0)];
        let needed = |ended: &[Timing], wanted| estimate(ended, &wanted).map(|time| time.as_secs());
        assert_eq!(needed(&ended, timing(11, 5.0)), Some(128));
        assert_eq!(needed(&ended, timing(14, 5.0)), Some(8192));
        assert_eq!(needed(&ended, timing(15, 5.0)), None, "too far off");
        assert_eq!(needed(&ended, timing(9, 8.0)), None, "no more than it has had");
        let too_quick = [timing(1, 1.0), timing(7, 1.005), timing(8, 1.05)];
        assert_eq!(needed(&too_quick, timing(12, 5.0)), None);
        let too_steep = [timing(1, 1.0), timing(7, 1.125), timing(8, 4.0)];
        assert_eq!(needed(&too_steep, timing(12, 5.0)), None);
    }

    #[test]
    fn a_search_grows_with_the_size_and_with_the_length_of_its_input() {
        let known = timing(8, 0.01);
        assert!(known.could_grow_to(&timing(8, 0.029)) && !known.could_grow_to(&timing(8, 0.031)));
        assert!(known.could_grow_to(&timing(10, 11.0)) && !known.could_grow_to(&timing(10, 13.0)));
        let longer = |seconds| Timing { size: 8, input_bytes: 200, seconds };
        assert!(known.could_grow_to(&longer(2.9)) && !known.could_grow_to(&longer(3.1)));
    }
}
