//! How a search ends.

/// How a search ends. A solution is by default the column of each row's queen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<T = Vec<usize>> {
    /// With a solution.
    Solved(T),
    /// It is proved that there is no solution.
    Impossible,
    /// The search stopped before it knew.
    Undecided,
}

impl<T> Outcome<T> {
    /// Goes on with another search if this one is undecided.
    pub(super) fn or_else(self, search: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
        match self {
            Outcome::Undecided => search(),
            decided => decided,
        }
    }

    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Outcome::Solved(solution) => Outcome::Solved(convert(solution)),
            Outcome::Impossible => Outcome::Impossible,
            Outcome::Undecided => Outcome::Undecided,
        }
    }

    pub(super) fn solution(self) -> Option<T> {
        match self {
            Outcome::Solved(solution) => Some(solution),
            Outcome::Impossible | Outcome::Undecided => None,
        }
    }
}
