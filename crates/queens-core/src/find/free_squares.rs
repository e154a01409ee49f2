//! A complete search on a large board whose fixed queens leave few squares free.
//!
//! It keeps a list of the free squares, and for each line how many it still has. A row or column
//! with one square left has a *forced* queen. When none is forced, it tries the gentlest square of
//! the line with the fewest, and if that leads nowhere, closes the square and goes on.

use super::outcome::Outcome;
use super::puzzle::EmptyLines;

/// Listing looks at every empty row with every empty column, and keeps about 40 bytes a free square.
const MOST_EMPTY_ROWS: usize = 1 << 16;
const MOST_SQUARES: usize = 20_000_000;

/// Lines are numbered in one sequence: the empty rows, the empty columns, then the diagonals.
pub(super) struct FreeSquares<'a> {
    empty: &'a EmptyLines,
    /// By square: its row, its column and its two diagonals.
    lines_of: Vec<[u32; 4]>,
    is_open: Vec<bool>,
    /// By line: all its squares, and how many are still open.
    squares_on: Vec<Vec<u32>>,
    open_on: Vec<u32>,
    /// By row or column.
    has_queen: Vec<bool>,
    /// Rows and columns that may have fewer than two squares left.
    to_look_at: Vec<u32>,
    /// What has been done, in order, so that it can be undone.
    closed: Vec<u32>,
    queens: Vec<u32>,
    /// Visits to a square or a line.
    work: u64,
}

/// A queen that was not forced, with how much had been done before her.
struct Guess {
    square: u32,
    closed: usize,
    queens: usize,
}

impl<'a> FreeSquares<'a> {
    /// `None` if there are too many to list.
    pub(super) fn list(
        size: usize,
        empty: &'a EmptyLines,
        is_free: impl Fn(usize, usize) -> bool,
    ) -> Option<FreeSquares<'a>> {
        let rows = empty.rows.len();
        if rows > MOST_EMPTY_ROWS {
            return None;
        }
        let mut lines_of = Vec::new();
        let mut squares_on = vec![Vec::new(); 2 * rows];
        // The line of each real diagonal, or 0 until it has been met.
        let mut line_of_diagonal = vec![0u32; 4 * size];
        for (row, &real_row) in empty.rows.iter().enumerate() {
            for (column, &real_column) in empty.columns.iter().enumerate() {
                if !is_free(real_row, real_column) {
                    continue;
                }
                let [sum, difference] = [real_row + real_column, 3 * size + real_row - real_column]
                    .map(|diagonal| {
                        if line_of_diagonal[diagonal] == 0 {
                            line_of_diagonal[diagonal] = squares_on.len() as u32;
                            squares_on.push(Vec::new());
                        }
                        line_of_diagonal[diagonal]
                    });
                let lines = [row as u32, (rows + column) as u32, sum, difference];
                for line in lines {
                    squares_on[line as usize].push(lines_of.len() as u32);
                }
                lines_of.push(lines);
            }
            if lines_of.len() > MOST_SQUARES {
                return None;
            }
        }
        Some(FreeSquares {
            empty,
            is_open: vec![true; lines_of.len()],
            open_on: squares_on.iter().map(|squares| squares.len() as u32).collect(),
            has_queen: vec![false; 2 * rows],
            to_look_at: (0..2 * rows as u32).collect(),
            closed: Vec::new(),
            queens: Vec::new(),
            work: 0,
            lines_of,
            squares_on,
        })
    }

    /// Places the forced queens. If they fill the board, that is its only solution.
    pub(super) fn settle(&mut self) -> Outcome<()> {
        while let Some(line) = self.to_look_at.pop() {
            let line = line as usize;
            if self.has_queen[line] || self.open_on[line] > 1 {
                continue;
            }
            let Some(square) = self.open_squares(line).next() else {
                self.to_look_at.clear();
                return Outcome::Impossible;
            };
            self.place(square);
        }
        if self.queens.len() == self.empty.rows.len() {
            Outcome::Solved(())
        } else {
            Outcome::Undecided
        }
    }

    /// Searches on from a settled board, for up to `most_work` visits of a few nanoseconds each.
    pub(super) fn search(&mut self, most_work: u64) -> Outcome<()> {
        let mut guesses: Vec<Guess> = Vec::new();
        while self.work < most_work {
            match self.settle() {
                Outcome::Solved(()) => return Outcome::Solved(()),
                Outcome::Undecided => {
                    let Some(square) = self.gentlest_square() else { return Outcome::Undecided };
                    guesses.push(Guess {
                        square,
                        closed: self.closed.len(),
                        queens: self.queens.len(),
                    });
                    self.place(square);
                }
                Outcome::Impossible => {
                    let Some(guess) = guesses.pop() else { return Outcome::Impossible };
                    self.undo(&guess);
                    self.close(guess.square);
                }
            }
        }
        Outcome::Undecided
    }

    /// `fixed` with the queens that have been placed.
    pub(super) fn completed(&self, fixed: &[Option<usize>]) -> Vec<Option<usize>> {
        let mut columns = fixed.to_vec();
        for &queen in &self.queens {
            let [row, column, ..] = self.lines_of[queen as usize].map(|line| line as usize);
            columns[self.empty.rows[row]] =
                Some(self.empty.columns[column - self.empty.rows.len()]);
        }
        columns
    }

    fn open_squares(&self, line: usize) -> impl Iterator<Item = u32> + '_ {
        self.squares_on[line].iter().copied().filter(move |&square| self.is_open[square as usize])
    }

    /// On the row or column with the fewest squares, the one whose queen would close the fewest.
    fn gentlest_square(&mut self) -> Option<u32> {
        let without_queen = (0..self.has_queen.len()).filter(|&line| !self.has_queen[line]);
        let line = without_queen.min_by_key(|&line| self.open_on[line])?;
        self.work += (self.has_queen.len() + self.squares_on[line].len()) as u64;
        let closes = |&square: &u32| -> u32 {
            self.lines_of[square as usize].iter().map(|&line| self.open_on[line as usize]).sum()
        };
        self.open_squares(line).min_by_key(closes)
    }

    fn place(&mut self, queen: u32) {
        let lines = self.lines_of[queen as usize].map(|line| line as usize);
        let [row, column, ..] = lines;
        self.has_queen[row] = true;
        self.has_queen[column] = true;
        self.queens.push(queen);
        for line in lines {
            self.work += self.squares_on[line].len() as u64;
            for place in 0..self.squares_on[line].len() {
                let square = self.squares_on[line][place];
                if self.is_open[square as usize] {
                    self.close(square);
                }
            }
        }
    }

    fn close(&mut self, square: u32) {
        self.is_open[square as usize] = false;
        self.closed.push(square);
        self.work += 4;
        for line in self.lines_of[square as usize] {
            self.open_on[line as usize] -= 1;
            if self.open_on[line as usize] < 2 && self.has_queen.get(line as usize) == Some(&false)
            {
                self.to_look_at.push(line);
            }
        }
    }

    fn undo(&mut self, guess: &Guess) {
        for square in self.closed.drain(guess.closed..) {
            self.is_open[square as usize] = true;
            for line in self.lines_of[square as usize] {
                self.open_on[line as usize] += 1;
            }
        }
        for queen in self.queens.drain(guess.queens..) {
            let [row, column, ..] = self.lines_of[queen as usize];
            self.has_queen[row as usize] = false;
            self.has_queen[column as usize] = false;
        }
    }
}
