//! Comparing an output with what was expected.

use crate::cases::Case;
use crate::difference::first_difference;
use crate::snapshot;
use crate::verdict::{Judgement, Verdict};
use anyhow::{Context, Result};
use queens_problems::{Problem, Scanner};
use std::path::Path;

/// What an input should give.
pub struct Expected {
    /// Whose input it is.
    pub problem: &'static Problem,
    /// The input, which a checker reads.
    pub input: Vec<u8>,
    /// The bytes to match exactly.
    pub exact: Option<Vec<u8>>,
    /// An answer file, matched as judges do.
    pub answer: Option<Vec<u8>>,
}

/// Reads a file, naming it in any error.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

impl Expected {
    /// Reads a case's files into memory.
    pub fn of(case: &Case) -> Result<Expected> {
        Ok(Expected {
            problem: case.problem,
            input: read(&case.input)?,
            exact: case.snapshot.as_deref().map(snapshot::read).transpose()?,
            answer: case.answer.as_deref().map(read).transpose()?,
        })
    }

    /// The size of the expected output, or 0 if there is none. Costs O(1).
    pub fn size(&self) -> u64 {
        self.exact.iter().chain(&self.answer).map(|bytes| bytes.len() as u64).max().unwrap_or(0)
    }

    /// Judges an output against every form of the expected one, in linear time.
    ///
    /// Where many answers are right the checker decides, except that `pinned` output, that of
    /// this project's own solver, must also match the exact bytes.
    pub fn judge(&self, output: &[u8], pinned: bool) -> Result<Judgement> {
        let Some(right) = self.answer.as_ref().or(self.exact.as_ref()) else {
            return Ok(Verdict::New.because("there is no snapshot or answer file to compare with"));
        };
        let mut judgements = Vec::new();
        let checker = self.problem.definition.check;
        if let Some(check) = checker {
            let (right, output) = (as_judges_see(right), String::from_utf8_lossy(output));
            let fault = check(
                &mut Scanner::new(&self.input[..]),
                &String::from_utf8_lossy(&right),
                &output,
            )?;
            judgements.extend(fault.map(|fault| Verdict::WrongAnswer.because(fault)));
        } else if let Some(answer) = &self.answer {
            judgements.extend(mismatch(&as_judges_see(answer), &as_judges_see(output)));
        }
        if let Some(exact) = self.exact.as_ref().filter(|_| pinned || checker.is_none()) {
            judgements.extend(mismatch(exact, output));
        }
        let worst = judgements
            .into_iter()
            .max_by_key(|judgement| judgement.verdict == Verdict::WrongAnswer);
        Ok(worst.unwrap_or(Verdict::Accepted.because("")))
    }
}

fn mismatch(expected: &[u8], found: &[u8]) -> Option<Judgement> {
    (expected != found).then(|| {
        let same_words = significant(expected).eq(significant(found));
        let verdict = if same_words { Verdict::PresentationError } else { Verdict::WrongAnswer };
        verdict.because(first_difference(expected, found))
    })
}

/// The text without white space, except where that keeps two numbers apart.
fn significant(text: &[u8]) -> impl Iterator<Item = u8> {
    let mut after_digit = false;
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).flat_map(move |word| {
        let gap = (after_digit && word[0].is_ascii_digit()).then_some(b' ');
        after_digit = word[word.len() - 1].is_ascii_digit();
        gap.into_iter().chain(word.iter().copied())
    })
}

/// The text without a byte-order mark, CRs, spaces at line ends and extra final newlines.
fn as_judges_see(text: &[u8]) -> Vec<u8> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let mut seen = Vec::with_capacity(text.len() + 1);
    for line in text.trim_ascii_end().split(|&byte| byte == b'\n') {
        seen.extend(line.trim_ascii_end().iter().filter(|&&byte| byte != b'\r'));
        seen.push(b'\n');
    }
    seen
}
