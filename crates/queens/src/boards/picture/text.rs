//! Rows of `.`, `#` and `Q`.

use super::given::Given;
use anstream::ColorChoice;
use anstyle::{AnsiColor, Style};
use queens_core::Square;

const EMPTY: Style = Style::new().dimmed();
const BLOCKED: Style = AnsiColor::Red.on_default();
const FIXED: Style = AnsiColor::Yellow.on_default().bold().underline();
const PLACED: Style = AnsiColor::Green.on_default().bold();

/// Whether standard output is a terminal that shows colour, heeding `NO_COLOR` and the like.
pub fn wants_colour() -> bool {
    // Asking also switches a Windows console to ANSI codes; one too old for them answers `Always`.
    anstream::stdout().current_choice() == ColorChoice::AlwaysAnsi
}

/// Appends one row of the board with the solution on it.
pub fn text_row(
    given: Given<'_>,
    columns: &[usize],
    row: usize,
    coloured: bool,
    text: &mut Vec<u8>,
) {
    // Such a board can have ten thousand rows, and each has nothing but its queen.
    if !coloured && matches!(given, Given::Queens(_)) {
        let start = text.len();
        text.resize(start + columns.len(), b'.');
        text[start + columns[row]] = b'Q';
        return text.push(b'\n');
    }
    for column in 0..columns.len() {
        let (shown, style) = match given.square(row, column) {
            Square::Open if columns[row] == column => (Square::Queen, PLACED),
            Square::Open => (Square::Open, EMPTY),
            Square::Blocked => (Square::Blocked, BLOCKED),
            Square::Queen => (Square::Queen, FIXED),
        };
        if coloured {
            text.extend(format!("{style}{shown}{style:#}").bytes());
        } else {
            text.push(Square::SYMBOLS.as_bytes()[shown as usize]);
        }
    }
    text.push(b'\n');
}
