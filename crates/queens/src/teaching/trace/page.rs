//! The playground under `page/`, as one HTML file that needs no other and opens at a given board.

use crate::wording;
use include_dir::{Dir, include_dir};
use queens_core::Board;
use queens_judge::patterns;
use queens_problems::internal::decoded;
use serde_json::json;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/page");

patterns! {
    /// A tag that brings in a style sheet or a script.
    LINK = r#"<link rel="stylesheet" href="(.+?)">|<script src="(.+?)"></script>"#;
}

/// The most steps that a page keeps. A phone can still hold them.
pub const MOST_STEPS: u64 = 5_000_000;

fn file(name: &str) -> &'static str {
    FILES.get_file(name).and_then(|file| file.contents_utf8()).unwrap_or_default()
}

/// Whether a file is such a page, of any release, even one that a shell saved as UTF-16.
pub fn is_one(bytes: &[u8]) -> bool {
    let start = decoded(bytes[..bytes.len().min(1000)].to_vec());
    let start = String::from_utf8_lossy(&start);
    start.starts_with("<!DOCTYPE html>")
        && start.contains("<title>Backtracking, step by step</title>")
}

/// The page is ASCII, so that it survives a shell that re-encodes what it redirects.
pub fn html(board: &Board, pairs: bool, limit: u64) -> String {
    let rows: Vec<String> = board.to_string().lines().map(String::from).collect();
    // In English, the page is left to follow the browser's language.
    let language = Some(wording::locale()).filter(|&locale| locale != "en");
    let start = json!({"rows": rows, "pairs": pairs, "limit": limit, "language": language});
    let mut page = escaped(file("index.html"), |character| format!("&#{};", u32::from(character)));
    for found in LINK.captures_iter(file("index.html")) {
        let inline = match (found.get(1), found.get(2)) {
            (Some(style), _) => format!("<style>\n{}</style>", file(style.as_str())),
            (_, script) => {
                let units = |character: char| {
                    character
                        .encode_utf16(&mut [0; 2])
                        .iter()
                        .map(|unit| format!("\\u{unit:04x}"))
                        .collect()
                };
                format!(
                    "<script>\n{}</script>",
                    escaped(file(script.map_or("", |name| name.as_str())), units)
                )
            }
        };
        page = page.replace(&found[0], &inline);
    }
    page.replace(r#"id="start">null<"#, &format!(r#"id="start">{start}<"#))
}

fn escaped(text: &str, escape: impl Fn(char) -> String) -> String {
    text.chars()
        .map(|character| if character.is_ascii() { character.into() } else { escape(character) })
        .collect()
}
