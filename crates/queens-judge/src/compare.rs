//! Comparing an output with what was expected.

use crate::difference::Difference;
use crate::text;
use crate::verdict::Judgement;

/// The white space that is forgiven, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spacing {
    /// All of it, and the case of ASCII letters too.
    WordsInAnyCase,
    /// All of it, as long as the words are the same.
    Words,
    /// CRs, spaces at line ends and final newlines.
    Lines,
    /// CRs alone.
    Exact,
    /// None, and the encoding must be the same too.
    Bytes,
}

/// How `found` differs from `expected` in more than `spacing` forgives.
pub(crate) fn mismatch(expected: &[u8], found: &[u8], spacing: Spacing) -> Option<Judgement> {
    if expected == found {
        return None;
    }
    let expected = text::decode(&as_seen(expected, spacing));
    let found = text::decode(&as_seen(found, spacing));
    let is_forgiven = match spacing {
        Spacing::WordsInAnyCase => {
            let [expected, found] = [&expected, &found].map(|text| text.to_ascii_lowercase());
            words(expected.as_bytes()).eq(words(found.as_bytes()))
        }
        Spacing::Words => words(expected.as_bytes()).eq(words(found.as_bytes())),
        Spacing::Lines | Spacing::Exact => expected == found,
        Spacing::Bytes => false,
    };
    (!is_forgiven).then(|| Judgement::Differs {
        difference: Box::new(Difference::between(&expected, &found)),
        only_in_spacing: significant(expected.as_bytes()).eq(significant(found.as_bytes())),
        both_are_right: false,
    })
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// The text without white space, except where that keeps two numbers apart.
fn significant(text: &[u8]) -> impl Iterator<Item = u8> {
    let mut after_digit = false;
    words(text).flat_map(move |word| {
        let gap = (after_digit && word[0].is_ascii_digit()).then_some(b' ');
        after_digit = word[word.len() - 1].is_ascii_digit();
        gap.into_iter().chain(word.iter().copied())
    })
}

/// The text without what a judge overlooks in its lines.
fn as_seen(text: &[u8], spacing: Spacing) -> Vec<u8> {
    let is_seen = |byte: &&u8| **byte != b'\r';
    match spacing {
        Spacing::Bytes => text.into(),
        Spacing::Exact => text.iter().filter(is_seen).copied().collect(),
        Spacing::Lines | Spacing::Words | Spacing::WordsInAnyCase => {
            let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii_end();
            let mut seen = Vec::with_capacity(text.len() + 1);
            for line in text.split(|&byte| byte == b'\n').filter(|_| !text.is_empty()) {
                seen.extend(line.trim_ascii_end().iter().filter(is_seen));
                seen.push(b'\n');
            }
            seen
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Spacing::{Bytes, Exact, Lines, Words};

    #[test]
    fn each_rule_forgives_what_it_says() {
        for (found, verdicts) in [
            ("1 2\n3\n", ["AC", "AC", "AC", "AC"]),
            ("1 2\r\n3\r\n", ["AC", "AC", "AC", "PE"]),
            ("1 2\n3", ["AC", "AC", "PE", "PE"]),
            ("1 2 \n3\n\n", ["AC", "AC", "PE", "PE"]),
            (" 1  2 3\n", ["AC", "PE", "PE", "PE"]),
            ("12\n3\n", ["WA", "WA", "WA", "WA"]),
            ("", ["WA", "WA", "WA", "WA"]),
        ] {
            let judged = [Words, Lines, Exact, Bytes].map(|spacing| {
                super::mismatch(b"1 2\n3\n", found.as_bytes(), spacing)
                    .map_or("AC", |j| j.verdict().code())
            });
            assert_eq!(judged, verdicts, "{found:?}");
        }
    }

    #[test]
    fn a_space_between_a_number_and_a_word_is_only_spacing() {
        let judged = super::mismatch(b"No. 1 of 2\n", b"No.1of2\n", Exact).unwrap();
        assert_eq!(judged.verdict().code(), "PE");
    }
}
