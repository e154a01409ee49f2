//! From the bytes that editors, shells and web pages produce to plain text.

/// Undoes what an editor or a shell did in saving: UTF-16 becomes UTF-8, every line ends in `\n`
/// alone, and a byte-order mark and a final Ctrl-Z go. Other bytes stay. Costs linear time.
pub fn decoded(bytes: Vec<u8>) -> Vec<u8> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let pairs = bytes[2..].chunks(2).map(|two| [two[0], *two.get(1).unwrap_or(&0xff)]);
        String::from_utf16_lossy(&pairs.map(unit).collect::<Vec<u16>>()).into_bytes()
    };
    let mut bytes = match bytes[..] {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, ..] => bytes[3..].to_vec(),
        _ => bytes,
    };
    let blanks = bytes.iter().rev().take_while(|&&byte| byte == 0x1a || byte.is_ascii_whitespace());
    let (end, mut at, mut previous) = (bytes.len() - blanks.count(), 0, 0);
    bytes.retain_mut(|byte| {
        let dropped = (previous, *byte) == (b'\r', b'\n') || *byte == 0x1a && at >= end;
        (previous, at) = (*byte, at + 1);
        *byte = if *byte == b'\r' { b'\n' } else { *byte };
        !dropped
    });
    bytes
}

/// [`decoded`] text in which all white space but `\n` is a plain space, and full-width forms are
/// ASCII. Bytes of an unknown encoding become U+FFFD.
pub(super) fn plain_text(bytes: Vec<u8>) -> String {
    let plain = |c: char| match c {
        '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{ff01}'..='\u{ff5e}' => Some(char::from((c as u32 - 0xfee0) as u8)),
        _ => Some(if c.is_whitespace() { ' ' } else { c }),
    };
    String::from_utf8_lossy(&decoded(bytes)).chars().filter_map(plain).collect()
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
