//! The one place where bytes of an unknown encoding become text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use regex_lite::Regex;
use std::ffi::OsStr;

/// The text in whichever encoding fits it best. Where several fit, as with a name of two
/// characters, GBK is preferred.
pub fn decode(bytes: &[u8]) -> String {
    // The detector is slow, and a runaway program can print a great deal.
    const EXAMINED_BYTES: usize = 1 << 18;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(EXAMINED_BYTES)], bytes.len() <= EXAMINED_BYTES);
    detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// A file's name or path.
pub fn of_name(name: impl AsRef<OsStr>) -> String {
    decode(name.as_ref().as_encoded_bytes())
}

/// Decodes each line by itself, as a compiler mixes its own UTF-8 with lines of the source.
pub(crate) fn of_messages(bytes: &[u8]) -> String {
    let text: String = bytes.split_inclusive(|&byte| byte == b'\n').map(decode).collect();
    text.replace("\r\n", "\n")
}

/// How many lines of a program's standard error are kept to be shown.
const SHOWN_LINES: usize = 8;

/// The first few lines, each cut to a thousand characters.
pub(crate) fn first_lines<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let shown: Vec<String> = lines.take(SHOWN_LINES).map(|line| format!("{line:.1000}")).collect();
    shown.join("\n")
}

pub(crate) fn last_lines(bytes: &[u8]) -> String {
    let text = of_messages(bytes);
    let lines = text.trim_end().lines();
    first_lines(lines.clone().skip(lines.count().saturating_sub(SHOWN_LINES)))
}

/// A pattern that is written in our own source.
///
/// # Panics
///
/// If it is not a valid pattern.
pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

/// A [`pattern`] that is compiled once, when it is first used.
#[macro_export]
#[doc(hidden)]
macro_rules! regex {
    ($pattern:literal) => {{
        static REGEX: std::sync::LazyLock<$crate::text::Regex> =
            std::sync::LazyLock::new(|| $crate::text::pattern($pattern));
        &*REGEX
    }};
}
pub use regex;

/// The same for patterns that have names: `patterns! { NAME = r"\d+"; }`.
#[macro_export]
#[doc(hidden)]
macro_rules! patterns {
    ($($(#[$doc:meta])* $name:ident = $pattern:expr;)*) => {$(
        $(#[$doc])*
        static $name: std::sync::LazyLock<$crate::text::Regex> =
            std::sync::LazyLock::new(|| $crate::text::pattern(&$pattern));
    )*};
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, UTF_8};

    #[test]
    fn short_chinese_names_are_read() {
        for name in ["张三.cpp", "李四.cpp", "王五.py", "无解", "代码.txt", "欧阳娜娜_2021", "刘伟"]
        {
            for encoding in [GBK, UTF_8] {
                assert_eq!(super::decode(&encoding.encode(name).0), name);
            }
        }
    }
}
