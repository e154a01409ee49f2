//! The makings of a problem's built-in cases.

use std::ops::RangeInclusive;

/// Inputs with their names, the statement's samples first and then from small to large.
pub type Cases = Vec<(String, String)>;

pub(crate) fn named(cases: &[(&str, &str)]) -> Cases {
    cases.iter().map(|&(name, input)| (name.into(), input.into())).collect()
}

/// For a problem whose input is n alone: the sample, then every other size.
pub(crate) fn each_size(sample: usize, sizes: impl IntoIterator<Item = usize>) -> Cases {
    let others = sizes.into_iter().filter(|&size| size != sample);
    let others = others.map(|size| (format!("size-{size}"), format!("{size}\n")));
    named(&[("sample", &format!("{sample}\n"))]).into_iter().chain(others).collect()
}

/// One number a line.
pub(crate) fn one_a_line(numbers: RangeInclusive<usize>) -> String {
    numbers.map(|number| format!("{number}\n")).collect()
}

/// A square table of what `cell` gives for each row and column, with `between` the cells of a row.
pub(crate) fn table<T: ToString>(
    size: usize,
    between: &str,
    cell: impl Fn(usize, usize) -> T,
) -> String {
    let row = |row: usize| (0..size).map(|c| cell(row, c).to_string()).collect::<Vec<_>>();
    (0..size).map(|at| row(at).join(between) + "\n").collect()
}

/// The 8x8 board of values in the samples: 1 to 64 in order, but for a second 48 in place of 49.
pub(crate) fn sample_value(row: usize, column: usize) -> usize {
    8 * row + column + usize::from((row, column) != (6, 0))
}
