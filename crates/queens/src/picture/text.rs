//! Rows of `.`, `#` and `Q`.

use super::given;
use anstream::ColorChoice;
use anstyle::{AnsiColor, Style};
use queens_core::{Board, Square};

const EMPTY: Style = Style::new().dimmed();
const BLOCKED: Style = AnsiColor::Red.on_default();
const FIXED: Style = AnsiColor::Yellow.on_default().bold().underline();
const PLACED: Style = AnsiColor::Green.on_default().bold();

/// Whether standard output is a terminal that shows colour, heeding `NO_COLOR` and the like.
pub fn wants_colour() -> bool {
    anstream::stdout().current_choice() == ColorChoice::AlwaysAnsi
}

/// Appends one row of the board with the solution on it.
pub fn text_row(
    board: Option<&Board>,
    columns: &[usize],
    row: usize,
    coloured: bool,
    text: &mut Vec<u8>,
) {
    for column in 0..columns.len() {
        let (symbol, style) = match given(board, row, column) {
            Square::Queen => (b'Q', FIXED),
            Square::Blocked => (b'#', BLOCKED),
            Square::Open if columns[row] == column => (b'Q', PLACED),
            Square::Open => (b'.', EMPTY),
        };
        if coloured {
            text.extend(format!("{style}{}{style:#}", char::from(symbol)).bytes());
        } else {
            text.push(symbol);
        }
    }
    text.push(b'\n');
}
