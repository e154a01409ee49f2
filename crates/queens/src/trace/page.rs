//! The steps as one HTML file that needs no other. Its sources are under `page/`.

use super::{Action, Colour, Reason, Step, Steps};
use serde_json::json;

const HTML: &str = include_str!("../../page/page.html");
const STYLE: &str = include_str!("../../page/page.css");
const SCRIPTS: [(&str, &str); 5] = [
    ("words.js", include_str!("../../page/words.js")),
    ("search.js", include_str!("../../page/search.js")),
    ("board.js", include_str!("../../page/board.js")),
    ("tree.js", include_str!("../../page/tree.js")),
    ("page.js", include_str!("../../page/page.js")),
];

/// Appends a step as four characters, which `search.js` reads. The numbers are in base 36.
///
/// ```text
/// | what happened | depth: the row, plus n for white | column | the attacker's row, or 0 |
/// ```
pub fn encode(search: &Steps<'_>, step: Step, steps: &mut String) {
    let (letter, attacker) = match step.action {
        Action::Place => ('p', 0),
        Action::Remove => ('r', 0),
        Action::Solution(_) => ('s', 0),
        Action::Reject(Reason::Blocked) => ('b', 0),
        Action::Reject(Reason::Fixed) => ('f', 0),
        Action::Reject(Reason::Taken) => ('t', 0),
        Action::Reject(Reason::Column(row)) => ('c', row),
        Action::Reject(Reason::Diagonal(row)) => ('d', row),
    };
    let depth = step.row + if step.colour == Some(Colour::White) { search.board.size() } else { 0 };
    steps.push(letter);
    steps.extend(
        [depth, step.column, attacker]
            .into_iter()
            .filter_map(|digit| char::from_digit(digit as u32, 36)),
    );
}

/// The page is ASCII, so that it survives a shell that re-encodes what it redirects.
pub fn html(search: &Steps<'_>, steps: &str, is_cut: bool) -> String {
    let rows: Vec<String> = search.board.to_string().lines().map(String::from).collect();
    let trace = json!({"rows": rows, "pairs": search.pairs, "isCut": is_cut, "steps": steps});
    let mut page = HTML.replace(
        r#"<link rel="stylesheet" href="page.css">"#,
        &format!("<style>\n{STYLE}</style>"),
    );
    for (name, script) in SCRIPTS {
        let escaped = script.encode_utf16().map(|unit| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
            _ => format!("\\u{unit:04x}"),
        });
        let inline = format!("<script>\n{}</script>", escaped.collect::<String>());
        page = page.replace(&format!(r#"<script src="{name}"></script>"#), &inline);
    }
    page.replace(r#""THE TRACE""#, &trace.to_string())
}
