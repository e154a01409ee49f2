//! How much searching a real judge's input asks for, where one input holds many boards.
//!
//! Statements allow far more than accepted programs can do. So an ordinary input has the largest
//! size once, and all of its smaller boards together cost no more than that one.

/// What is left for the next boards of one input.
pub(crate) struct Workload {
    largest: usize,
    has_largest: bool,
    spare: u64,
}

/// Backtracking takes about five times as long for each further row.
fn cost(size: usize) -> u64 {
    5u64.pow(size as u32)
}

impl Workload {
    pub(crate) fn new(largest: usize) -> Workload {
        Workload { largest, has_largest: false, spare: cost(largest) }
    }

    /// Whether an ordinary input may hold boards of these sizes.
    pub(crate) fn allows(largest: usize, sizes: &[usize]) -> bool {
        let mut left = Workload::new(largest);
        sizes.iter().all(|&size| left.take(size) == size)
    }

    /// Books the largest size up to `wanted` that still fits.
    pub(crate) fn take(&mut self, wanted: usize) -> usize {
        if wanted >= self.largest && !std::mem::replace(&mut self.has_largest, true) {
            return self.largest;
        }
        // A thousand boards of 4 cost nothing, and always fit.
        let fits = |&size: &usize| size <= 4 || cost(size) <= self.spare;
        let size = (0..=wanted.min(self.largest - 1)).rev().find(fits).unwrap_or(0);
        self.spare = self.spare.saturating_sub(cost(size));
        size
    }
}
