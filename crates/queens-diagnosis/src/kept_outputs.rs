//! Bounding the memory that the outputs of failed cases take.

use queens_judge::trial::Outcome;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The first failure's output is kept to be shown. The later ones, which only serve to find causes,
/// share so many bytes.
const SHARED_BYTES: usize = 8 << 20;
const LEAST_SHARE: usize = 2 << 10;

pub(crate) struct KeptOutputs {
    share: usize,
    /// The place of the earliest failure so far.
    first_failure: AtomicUsize,
}

impl KeptOutputs {
    pub(crate) fn among(cases: usize) -> KeptOutputs {
        let share = (SHARED_BYTES / cases.max(1)).max(LEAST_SHARE);
        KeptOutputs { share, first_failure: AtomicUsize::new(usize::MAX) }
    }

    /// Cuts the output of the case at this place, if an earlier one is known to fail. Outcomes wait
    /// for their turn, so call it when one is made, and again when its turn comes.
    pub(crate) fn cut(&self, place: usize, mut outcome: Outcome) -> Outcome {
        if !outcome.passes && self.first_failure.fetch_min(place, Ordering::Relaxed) < place {
            outcome.keep_output(self.share);
        }
        outcome
    }
}
