//! From the bytes that editors, shells and web pages produce to plain text.

/// Decodes `bytes`. In the result every line ends in `\n` alone, all other white space is a plain
/// space, and full-width forms are ASCII. Bytes of an unknown encoding become U+FFFD.
pub(super) fn plain_text(bytes: Vec<u8>) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let pairs = bytes.chunks(2).map(|pair| [pair[0], pair.get(1).copied().unwrap_or(0xff)]);
        String::from_utf16_lossy(&pairs.map(unit).collect::<Vec<u16>>())
    };
    let decoded = match bytes[..] {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes)
            .unwrap_or_else(|e| String::from_utf8_lossy(e.as_bytes()).into()),
    };
    if decoded.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')) {
        return decoded;
    }
    let mut text = String::with_capacity(decoded.len());
    let mut previous = ' ';
    for c in decoded.trim_end_matches(|c: char| c == '\x1a' || c.is_whitespace()).chars() {
        match c {
            '\n' if previous == '\r' => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            '\u{ff01}'..='\u{ff5e}' => text.push(char::from((c as u32 - 0xfee0) as u8)),
            _ => text.push(if c.is_whitespace() { ' ' } else { c }),
        }
        previous = c;
    }
    text.push('\n');
    text
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\n' | ',' | ';')
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether a line before the data cannot be data, which is digits and `symbols`.
///
/// A mistyped line of data must be an error, not a title, so a word counts as data if most of it
/// is, and a line if its first word or most of its words do.
pub(super) fn is_title(line: &str, symbols: &str) -> bool {
    let is_data = |word: &str| {
        let data = word.chars().filter(|&c| c.is_ascii_digit() || symbols.contains(c)).count();
        2 * data + usize::from(word.ends_with(|c: char| c.is_ascii_digit())) > word.chars().count()
            || word.starts_with(|c: char| c.is_ascii_digit()) && 2 * data == word.chars().count()
    };
    let numeric_start = words(line).next().is_some_and(|first| {
        is_data(first)
            && first.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit())
    });
    !numeric_start && 2 * words(line).filter(|word| is_data(word)).count() <= words(line).count()
}
