//! Verdicts, and which one wins when several apply.

use crate::run::{Limits, Run};

/// What a judge says of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    New,
}

/// A verdict and what a person needs to know about it.
pub struct Judgement {
    /// The verdict.
    pub verdict: Verdict,
    /// A few short lines; empty for an accepted run.
    pub reason: String,
}

impl Verdict {
    /// The letters that judges use.
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::PresentationError => "PE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
            Verdict::New => "NEW",
        }
    }

    /// Whether the case passes. A `lenient` judge forgives white space.
    pub fn passes(self, lenient: bool) -> bool {
        self == Verdict::Accepted || lenient && self == Verdict::PresentationError
    }

    pub(crate) fn because(self, reason: impl Into<String>) -> Judgement {
        Judgement { verdict: self, reason: reason.into() }
    }
}

/// The verdict of a run that broke a limit or crashed, whatever it printed. Costs O(1).
pub fn misbehaviour(run: &Run, limits: Limits) -> Option<Judgement> {
    let seconds = limits.cpu.as_secs_f64();
    if run.output_bytes > limits.output_bytes {
        Some(
            Verdict::OutputLimit
                .because(format!("it wrote more than {} MiB", limits.output_bytes >> 20)),
        )
    } else if run.memory_kb.is_some_and(|used| used > limits.memory_kb) {
        Some(
            Verdict::MemoryLimit
                .because(format!("it used more than {} MB", limits.memory_kb >> 10)),
        )
    } else if run.cpu > limits.cpu {
        Some(Verdict::TimeLimit.because(format!("it ran for more than {seconds} s")))
    } else if run.idle > limits.idle() {
        let waited = limits.idle().as_secs_f64();
        Some(
            Verdict::TimeLimit
                .because(format!("it had not ended after {waited} s: it sleeps or waits")),
        )
    } else {
        run.failure.as_ref().map(|failure| match run.error_tail.trim_end() {
            "" => Verdict::RuntimeError.because(failure),
            tail => {
                Verdict::RuntimeError.because(format!("{failure}; standard error ends:\n{tail}"))
            }
        })
    }
}
