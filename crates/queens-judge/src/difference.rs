//! Where two outputs first differ, in a short piece of each however large they are.

const CHARACTERS_BEFORE: usize = 40;
const CHARACTERS_AFTER: usize = 50;

#[derive(Clone, Debug)]
pub struct Difference {
    /// Both count from 1, and the column counts characters.
    pub line: usize,
    pub column: usize,
    /// What both outputs have on that line before they differ, or the end of it.
    pub common: String,
    pub common_is_cut: bool,
    pub expected: Excerpt,
    pub found: Excerpt,
}

/// An output from the first difference on.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub text: String,
    pub end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    OfLine,
    OfOutput,
    Cut,
}

impl Difference {
    pub(crate) fn between(expected: &str, found: &str) -> Difference {
        let same_characters = expected.chars().zip(found.chars()).take_while(|(a, b)| a == b);
        let same_bytes: usize = same_characters.map(|(same, _)| same.len_utf8()).sum();
        let before = &expected[..same_bytes];
        let on_line = before.rsplit('\n').next().unwrap_or_default();
        let length = on_line.chars().count();
        Difference {
            line: 1 + before.matches('\n').count(),
            column: 1 + length,
            common: on_line.chars().skip(length.saturating_sub(CHARACTERS_BEFORE)).collect(),
            common_is_cut: length > CHARACTERS_BEFORE,
            expected: Excerpt::of(&expected[same_bytes..]),
            found: Excerpt::of(&found[same_bytes..]),
        }
    }
}

impl Excerpt {
    fn of(rest: &str) -> Excerpt {
        let text: String = rest.chars().take_while(|&c| c != '\n').take(CHARACTERS_AFTER).collect();
        let end = match rest[text.len()..].chars().next() {
            Some('\n') => End::OfLine,
            Some(_) => End::Cut,
            None => End::OfOutput,
        };
        Excerpt { text, end }
    }
}

#[cfg(test)]
mod tests {
    use super::{Difference, End};

    #[test]
    fn the_place_counts_characters_and_long_lines_are_cut() {
        let short = Difference::between("a\n皇后 12\nb", "a\n皇后 13");
        assert_eq!((short.line, short.column, &*short.common), (2, 5, "皇后 1"));
        assert_eq!((&*short.expected.text, short.expected.end), ("2", End::OfLine));
        assert_eq!((&*short.found.text, short.found.end), ("3", End::OfOutput));
        for (same, is_cut) in [(40, false), (41, true)] {
            let long = Difference::between(&"x".repeat(same + 51), &"x".repeat(same));
            assert_eq!((long.common.len(), long.common_is_cut), (40, is_cut));
            assert_eq!((long.expected.text.len(), long.expected.end), (50, End::Cut));
        }
    }
}
