//! Other people's text, made safe for a terminal.

use queens_judge::text;
use std::ffi::OsStr;
use std::fmt::Display;

/// Whether a terminal would act on it, or turn the text round.
fn is_unsafe(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A name, on one line.
pub fn printable(name: impl Display) -> String {
    name.to_string().replace(is_unsafe, "\u{fffd}")
}

/// A file's name or path, on one line, whatever its encoding.
pub fn shown(path: impl AsRef<OsStr>) -> String {
    printable(text::of_name(path))
}

/// Text that keeps its lines and its tabs.
pub fn printable_lines(text: &str) -> String {
    text.replace('\r', "")
        .replace(|character| is_unsafe(character) && !"\n\t".contains(character), "\u{fffd}")
}
