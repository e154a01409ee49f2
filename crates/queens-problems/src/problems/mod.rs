//! The registry. A problem is one module, with a `DEFINITION` and a `solve`, and one line here.

use crate::error::Result;
use crate::input::Scanner;
use crate::problem::Problem;
use crate::solver::{Fast, Naive};
use queens_core::{MAX_LIST, MAX_PAIRS};
use std::io::Write;

macro_rules! register {
    ($($module:ident,)*) => {
        $(pub(crate) mod $module;)*

        pub(crate) static ALL: &[Problem] = &[$(Problem {
            definition: $module::DEFINITION,
            module: stringify!($module),
            fast: $module::solve::<Fast>,
            naive: $module::solve::<Naive>,
        },)*];
    };
}

register! {
    n_queens,
    two_n_queens,
    luogu_p1219,
    luogu_p1562,
    cses_1624,
    kattis_holey,
    kattis_8queens,
    kattis_queens,
    aoj_alds1_13_a,
    boj_9663,
    boj_3344,
    boj_30243,
    leetcode_51,
    leetcode_52,
    hdu_2553,
    acwing_843,
    openjudge_2698,
    openjudge_2754,
    lanqiao_adv203,
    uva_167,
    uva_11085,
    uva_11195,
    uva_750,
}

/// Answers `n-queens` for a size alone, and `2n-queens` for a size and a board. With nothing
/// after the size yet, `board_may_follow` says whether to read on.
pub fn solve_founding(
    input: &mut Scanner<'_>,
    out: &mut dyn Write,
    board_may_follow: impl FnOnce() -> bool,
) -> Result<()> {
    let size = input.number("n", 0..=MAX_LIST)?;
    let line_is_done = input.words_ahead().next().is_none();
    if line_is_done && !board_may_follow() || input.at_end()? {
        return n_queens::list::<Fast>(size, out);
    }
    if size > MAX_PAIRS {
        let expected = format!("n alone, or n of at most {MAX_PAIRS} before a board");
        return Err(input.refuse_last(expected, &format!("`{size}` with more after it")));
    }
    two_n_queens::count::<Fast>(size, input, out)
}
