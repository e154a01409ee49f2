//! Local search, for boards with too many empty rows for a complete one.
//!
//! Most rows get a queen at once, on a free column picked at random. Then an empty row or column
//! takes a safe square if it can find one, or else a square that just one queen attacks, and puts
//! her out. So no two queens ever attack each other, and the number of them seldom falls.
//!
//! **Its choices are frozen**, as people have stored its solutions.

use super::outcome::Outcome;
use super::puzzle::EmptyLines;
use crate::random::Random;
use std::ops::{Index, IndexMut};

/// Free lines that an empty one tries before it turns to putting a queen out.
const SAFE_TRIES: usize = 48;

/// Who holds a line: one more than a queen's row or column, or one of these.
const NOBODY: u32 = 0;
const FIXED: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Queen {
    row: usize,
    column: usize,
}

/// Rows and columns play the same part.
#[derive(Clone, Copy)]
enum Side {
    Rows,
    Columns,
}

impl Side {
    fn other(self) -> Side {
        match self {
            Side::Rows => Side::Columns,
            Side::Columns => Side::Rows,
        }
    }

    /// Where a line of this side meets one of the other.
    fn square(self, line: usize, across: usize) -> Queen {
        match self {
            Side::Rows => Queen { row: line, column: across },
            Side::Columns => Queen { row: across, column: line },
        }
    }
}

impl Index<Side> for EmptyLines {
    type Output = Vec<usize>;

    fn index(&self, side: Side) -> &Vec<usize> {
        match side {
            Side::Rows => &self.rows,
            Side::Columns => &self.columns,
        }
    }
}

impl IndexMut<Side> for EmptyLines {
    fn index_mut(&mut self, side: Side) -> &mut Vec<usize> {
        match side {
            Side::Rows => &mut self.rows,
            Side::Columns => &mut self.columns,
        }
    }
}

/// Who stands on each diagonal.
pub(super) struct Diagonals {
    size: usize,
    /// By the holder's row.
    holders: Vec<u32>,
    /// A bit for each holder. Nearly all look-ups need no more, and this stays in the cache.
    taken: Vec<u64>,
}

impl Diagonals {
    pub(super) fn new(size: usize, fixed: impl Iterator<Item = (usize, usize)>) -> Diagonals {
        let mut diagonals =
            Diagonals { size, holders: vec![NOBODY; 4 * size], taken: vec![0; size / 16 + 1] };
        fixed.for_each(|(row, column)| diagonals.toggle(Queen { row, column }, FIXED));
        diagonals
    }

    fn through(&self, Queen { row, column }: Queen) -> [usize; 2] {
        [row + column, 3 * self.size + row - column]
    }

    pub(super) fn are_free(&self, row: usize, column: usize) -> bool {
        let [sum, difference] =
            self.through(Queen { row, column }).map(|line| self.taken[line / 64] >> (line % 64));
        (sum | difference) & 1 == 0
    }

    fn toggle(&mut self, square: Queen, holder: u32) {
        for line in self.through(square) {
            self.holders[line] = holder;
            self.taken[line / 64] ^= 1 << (line % 64);
        }
    }
}

/// A search that can be paused.
pub(super) struct Repair {
    diagonals: Diagonals,
    /// The lines with no fixed queen, and of those the ones that are empty now.
    movable: EmptyLines,
    empty: EmptyLines,
    /// The holder of each row by her column, and of each column by her row.
    row_holders: Vec<u32>,
    column_holders: Vec<u32>,
    random: Random,
    /// The squares that it has looked at.
    effort: u64,
}

impl Repair {
    /// Gives a queen to each row that finds a safe square at once.
    pub(super) fn new(diagonals: Diagonals, mut movable: EmptyLines, mut random: Random) -> Repair {
        let empty = EmptyLines { rows: Vec::new(), columns: movable.columns.clone() };
        movable.shuffle(&mut random);
        let mut repair = Repair {
            row_holders: vec![NOBODY; diagonals.size],
            column_holders: vec![NOBODY; diagonals.size],
            diagonals,
            movable,
            empty,
            random,
            effort: 0,
        };
        for row in repair.movable.rows.clone() {
            if !repair.take_safe_square(Side::Rows, row) {
                repair.empty.rows.push(row);
            }
        }
        repair
    }

    /// Goes on until it has looked at `most_effort` squares in all. A solution is `fixed` completed.
    pub(super) fn run(&mut self, fixed: &[Option<usize>], most_effort: u64) -> Outcome {
        while !self.empty.rows.is_empty() {
            if self.effort > most_effort {
                return Outcome::Undecided;
            }
            let side = if self.random.below(2) == 0 { Side::Rows } else { Side::Columns };
            let place = self.random.below(self.empty[side].len());
            let line = self.empty[side].swap_remove(place);
            if !self.take_safe_square(side, line) && !self.put_out(side, line) {
                return Outcome::Impossible;
            }
        }
        let column_of =
            |(fixed, &holder): (&Option<usize>, &u32)| fixed.unwrap_or_else(|| holder as usize - 1);
        Outcome::Solved(fixed.iter().zip(&self.row_holders).map(column_of).collect())
    }

    fn take_safe_square(&mut self, side: Side, line: usize) -> bool {
        let others = &mut self.empty[side.other()];
        let count = others.len();
        let start = self.random.below(count);
        for step in 0..count.min(SAFE_TRIES) {
            self.effort += 1;
            let place =
                if count > SAFE_TRIES { self.random.below(count) } else { (start + step) % count };
            let square = side.square(line, others[place]);
            if self.diagonals.are_free(square.row, square.column) {
                others.swap_remove(place);
                self.place(square);
                return true;
            }
        }
        false
    }

    /// Goes along the line from a random square, and takes the first that at most one queen attacks;
    /// failing that, one that several do. `false` if fixed queens attack every one.
    fn put_out(&mut self, side: Side, line: usize) -> bool {
        let count = self.movable[side.other()].len();
        let start = self.random.below(count);
        let mut chosen = None;
        for place in (start..count).chain(0..start) {
            self.effort += 1;
            let across = self.movable[side.other()][place];
            match self
                .attackers(side.square(line, across))
                .map(|rows| rows.iter().flatten().count())
            {
                Some(0 | 1) => {
                    chosen = Some(across);
                    break;
                }
                Some(_) => chosen = chosen.or(Some(across)),
                None => {}
            }
        }
        if let Some(across) = chosen {
            self.move_in(side, line, across);
        }
        chosen.is_some()
    }

    /// The rows of the queens that attack a square of an empty line; `None` if one is fixed.
    fn attackers(&self, square: Queen) -> Option<[Option<usize>; 4]> {
        let [on_sum, on_difference] =
            self.diagonals.through(square).map(|line| self.diagonals.holders[line]);
        if on_sum == FIXED || on_difference == FIXED {
            return None;
        }
        let in_row =
            if self.row_holders[square.row] == NOBODY { NOBODY } else { square.row as u32 + 1 };
        let holders = [on_sum, on_difference, in_row, self.column_holders[square.column]];
        Some(holders.map(|holder| (holder as usize).checked_sub(1)))
    }

    /// Places a queen, and takes away those that attack her.
    fn move_in(&mut self, side: Side, line: usize, across: usize) {
        let queen = side.square(line, across);
        for &row in self.attackers(queen).unwrap_or_default().iter().flatten() {
            let column = std::mem::replace(&mut self.row_holders[row], NOBODY) as usize - 1;
            self.column_holders[column] = NOBODY;
            self.diagonals.toggle(Queen { row, column }, NOBODY);
            self.empty.rows.push(row);
            self.empty.columns.push(column);
        }
        let others = &mut self.empty[side.other()];
        if let Some(place) = others.iter().rposition(|&other| other == across) {
            self.effort += (others.len() - place) as u64 / 8;
            others.swap_remove(place);
        }
        self.place(queen);
    }

    fn place(&mut self, queen: Queen) {
        self.row_holders[queen.row] = queen.column as u32 + 1;
        self.column_holders[queen.column] = queen.row as u32 + 1;
        self.diagonals.toggle(queen, queen.row as u32 + 1);
    }
}
