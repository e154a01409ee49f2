//! The one scanner that reads every problem's input.

mod rows;
pub(crate) mod text;
mod titles;

use self::text::{is_separator, opens_with_thousands, plain_text, words};
use self::titles::data_start;
use crate::error::{Error, Result};
use std::fmt::Display;
use std::io::{BufRead, Read};
use std::ops::RangeInclusive;
use std::str::FromStr;

const CONTEST_LIMIT: u64 = 64 << 20;

/// Reads numbers and boards as people type, paste and save them.
///
/// It takes up to 64 MiB, in linear time, and holds the text in memory.
pub struct Scanner<'a> {
    /// `None` once it has ended.
    source: Option<Box<dyn BufRead + 'a>>,
    /// Whether a person is typing, so that no more is read than is needed.
    typed: bool,
    limit: u64,
    ignores_leftovers: bool,
    row_check: Option<rows::RowCheck>,
    text: String,
    /// Where the next word is looked for, and where the first and the last one taken began.
    position: usize,
    first_word: usize,
    last_word: usize,
    /// What besides digits may begin the data, until it has begun.
    symbols: Option<&'static str>,
    titles: usize,
}

impl<'a> Scanner<'a> {
    /// A scanner that reads `source` to its end on first use.
    pub fn new(source: impl BufRead + 'a) -> Scanner<'a> {
        Scanner {
            source: Some(Box::new(source)),
            typed: false,
            limit: CONTEST_LIMIT,
            ignores_leftovers: false,
            row_check: None,
            text: String::new(),
            position: 0,
            first_word: 0,
            last_word: 0,
            symbols: Some(""),
            titles: 0,
        }
    }

    /// A scanner for a terminal: it reads a line at a time, and only when the problem needs more.
    pub fn typed(source: impl BufRead + 'a) -> Scanner<'a> {
        Scanner { typed: true, ..Scanner::new(source) }
    }

    /// How many lines before the data were skipped as titles. Costs O(1).
    pub fn skipped_titles(&self) -> usize {
        self.titles
    }

    pub(crate) fn ignoring_leftovers(self) -> Scanner<'a> {
        Scanner { ignores_leftovers: true, ..self }
    }

    /// Reads more, and says whether there was any.
    fn refill(&mut self) -> Result<bool> {
        let Some(source) = &mut self.source else { return Ok(false) };
        let mut bytes = Vec::new();
        let mut source = source.take((self.limit + 1).saturating_sub(self.text.len() as u64));
        let read = if self.typed {
            source.read_until(b'\n', &mut bytes)
        } else {
            source.read_to_end(&mut bytes)
        };
        let read = read.map_err(Error::Read)?;
        if source.limit() == 0 {
            let line = 1 + self.text.bytes().chain(bytes).filter(|&byte| byte == b'\n').count();
            let expected = format!("at most {} MiB of input", self.limit >> 20);
            return Err(Error::Input { line, expected, found: "more".into() });
        }
        if read == 0 || !self.typed {
            self.source = None;
        }
        let more = plain_text(bytes);
        if self.text.is_empty() {
            self.text = more
        } else {
            self.text += &more
        }
        Ok(read > 0)
    }

    /// Moves to the next word in the text read so far, and returns its length: 0 if there is none.
    fn seek_word(&mut self) -> Result<usize> {
        let rest = &self.text[self.position..];
        let gap = rest.find(|c| !is_separator(c)).unwrap_or(rest.len());
        let len = rest[gap..].find(is_separator).unwrap_or(rest.len() - gap);
        let between = &rest[..gap];
        if len > 0
            && self.symbols.is_none()
            && !between.contains('\n')
            && between.matches([',', ';']).count() > 1
        {
            return Err(self.fault_at(
                self.position,
                "a value between the separators",
                "an empty cell",
            ));
        }
        self.position += gap;
        Ok(len)
    }

    fn fault_at(&self, position: usize, expected: impl Display, found: &str) -> Error {
        let line = 1 + self.text[..position].matches('\n').count();
        Error::Input { line, expected: expected.to_string(), found: found.into() }
    }
}

#[doc(hidden)]
#[allow(missing_docs)]
impl Scanner<'_> {
    pub fn with_limit(self, limit: u64) -> Self {
        Scanner { limit, ..self }
    }

    /// Lets the data begin with these characters too, so that such a line is not a title.
    pub fn may_begin_with(&mut self, symbols: &'static str) {
        self.symbols = self.symbols.map(|_| symbols);
    }

    /// The next word, which stays unread, or `None` at the end of the input.
    pub fn peek(&mut self) -> Result<Option<&str>> {
        let mut last_title = None;
        loop {
            let len = self.seek_word()?;
            if len == 0 {
                if self.refill()? {
                    continue;
                }
                // A title with nothing after it was meant as the data.
                let Some(title) = last_title.take() else { return Ok(None) };
                (self.position, self.symbols, self.titles) = (title, None, self.titles - 1);
                continue;
            }
            if let Some(symbols) = self.symbols {
                let line = self.text[self.position..].lines().next().unwrap_or("");
                match data_start(line, symbols) {
                    Some(label) => {
                        self.position += label;
                        (self.first_word, self.symbols) = (self.position, None);
                    }
                    None => {
                        last_title = Some(self.position);
                        self.position += line.len();
                        self.titles += 1;
                    }
                }
                continue;
            }
            return Ok(Some(&self.text[self.position..][..len]));
        }
    }

    /// Takes the next word if `parse` accepts it. Otherwise the error says what was `expected`.
    pub fn word<T>(
        &mut self,
        expected: impl Display,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T> {
        let parsed = self.peek()?.and_then(|word| Some((word.len(), parse(word)?)));
        let (len, value) = parsed.ok_or_else(|| self.unexpected(expected))?;
        self.last_word = self.position;
        self.position += len;
        Ok(value)
    }

    /// Takes a number within `range`. `name` says what it is.
    pub fn number<T: FromStr + PartialOrd + Display>(
        &mut self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<T> {
        let number = self.word(
            format_args!("{name} (a whole number from {} to {})", range.start(), range.end()),
            |word| word.parse().ok().filter(|value| range.contains(value)),
        )?;
        let (word, rest) = (&self.text[self.last_word..self.position], &self.text[self.position..]);
        // `3 011 101 110` is a board of 3 on one line.
        let gaps: &[char] = if word == "3" { &[','] } else { &[',', ' '] };
        if word.len() < 3 && !word.starts_with('0') && opens_with_thousands(rest, gaps) {
            let found = format!("`{word}{}`, which could be one number or two", &rest[..4]);
            return Err(
                self.refuse_last(format_args!("{name} with no mark between thousands"), &found)
            );
        }
        Ok(number)
    }

    /// Takes the size that opens a case, or `None` at a closing 0 or, after the `first` case, at
    /// the end of the input.
    pub fn case_size(&mut self, first: bool, largest: usize) -> Result<Option<usize>> {
        if !first && self.at_end()? {
            return Ok(None);
        }
        Ok(Some(self.number("n", 0..=largest)?).filter(|&size| size > 0))
    }

    pub fn at_end(&mut self) -> Result<bool> {
        Ok(self.peek()?.is_none())
    }

    /// The words not yet taken. A typed input has only those that have been read so far.
    pub fn words_ahead(&self) -> impl Iterator<Item = &str> {
        words(&self.text[self.position..])
    }

    /// The words not yet taken on the current line.
    pub fn words_on_line(&self) -> impl Iterator<Item = &str> {
        words(self.text[self.position..].lines().next().unwrap_or(""))
    }

    /// How many words are not yet taken on each line that has any.
    pub fn lines_ahead(&self) -> impl Iterator<Item = usize> + '_ {
        self.text[self.position..]
            .lines()
            .map(|line| words(line).count())
            .filter(|&count| count > 0)
    }

    /// Drops the brackets round a JSON array, if what is left is one.
    pub fn drop_brackets(&mut self) -> Result<()> {
        let is_array = self.peek()?.is_some_and(|word| word.starts_with('['));
        if let Some(end) = self.text[self.position..].find(']').filter(|_| is_array) {
            self.text.replace_range(self.position + end..=self.position + end, " ");
            self.position += 1;
        }
        Ok(())
    }

    /// Checks that nothing is left over. It does not wait for a typed input to end.
    pub fn finish(&mut self) -> Result<()> {
        if !self.typed && !self.ignores_leftovers {
            self.refill()?;
        }
        if self.ignores_leftovers || self.seek_word()? == 0 {
            return Ok(());
        }
        Err(self.unexpected("the end of the input"))
    }

    /// An error about the last word taken, which was well formed but does not fit.
    pub fn refuse_last(&self, expected: impl Display, found: &str) -> Error {
        self.fault_at(self.last_word, expected, found)
    }

    /// An error about what comes next.
    pub fn refuse_next(&self, expected: impl Display, found: &str) -> Error {
        self.fault_at(self.position, expected, found)
    }

    pub fn is_typed(&self) -> bool {
        self.typed
    }

    fn unexpected(&self, expected: impl Display) -> Error {
        let word = self.words_ahead().next().unwrap_or("");
        if word.is_empty() {
            let found =
                if self.text.trim().is_empty() { "an empty input" } else { "the end of the input" };
            return self.fault_at(self.text.trim_end().len(), expected, found);
        }
        let shown: String = word.chars().take(40).flat_map(char::escape_debug).collect();
        let cut = if word.chars().nth(40).is_some() { "..." } else { "" };
        self.fault_at(self.position, expected, &format!("`{shown}{cut}`"))
    }
}
