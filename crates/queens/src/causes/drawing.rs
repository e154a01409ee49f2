//! Small boards with a caption, for a terminal or a page.

use queens_core::{Board, Square};
use serde::Serialize;

/// Boards stand side by side within so many columns of text.
const TEXT_WIDTH: usize = 80;

#[derive(Serialize)]
pub struct Drawn {
    pub caption: String,
    pub boards: Vec<Picture>,
}

/// Its rows.
#[derive(Serialize)]
pub struct Picture(Vec<Vec<Cell>>);

#[derive(Clone, Copy, Serialize)]
struct Cell {
    /// `.` is open and `#` blocked. `Q` is a queen, `B` a black one and `W` a white one.
    symbol: char,
    /// The caption speaks of it.
    is_marked: bool,
}

impl Picture {
    pub fn of(board: &Board) -> Picture {
        let cell = |row: usize, column: usize| {
            let square = board.square(row, column).unwrap_or(Square::Open);
            Cell { symbol: Square::SYMBOLS.as_bytes()[square as usize].into(), is_marked: false }
        };
        Picture(
            (0..board.size())
                .map(|row| (0..board.size()).map(|column| cell(row, column)).collect())
                .collect(),
        )
    }

    /// `columns` has the column of each row's queen.
    pub fn with(mut self, symbol: char, columns: &[usize]) -> Picture {
        for (row, &column) in self.0.iter_mut().zip(columns) {
            row[column].symbol = symbol;
        }
        self
    }

    pub fn marking(mut self, squares: &[(usize, usize)]) -> Picture {
        squares.iter().for_each(|&(row, column)| self.0[row][column].is_marked = true);
        self
    }

    fn row_as_text(&self, row: usize) -> String {
        let cell = |cell: &Cell| {
            if cell.is_marked { format!("[{}]", cell.symbol) } else { format!(" {} ", cell.symbol) }
        };
        self.0[row].iter().map(cell).collect()
    }
}

impl Drawn {
    pub fn as_text(&self) -> String {
        let mut text = self.caption.clone();
        let size = self.boards.first().map_or(0, |board| board.0.len());
        for (place, abreast) in self.boards.chunks((TEXT_WIDTH / (3 * size + 3)).max(1)).enumerate()
        {
            if place > 0 {
                text.push('\n');
            }
            for row in 0..size {
                let rows: Vec<String> =
                    abreast.iter().map(|board| board.row_as_text(row)).collect();
                text += &format!("\n {}", rows.join("   ").trim_end());
            }
        }
        text
    }
}
