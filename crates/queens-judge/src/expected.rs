//! What a case expects, and whether an output meets it.

use crate::cases::{Case, Content};
use crate::compare::mismatch;
use crate::error::Result;
use crate::run::Runner;
use crate::task::{Checked, Spacing, Task};
use crate::verdict::{Judgement, Verdict};

/// A case's files, in memory.
pub struct Expected {
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
    pub snapshot: Option<Vec<u8>>,
}

impl Expected {
    /// Reads and tidies the files.
    pub fn of(task: &Task, case: &Case) -> Result<Expected> {
        Ok(Expected {
            input: task.text(&case.input)?,
            answer: case.answer.as_ref().map(|answer| task.text(answer)).transpose()?,
            snapshot: case.snapshot.as_ref().map(Content::read_snapshot).transpose()?,
        })
    }

    /// A right output, if one is known.
    pub fn right(&self) -> Option<&[u8]> {
        self.snapshot.as_deref().or(self.answer.as_deref())
    }

    /// Judges an output against every form of the expected one.
    ///
    /// An answer file beside a snapshot is held to its lines only. Where many answers are right the
    /// checker decides, and the snapshot counts only under [`Spacing::Bytes`].
    pub fn judge(
        &self,
        task: &Task,
        runner: &mut Runner,
        output: &[u8],
        spacing: Spacing,
    ) -> Result<Judgement> {
        let Some(check) = &task.checker else { return Ok(self.compare(output, spacing)) };
        let answer = self.answer.as_deref().or(self.right()).unwrap_or_default();
        let checked = Checked { input: &self.input, output, answer };
        if let Some(objection) = check(runner, checked)? {
            return Ok(Judgement::Refused(objection));
        }
        let pinned = self.right().filter(|_| spacing == Spacing::Bytes).unwrap_or(output);
        let mut judgement = mismatch(pinned, output, spacing).unwrap_or(Judgement::Accepted);
        if let Judgement::Differs { both_are_right, .. } = &mut judgement {
            *both_are_right = self.snapshot.is_some()
                && check(runner, Checked { output: pinned, ..checked })?.is_none();
        }
        Ok(judgement)
    }

    fn compare(&self, output: &[u8], spacing: Spacing) -> Judgement {
        let for_answer =
            if self.snapshot.is_some() { spacing.min(Spacing::Lines) } else { spacing };
        let with_answer =
            self.answer.as_ref().and_then(|answer| mismatch(answer, output, for_answer));
        let with_snapshot =
            self.snapshot.as_ref().and_then(|pinned| mismatch(pinned, output, spacing));
        let faults = with_answer.into_iter().chain(with_snapshot);
        faults
            .max_by_key(|fault| fault.verdict() == Verdict::WrongAnswer)
            .unwrap_or(Judgement::Accepted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::verdict::Objection;

    fn judged(task: &Task, stored: [Option<&str>; 2], output: &str, spacing: Spacing) -> Judgement {
        let [answer, snapshot] = stored.map(|text| text.map(Vec::from));
        let expected = Expected { input: Vec::new(), answer, snapshot };
        expected.judge(task, &mut Runner::default(), output.as_bytes(), spacing).unwrap()
    }

    #[test]
    fn an_output_must_meet_both_files_and_the_graver_fault_counts() {
        let task = Task::new("p", |bytes| bytes);
        for (stored, verdict) in [
            ([Some("1 \n"), None], "PE"),
            ([Some("1 \n"), Some("1\n")], "AC"),
            ([Some("1\n"), Some("1 \n")], "PE"),
            ([Some("2\n"), Some("1 \n")], "WA"),
            ([Some(" 1\n"), Some("2\n")], "WA"),
        ] {
            let judgement = judged(&task, stored, "1\n", Spacing::Exact);
            assert_eq!(judgement.verdict().code(), verdict, "{stored:?}");
        }
    }

    #[test]
    fn with_a_checker_a_snapshot_counts_only_to_the_byte() {
        let mut task = Task::new("p", |bytes| bytes);
        task.checker = Some(Box::new(|_, checked| {
            Ok((checked.output.len() != checked.answer.len()).then(|| Objection::fact(())))
        }));
        let both_are_right = |stored| match judged(&task, stored, "b", Spacing::Bytes) {
            Judgement::Differs { both_are_right, .. } => both_are_right,
            other => panic!("{other:?}"),
        };
        assert!(judged(&task, [None, Some("a")], "b", Spacing::Exact).passes(false));
        assert!(!judged(&task, [None, Some("a")], "bb", Spacing::Exact).passes(true));
        assert!(both_are_right([None, Some("a")]));
        assert!(!both_are_right([Some("a"), None]));
        assert!(!both_are_right([Some("a"), Some("aa")]));
    }
}
