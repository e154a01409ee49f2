//! Local search, for boards with too many empty rows for a complete one.
//!
//! Most rows get a queen at once, on a free column picked at random. Then an empty row or column
//! takes a safe square if it can find one, or else a square that just one queen attacks, and puts
//! her out. So no two queens ever attack each other, and the number of them never falls.

use super::large::Completion;
use crate::random::Random;

/// Squares looked at before giving up: so many, and so many more for each empty row.
const LEAST_EFFORT: u64 = 200_000_000;
const EFFORT_PER_ROW: u64 = 100;

/// Free lines that an empty one tries before it turns to putting a queen out.
const SAFE_TRIES: usize = 48;

const NOBODY: u32 = 0;
const FIXED: u32 = u32::MAX;

/// A queen's row and column.
type Queen = [usize; 2];

/// Who stands on each diagonal.
pub(super) struct Diagonals {
    size: usize,
    /// One more than her row, or `NOBODY` or `FIXED`.
    holders: Vec<u32>,
    /// A bit for each holder. Nearly all look-ups need no more, and this stays in the cache.
    taken: Vec<u64>,
}

impl Diagonals {
    pub(super) fn new(size: usize, fixed: impl Iterator<Item = (usize, usize)>) -> Diagonals {
        let mut diagonals =
            Diagonals { size, holders: vec![NOBODY; 4 * size], taken: vec![0; size / 16 + 1] };
        fixed.for_each(|(row, column)| diagonals.toggle([row, column], FIXED));
        diagonals
    }

    fn through(&self, [row, column]: Queen) -> [usize; 2] {
        [row + column, 3 * self.size + row - column]
    }

    pub(super) fn are_free(&self, square: Queen) -> bool {
        let [a, b] = self.through(square).map(|line| self.taken[line / 64] >> (line % 64));
        (a | b) & 1 == 0
    }

    fn toggle(&mut self, square: Queen, holder: u32) {
        for line in self.through(square) {
            self.holders[line] = holder;
            self.taken[line / 64] ^= 1 << (line % 64);
        }
    }
}

/// Index 0 is for rows and 1 for columns, which play the same part.
struct Repair {
    diagonals: Diagonals,
    /// The lines with no fixed queen, and of those the ones that are empty now.
    movable: [Vec<usize>; 2],
    empty: [Vec<usize>; 2],
    /// By line: one more than the line across it on which its queen stands, or `NOBODY`.
    across: [Vec<u32>; 2],
    random: Random,
    looked: u64,
}

/// Completes `columns`, which holds the fixed queens, on these rows and columns.
pub(super) fn search(
    mut columns: Vec<usize>,
    diagonals: Diagonals,
    movable: [Vec<usize>; 2],
    random: Random,
) -> Completion {
    let effort = LEAST_EFFORT + EFFORT_PER_ROW * movable[0].len() as u64;
    let across = [vec![NOBODY; columns.len()], vec![NOBODY; columns.len()]];
    let empty = [Vec::new(), movable[1].clone()];
    let mut repair = Repair { diagonals, empty, movable, across, random, looked: 0 };
    for lines in &mut repair.movable {
        repair.random.shuffle(lines);
    }
    for row in repair.movable[0].clone() {
        if !repair.take_safe_square(0, row) {
            repair.empty[0].push(row);
        }
    }
    while !repair.empty[0].is_empty() {
        let side = repair.random.below(2);
        let at = repair.random.below(repair.empty[side].len());
        let line = repair.empty[side].swap_remove(at);
        if !repair.take_safe_square(side, line) && !repair.put_out(side, line) {
            return Completion::Impossible;
        }
        if repair.looked > effort {
            return Completion::Unknown;
        }
    }
    repair.movable[0].iter().for_each(|&row| columns[row] = repair.across[0][row] as usize - 1);
    Completion::Found(columns)
}

fn square(side: usize, line: usize, other: usize) -> Queen {
    if side == 0 { [line, other] } else { [other, line] }
}

impl Repair {
    fn take_safe_square(&mut self, side: usize, line: usize) -> bool {
        let others = &mut self.empty[1 - side];
        let (count, start) = (others.len(), self.random.below(others.len()));
        for step in 0..count.min(SAFE_TRIES) {
            self.looked += 1;
            let at =
                if count > SAFE_TRIES { self.random.below(count) } else { (start + step) % count };
            if self.diagonals.are_free(square(side, line, others[at])) {
                let other = others.swap_remove(at);
                self.place(square(side, line, other));
                return true;
            }
        }
        false
    }

    /// Goes along the line from a random square. `false` if fixed queens attack every one.
    fn put_out(&mut self, side: usize, line: usize) -> bool {
        let count = self.movable[1 - side].len();
        let (start, mut crowded) = (self.random.below(count), None);
        for at in (start..count).chain(0..start) {
            self.looked += 1;
            let queen = square(side, line, self.movable[1 - side][at]);
            match self.attackers(queen).map(|rows| rows.iter().flatten().count()) {
                Some(0 | 1) => return self.move_in(side, queen),
                Some(_) => crowded = crowded.or(Some(queen)),
                None => {}
            }
        }
        crowded.is_some_and(|queen| self.move_in(side, queen))
    }

    /// The rows of the queens that attack a square of an empty line; `None` if one is fixed.
    fn attackers(&self, square: Queen) -> Option<[Option<usize>; 4]> {
        let [a, b] = self.diagonals.through(square).map(|line| self.diagonals.holders[line]);
        let in_row =
            if self.across[0][square[0]] == NOBODY { NOBODY } else { square[0] as u32 + 1 };
        let holders = [a, b, in_row, self.across[1][square[1]]];
        (a != FIXED && b != FIXED).then(|| holders.map(|holder| (holder as usize).checked_sub(1)))
    }

    fn move_in(&mut self, side: usize, queen: Queen) -> bool {
        for &row in self.attackers(queen).iter().flatten().flatten() {
            let column = std::mem::replace(&mut self.across[0][row], NOBODY) as usize - 1;
            self.across[1][column] = NOBODY;
            self.diagonals.toggle([row, column], NOBODY);
            self.empty[0].push(row);
            self.empty[1].push(column);
        }
        let others = &mut self.empty[1 - side];
        if let Some(at) = others.iter().rposition(|&other| other == queen[1 - side]) {
            self.looked += (others.len() - at) as u64 / 8;
            others.swap_remove(at);
        }
        self.place(queen);
        true
    }

    fn place(&mut self, [row, column]: Queen) {
        (self.across[0][row], self.across[1][column]) = (column as u32 + 1, row as u32 + 1);
        self.diagonals.toggle([row, column], row as u32 + 1);
    }
}
