//! Reads an input exactly as its statement lays it out, which is all that other people's programs
//! can be asked to read. The scanner, in contrast, takes whatever has one meaning.

use std::ops::RangeInclusive;

/// `Err` says how the input breaks the statement.
pub type Valid<T = ()> = Result<T, Breach>;

/// How an input breaks the statement. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Breach {
    NotAscii,
    GoesOnAfter { line: usize },
    MissingLine { line: usize },
    MissingClosing(&'static str),
    NotTheNumbers { line: usize, count: usize, range: RangeInclusive<usize> },
    BrokenRule { line: usize, rule: Rule },
}

/// Something that a statement promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Rule {
    DifferentSquares,
    /// A row has so many of `.` and `*`.
    DrawnRow(usize),
    OneCompletion,
    PeacefulQueens,
    SizeIsOneOf(&'static [usize]),
    SizeWithin(usize, usize),
    MostBoards(usize),
    /// Each argument is letters or digits, and a number is at most this.
    PlainArguments(usize),
}

/// What a valid input asks of a program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Demands {
    /// Each n that it holds, in order.
    pub sizes: Vec<usize>,
    /// Whether it is harder than real judges' data.
    pub hard: bool,
}

/// A reader of lines. Runs of spaces and a missing final newline pass, as judges' files have them.
pub struct Validator<'a> {
    /// Last first.
    unread: Vec<&'a str>,
    read: usize,
    pub(crate) demands: Demands,
}

impl<'a> Validator<'a> {
    pub(crate) fn run(input: &'a [u8], rules: fn(&mut Validator<'_>) -> Valid) -> Valid<Demands> {
        let text = std::str::from_utf8(input).ok().filter(|text| text.is_ascii());
        let unread = text.ok_or(Breach::NotAscii)?.trim_end().lines().rev().collect();
        let mut validator = Validator { unread, read: 0, demands: Demands::default() };
        rules(&mut validator)?;
        if validator.at_end() {
            Ok(validator.demands)
        } else {
            Err(Breach::GoesOnAfter { line: validator.read })
        }
    }

    pub(crate) fn at_end(&self) -> bool {
        self.unread.is_empty()
    }

    pub(crate) fn skip_empty_lines(&mut self) {
        while self.unread.last().is_some_and(|line| line.trim().is_empty()) {
            self.unread.pop();
            self.read += 1;
        }
    }

    /// A fault of the line last read, unless the statement's rule `holds`.
    pub(crate) fn require(&self, holds: bool, rule: Rule) -> Valid {
        if holds { Ok(()) } else { Err(Breach::BrokenRule { line: self.read, rule }) }
    }

    pub(crate) fn line(&mut self) -> Valid<&'a str> {
        self.read += 1;
        self.unread.pop().ok_or(Breach::MissingLine { line: self.read })
    }

    /// A line of `count` numbers.
    pub(crate) fn numbers(
        &mut self,
        count: usize,
        range: RangeInclusive<usize>,
    ) -> Valid<Vec<usize>> {
        let parse = |word: &str| {
            word.parse().ok().filter(|n: &usize| range.contains(n) && n.to_string() == word)
        };
        let numbers: Option<Vec<usize>> = self.line()?.split_whitespace().map(parse).collect();
        numbers.filter(|numbers| numbers.len() == count).ok_or(Breach::NotTheNumbers {
            line: self.read,
            count,
            range,
        })
    }

    pub(crate) fn number(&mut self, range: RangeInclusive<usize>) -> Valid<usize> {
        Ok(self.numbers(1, range)?[0])
    }

    /// A line that holds an n.
    pub(crate) fn size(&mut self, range: RangeInclusive<usize>) -> Valid<usize> {
        let size = self.number(range)?;
        self.demands.sizes.push(size);
        Ok(size)
    }

    /// Takes the next line if it is the `closing` one. It is a fault if the input has ended.
    pub(crate) fn closes_with(&mut self, closing: &'static str) -> Valid<bool> {
        let next = self.unread.last().ok_or(Breach::MissingClosing(closing))?;
        let closes = next.split_whitespace().eq(closing.split(' '));
        if closes {
            self.line()?;
        }
        Ok(closes)
    }

    /// `lines` lines of `count` numbers.
    pub(crate) fn table(
        &mut self,
        lines: usize,
        count: usize,
        range: RangeInclusive<usize>,
    ) -> Valid<Vec<Vec<usize>>> {
        (0..lines).map(|_| self.numbers(count, range.clone())).collect()
    }

    /// `count` different squares of a board of this size, one a line, counted from 0.
    pub(crate) fn squares(&mut self, count: usize, size: usize) -> Valid<Vec<(usize, usize)>> {
        let mut squares = std::collections::BTreeSet::new();
        for _ in 0..count {
            let square = self.numbers(2, 0..=size - 1)?;
            self.require(squares.insert((square[0], square[1])), Rule::DifferentSquares)?;
        }
        Ok(squares.into_iter().collect())
    }

    /// The rows of a board of `.` and `*`, with nothing between the cells.
    pub(crate) fn drawn_board(&mut self, size: usize) -> Valid {
        (0..size).try_for_each(|_| {
            let row = self.line()?.trim_end();
            let fits = row.len() == size && row.chars().all(|cell| ".*".contains(cell));
            self.require(fits, Rule::DrawnRow(size))
        })
    }
}
