//! A solution as a board of text or an SVG picture. `None` for the board means an open one.

mod svg;
mod text;

pub use svg::write_svg;
pub use text::{text_row, wants_colour};

use queens_core::{Board, Square};

/// The largest size drawn or read back as a board: 100 MB of text.
pub const MAX_DRAWN: usize = 10_000;

fn given(board: Option<&Board>, row: usize, column: usize) -> Square {
    board.and_then(|board| board.square(row, column)).unwrap_or(Square::Open)
}
