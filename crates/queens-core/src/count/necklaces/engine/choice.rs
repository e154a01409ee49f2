//! Which join makes a team's tallies. All give the same, so the choice affects only the speed.

use crate::count::bounds::largest_cell;

/// The dense join adds in bulk and keeps no carries, so it takes no larger team than this.
const LARGEST_DENSE_TEAM: usize = 16;
const _: () = assert!(largest_cell(LARGEST_DENSE_TEAM) <= u32::MAX as u128);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Join {
    Dense,
    Banded,
    Sparse,
}

impl Join {
    /// The join for a team of so many queens. Each threshold is from measurement.
    pub(crate) fn quickest(size: usize, queens: usize) -> Join {
        // With ten rows or more left to the other team, this one's queens have room to fit. Over 16
        // of them seldom do, even on the largest boards.
        let is_long_with_many_fits = (13..=16).contains(&queens) && size - queens >= 10;
        // Below n = 18 the classes are too short for their sheaves to share diagonals.
        let is_crowded = size >= 18 && 5 * queens > 3 * size;
        if is_long_with_many_fits {
            Join::Banded
        } else if is_crowded || queens > LARGEST_DENSE_TEAM {
            Join::Sparse
        } else {
            Join::Dense
        }
    }
}
