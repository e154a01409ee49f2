//! The ways to cut a count into units: each is a method, used on the board in some orientation.

use super::limits::{MAX_COUNT, MAX_OPEN_COUNT};
use super::{estimate, orientation};
use crate::board::Board;
use crate::error::{Error, within};

/// Below this the necklace split saves a millisecond at most, so boards keep their released units.
const NECKLACES_FROM: usize = 15;

/// A board up to this size is counted in the time that it takes to choose an orientation.
const LARGEST_LEFT_AS_GIVEN: usize = 10;

/// A way to cut a count into numbered units.
///
/// For a given board, a split's units and their counts are the same in every release and on every
/// back end, so partial results can be stored. A new way of cutting gets a new variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Split {
    /// By the queens on the first rows. Quickest on small or heavily blocked boards.
    Prefixes1,
    /// By the rows whose queens stand on light squares.
    Colours1,
    /// By those rows up to rotation. It takes open boards only, and is the quickest on large ones.
    Necklaces1,
    /// [`Split::Prefixes1`] of the board turned or flipped so that its tightest rows come first.
    Prefixes2,
    /// [`Split::Colours1`] of the board turned in that way.
    Colours2,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    Prefixes,
    Colours,
    Necklaces,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Orientation {
    AsGiven,
    TightestFirst,
}

impl Split {
    /// Every split.
    #[doc(hidden)]
    pub const ALL: [Split; 5] =
        [Split::Necklaces1, Split::Colours1, Split::Colours2, Split::Prefixes1, Split::Prefixes2];

    /// Its name on command lines and in checkpoints.
    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        match self {
            Split::Prefixes1 => "prefixes-1",
            Split::Prefixes2 => "prefixes-2",
            Split::Colours1 => "colours-1",
            Split::Colours2 => "colours-2",
            Split::Necklaces1 => "necklaces-1",
        }
    }

    /// The split that has this [name](Split::name).
    #[doc(hidden)]
    pub fn named(name: &str) -> Option<Split> {
        Split::ALL.iter().copied().find(|split| split.name() == name)
    }

    /// The quickest split for a board up to [`MAX_COUNT`], or an open one up to [`MAX_OPEN_COUNT`],
    /// by an estimate that takes under a millisecond. It is the same on every machine, but may
    /// change between releases.
    pub fn quickest(board: &Board) -> Result<Split, Error> {
        if board.is_open() && board.size() >= NECKLACES_FROM {
            return within(board.size(), MAX_OPEN_COUNT).map(|()| Split::Necklaces1);
        }
        let as_given = board.narrow_candidates(MAX_COUNT)?;
        let is_worth_turning = board.size() > LARGEST_LEFT_AS_GIVEN && !board.is_open();
        let best =
            if is_worth_turning { orientation::tightest_first(board)? } else { as_given.clone() };
        Ok(match (estimate::colours_are_quicker(&best), best == as_given) {
            (false, true) => Split::Prefixes1,
            (true, true) => Split::Colours1,
            (false, false) => Split::Prefixes2,
            (true, false) => Split::Colours2,
        })
    }

    pub(super) fn method(self) -> Method {
        match self {
            Split::Prefixes1 | Split::Prefixes2 => Method::Prefixes,
            Split::Colours1 | Split::Colours2 => Method::Colours,
            Split::Necklaces1 => Method::Necklaces,
        }
    }

    fn orientation(self) -> Orientation {
        match self {
            Split::Prefixes1 | Split::Colours1 | Split::Necklaces1 => Orientation::AsGiven,
            Split::Prefixes2 | Split::Colours2 => Orientation::TightestFirst,
        }
    }

    /// The squares of each row of the board, in this split's orientation.
    pub(super) fn rows_of(self, board: &Board) -> Result<Vec<u32>, Error> {
        let as_given = board.narrow_candidates(MAX_COUNT)?;
        match self.orientation() {
            Orientation::AsGiven => Ok(as_given),
            Orientation::TightestFirst => orientation::tightest_first(board),
        }
    }
}
