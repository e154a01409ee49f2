//! Placements in `line` format: a column for each row, on one line or one to a line.

use queens_core::MAX_CONSTRUCT;
use queens_problems::{Error, Scanner};

/// Takes the size line, which is a lone number before a longer line, or with none counts the columns.
pub fn read_size(input: &mut Scanner<'_>) -> Result<usize, Error> {
    let (on_first_line, all) = (input.words_on_line().count(), input.words_ahead().count());
    if on_first_line == 1 && input.lines_ahead().nth(1).is_some_and(|words| words > 1) {
        return input.number("n", 0..=MAX_CONSTRUCT);
    }
    let size = if on_first_line > 1 { on_first_line } else { all.max(1) };
    if size > MAX_CONSTRUCT {
        return Err(
            input.refuse_next(format_args!("at most {MAX_CONSTRUCT} columns"), &size.to_string())
        );
    }
    let numbers = || input.words_ahead().map(|word| word.parse::<usize>().unwrap_or(0));
    if size > 4 && numbers().next() == Some(size - 1) && is_permutation(numbers().skip(1), size - 1)
    {
        let found = format!("a first number that could be n or the first of {size} columns");
        return Err(input
            .refuse_next("n on a line of its own and the columns on the next, or no n", &found));
    }
    Ok(size)
}

/// Reads a column or 0 for each of `size` rows, after a size line if there is one.
pub fn read_fixed(input: &mut Scanner<'_>, size: usize) -> Result<Vec<Option<usize>>, Error> {
    input.drop_brackets()?;
    if input.words_on_line().eq([size.to_string()]) && input.words_ahead().count() == size + 1 {
        input.number("n", size..=size)?;
    }
    let fixed = (0..size).map(|row| {
        let expected =
            format_args!("the column of row {} of {size} (1 to {size}, or 0 for none)", row + 1);
        input.word(expected, |word| {
            Some(word.parse().ok().filter(|&column: &usize| column <= size)?.checked_sub(1))
        })
    });
    let fixed = fixed.collect::<Result<_, Error>>()?;
    input.finish()?;
    Ok(fixed)
}

fn is_permutation(mut columns: impl Iterator<Item = usize>, size: usize) -> bool {
    let mut is_new = vec![true; size];
    columns.all(|column| is_new.get_mut(column.wrapping_sub(1)).is_some_and(std::mem::take))
}
