//! An output as *pieces*: its lines, with a line that holds several rows or lists cut into those.

use super::printed::SMALLEST;
use queens_judge::regex;
use queens_problems::internal::plain_character;
use regex_lite::Captures;
use std::ops::Range;

pub(super) struct Piece {
    /// Its line of the output, from 0.
    pub(super) line: usize,
    pub(super) text: String,
}

impl Piece {
    /// Whether it is empty or only a rule, a border or a bracket.
    pub(super) fn is_decoration(&self) -> bool {
        !self.text.contains(char::is_alphanumeric)
    }

    /// Whether it is the likes of `+---+---+`.
    pub(super) fn is_border(&self) -> bool {
        let has_corners =
            self.text.trim_start().starts_with('+') && self.text.matches('+').count() > 1;
        self.is_decoration()
            && (has_corners && self.text.contains(['-', '='])
                || self.text.contains(['─', '═', '━']))
    }

    /// Whether it is the likes of `--- 3 ---`.
    pub(super) fn is_banner(&self) -> bool {
        let is_rule = |word: &str| word.len() > 1 && !word.contains(char::is_alphanumeric);
        let words: Vec<&str> = self.text.split_whitespace().take(4).collect();
        matches!(words[..], [left, number, right] if is_rule(left) && is_rule(right) && number.parse::<u32>().is_ok())
    }

    /// Whether it has letters that are more than the cells of a row.
    pub(super) fn has_words(&self) -> bool {
        let mut letters = self
            .text
            .chars()
            .filter(|letter| letter.is_alphabetic() && !"QqXxOo".contains(*letter));
        letters.next().is_some_and(|first| first == '解' || letters.any(|other| other != first))
    }

    /// What it has in common with the same line of another board: `Solution 12:` gives `Solution9:`.
    pub(super) fn skeleton(&self) -> String {
        let mut skeleton = String::new();
        let mut rest = self.text.as_str();
        while let Some(character) = rest.chars().next() {
            if character.is_ascii_digit() {
                skeleton.push('9');
                rest = rest.trim_start_matches(|next: char| next.is_ascii_digit());
                let endings = ["st", "nd", "rd", "th"];
                rest = endings.iter().find_map(|end| rest.strip_prefix(end)).unwrap_or(rest);
            } else {
                skeleton.extend(Some(character).filter(|kept| !kept.is_whitespace()));
                rest = &rest[character.len_utf8()..];
            }
        }
        skeleton
    }
}

/// A row or a list has at least `fewest_cells`.
pub(super) fn pieces_of(output: &str, fewest_cells: usize) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (line, written) in output.lines().enumerate() {
        let text = with_squares_as_pairs(as_seen(written));
        let groups = rows_within(&text, fewest_cells);
        if groups.len() < 2 {
            pieces.push(Piece { line, text });
            continue;
        }
        let mut done = 0;
        for group in groups {
            let between = &text[done..group.start];
            if between.contains(char::is_alphanumeric) {
                pieces.push(Piece { line, text: between.into() });
            }
            done = group.end;
            pieces.push(Piece { line, text: text[group].into() });
        }
        pieces.push(Piece { line, text: text[done..].into() });
    }
    pieces
}

/// Without colours and invisible characters, and with ASCII for its full-width forms.
fn as_seen(line: &str) -> String {
    let terminal_code = regex!(r"\x1b(\[[0-9;?]*[A-Za-z]|c)");
    let plain =
        if line.contains('\x1b') { terminal_code.replace_all(line, "") } else { line.into() };
    let seen = |character: char| match character {
        '\t' => Some('\t'),
        '\0' => Some(' '),
        '\u{fe0e}' | '\u{fe0f}' | '\r' | '\x07' | '\x08' | '\x0c' => None,
        _ => plain_character(character),
    };
    plain.chars().filter_map(seen).collect()
}

/// A line that names squares as chess does, such as `b1 d2 a3 c4`, with a row and a column for each.
fn with_squares_as_pairs(line: String) -> String {
    let squares = regex!(r"(?i)\b([a-p])(\d\d?)\b");
    let is_square =
        |two: &[u8]| matches!(two[0].to_ascii_lowercase(), b'a'..=b'p') && two[1].is_ascii_digit();
    if line.as_bytes().windows(2).filter(|two| is_square(two)).count() < SMALLEST {
        return line;
    }
    let column = |square: &Captures<'_>| square[1].as_bytes()[0].to_ascii_lowercase() - b'a' + 1;
    let columns: Vec<u8> = squares.captures_iter(&line).map(|square| column(&square)).collect();
    // One letter throughout only numbers the queens.
    if columns.len() < SMALLEST || columns.iter().all(|&other| other == columns[0]) {
        return line;
    }
    squares
        .replace_all(&line, |square: &Captures<'_>| format!("({}, {})", &square[2], column(square)))
        .into()
}

/// The quoted strings that are long enough to be rows, or else the innermost brackets that are.
fn rows_within(text: &str, fewest_cells: usize) -> Vec<Range<usize>> {
    let mut strings = innermost(text, "'\"", "'\"");
    strings.retain(|string| text[string.clone()].chars().count() >= fewest_cells);
    if strings.len() >= 2 && text.contains('[') {
        return strings;
    }
    let mut brackets = innermost(text, "[({", "])}");
    brackets.retain(|bracket| {
        let cells = text[bracket.clone()].split([',', ' ', '\t']).filter(|cell| !cell.is_empty());
        cells.count() >= fewest_cells
    });
    brackets
}

fn innermost(text: &str, openers: &str, closers: &str) -> Vec<Range<usize>> {
    let mut groups = Vec::new();
    let mut start = None;
    for (place, character) in text.char_indices() {
        match start {
            Some(from) if closers.contains(character) => {
                groups.push(from..place);
                start = None;
            }
            _ if openers.contains(character) => start = Some(place + 1),
            _ => {}
        }
    }
    groups
}

/// Whether the numbers go up by one, or down by one.
pub(super) fn is_counting(numbers: &[i64]) -> bool {
    [1, -1]
        .iter()
        .any(|step| numbers.windows(2).all(|two| two[0].checked_add(*step) == Some(two[1])))
}
