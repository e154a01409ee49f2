//! Shows where two outputs first differ, in a few short lines however large they are.

const BEFORE: usize = 40;
const SHOWN: usize = 90;

/// The line of the first difference in both outputs, with white space made visible.
pub fn first_difference(expected: &[u8], found: &[u8]) -> String {
    let same = expected.iter().zip(found).take_while(|(a, b)| a == b).count();
    let line_start =
        expected[..same].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let line = 1 + expected[..same].iter().filter(|&&byte| byte == b'\n').count();
    let from = line_start.max(same.saturating_sub(BEFORE));
    let cut = if from > line_start { "…" } else { "" };
    let indent = cut.chars().count() + visible(&expected[from..same]).chars().count();
    format!(
        "first difference at line {line}, column {}:\nexpected: {cut}{}\n   found: {cut}{}\n          {:indent$}^",
        same - line_start + 1,
        rest_of_line(&expected[from..]),
        rest_of_line(&found[from..]),
        "",
    )
}

fn rest_of_line(text: &[u8]) -> String {
    let shown = &text[..text.len().min(SHOWN)];
    match shown.iter().position(|&byte| byte == b'\n') {
        Some(end) => visible(&shown[..=end]),
        None if shown.len() < text.len() => visible(shown) + "…",
        None => visible(shown) + "(end of output)",
    }
}

fn visible(text: &[u8]) -> String {
    let show = |&byte: &u8| match byte {
        b' ' => "·".into(),
        b'\n' => "⏎".into(),
        b'!'..=b'~' => char::from(byte).to_string(),
        _ => byte.escape_ascii().to_string(),
    };
    text.iter().map(show).collect()
}
