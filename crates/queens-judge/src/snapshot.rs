//! Snapshots: insta text snapshots of a lossless rendering of the output.
//!
//! insta ignores line-end style and white space at either end of a snapshot, so each line is
//! fenced: `|`, its bytes, then `$` for a newline or `%` for none. In the bytes, a backslash and
//! all but printable ASCII are written `\xNN`.

use crate::error::Result;
use std::fmt::Write;
use std::path::Path;

const NO_OUTPUT: &str = "(no output)";

/// The text that a snapshot holds for this output. Costs linear time.
pub fn render(output: &[u8]) -> String {
    if output.is_empty() {
        return format!("{NO_OUTPUT}\n");
    }
    let mut text = String::with_capacity(2 * output.len());
    for line in output.split_inclusive(|&byte| byte == b'\n') {
        text.push('|');
        for &byte in line.strip_suffix(b"\n").unwrap_or(line) {
            if byte != b'\\' && (b' '..=b'~').contains(&byte) {
                text.push(byte.into());
            } else {
                let _ = write!(text, "\\x{byte:02x}");
            }
        }
        text += if line.ends_with(b"\n") { "$\n" } else { "%\n" };
    }
    text
}

fn unrender(text: &str) -> Option<Vec<u8>> {
    let mut output = Vec::with_capacity(text.len());
    for line in text.lines().filter(|&line| line != NO_OUTPUT) {
        let line = line.strip_prefix('|')?;
        let mut pieces = line.strip_suffix(['$', '%'])?.split("\\x");
        output.extend(pieces.next()?.bytes());
        for piece in pieces {
            let (code, rest) = piece.split_at_checked(2)?;
            output.push(u8::from_str_radix(code, 16).ok()?);
            output.extend(rest.bytes());
        }
        output.extend(line.ends_with('$').then_some(b'\n'));
    }
    Some(output)
}

/// The exact bytes that a snapshot file pins, or `None` if it is no snapshot. No environment
/// variable affects it.
pub fn parse(file: &[u8]) -> Option<Vec<u8>> {
    let text = str::from_utf8(file).ok()?.replace("\r\n", "\n");
    let (_header, body) = text.split_once("\n---\n")?;
    unrender(body.trim_end())
}

/// Writes the file that `cargo insta accept` would, replacing any old one in one step.
/// `test` is the source file that insta would name in it.
pub fn write(path: &Path, test: &str, output: &[u8]) -> Result<()> {
    let text = format!("---\nsource: {test}\n---\n{}", render(output));
    crate::files::write(path, text.as_bytes())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    #[test]
    fn an_output_is_written_as_format_1_has_it() {
        assert_eq!(super::render(b"1 2 \n\n\\\r\xff"), "|1 2 $\n|$\n|\\x5c\\x0d\\xff%\n");
        assert_eq!(super::render(b""), "(no output)\n");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_output_survives_a_file(output in prop::collection::vec(prop::sample::select(&b" \n\r\t\\x41$%|-\xff"[..]), 0..12)) {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("a.b.snap");
            super::write(&path, "test.rs", &output).unwrap();
            let by_insta = insta::Snapshot::from_file(&path).unwrap().as_text().unwrap().to_string();
            prop_assert_eq!(super::unrender(by_insta.trim_end()).unwrap(), output.clone());
            prop_assert_eq!(super::parse(&std::fs::read(path).unwrap()).unwrap(), output);
        }
    }
}
