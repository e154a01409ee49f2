//! From the bytes that editors, shells and web pages produce to plain text.

const CTRL_Z: u8 = 0x1a;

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
    let blanks =
        bytes.iter().rev().take_while(|&&byte| byte == CTRL_Z || byte.is_ascii_whitespace());
    let blank_end = bytes.len() - blanks.count();
    let mut place = 0;
    let mut previous = 0;
    bytes.retain_mut(|byte| {
        let ends_a_crlf = previous == b'\r' && *byte == b'\n';
        let is_final_ctrl_z = *byte == CTRL_Z && place >= blank_end;
        previous = *byte;
        place += 1;
        if *byte == b'\r' {
            *byte = b'\n';
        }
        !ends_a_crlf && !is_final_ctrl_z
    });
    bytes
}

/// `\n` for a line end, a space for other white space, and ASCII for a full-width form. `None` for a
/// character that takes no room.
pub fn plain_character(c: char) -> Option<char> {
    match c {
        '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{ff01}'..='\u{ff5e}' => Some(char::from((c as u32 - 0xfee0) as u8)),
        _ => Some(if c.is_whitespace() { ' ' } else { c }),
    }
}

/// [`decoded`] text in which all white space but `\n` is a plain space, full-width forms are
/// ASCII, and no word is in quotes. Bytes of an unknown encoding become U+FFFD.
pub(super) fn plain_text(bytes: Vec<u8>) -> String {
    if bytes.iter().all(|&byte| byte != b'"' && matches!(byte, b'\n' | b' '..=b'~')) {
        return String::from_utf8(bytes).unwrap_or_default();
    }
    let text: String =
        String::from_utf8_lossy(&decoded(bytes)).chars().filter_map(plain_character).collect();
    let unquoted = text.split_inclusive(is_separator).flat_map(|piece| {
        let (word, gap) = piece.split_at(piece.trim_end_matches(is_separator).len());
        [word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(word), gap]
    });
    unquoted.collect()
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\n' | ',' | ';')
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether `text` opens with a gap and a group of thousands that no list would hold, as `,000`.
pub(super) fn opens_with_thousands(text: &str, gaps: &[char]) -> bool {
    let group = text.strip_prefix(gaps).and_then(|rest| rest.split(is_separator).next());
    group.is_some_and(|group| group.len() == 3 && group.starts_with('0'))
}
