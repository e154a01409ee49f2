//! How each online judge compares output, and what it allows each language.

/// The white space that a judge forgives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// All of it.
    Words,
    /// CRs, spaces at line ends and final newlines.
    Lines,
    /// CRs alone.
    Exact,
}

/// A slower language's time limit: the problem's, times `times`, plus `seconds`.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Allowance {
    pub times: u32,
    pub seconds: u32,
}

/// The habits of one online judge.
#[derive(Clone, Copy)]
pub struct Site {
    /// The white space that it forgives.
    pub spacing: Spacing,
    /// The time that Java gets.
    pub java: Allowance,
    /// The time that Python gets. Where a judge offers PyPy, this allows for CPython's being slower.
    pub python: Allowance,
    /// The entry in its list of languages to pick for C++.
    pub cpp: &'static str,
}

const fn times(times: u32) -> Allowance {
    Allowance { times, seconds: 0 }
}

impl Site {
    pub(crate) const USUAL: Site =
        Site { spacing: Spacing::Lines, java: times(3), python: times(5), cpp: "C++, any version" };
    pub(crate) const AOJ: Site = Site { spacing: Spacing::Exact, ..Site::USUAL };
    pub(crate) const BAEKJOON: Site = Site {
        java: Allowance { times: 2, seconds: 1 },
        python: Allowance { times: 3, seconds: 2 },
        ..Site::USUAL
    };
    pub(crate) const HDU: Site =
        Site { spacing: Spacing::Exact, java: times(2), cpp: "G++", ..Site::USUAL };
    pub(crate) const KATTIS: Site = Site { spacing: Spacing::Words, ..Site::USUAL };
    pub(crate) const UVA: Site = Site { spacing: Spacing::Exact, cpp: "C++11", ..Site::USUAL };
}
