//! Boards that are hard to complete, of the kinds that others have published.

use anyhow::Result;
use fastrand::Rng;
use queens_core::{Board, Square};

/// A kind of board, and how many times as long the SAT solver should take over it.
pub struct Family {
    pub name: &'static str,
    pub target: f64,
    pub boards: fn(&mut Rng) -> Result<Vec<Board>>,
}

pub const FAMILIES: [Family; 3] = [
    Family {
        name: "blocked",
        target: 10.0,
        boards: |random| {
            [48, 50, 56].repeat(4).into_iter().map(|size| blocked(random, size)).collect()
        },
    },
    Family {
        name: "diagonals",
        target: 35.0,
        boards: |random| (0..12).map(|_| diagonals(random)).collect(),
    },
    Family {
        name: "central",
        target: 100.0,
        boards: |random| [30, 60].repeat(5).into_iter().map(|size| central(random, size)).collect(),
    },
];

pub fn board(size: usize, square: impl Fn(usize, usize) -> Square) -> Result<Board> {
    let mut board = Board::new(size)?;
    (0..size * size)
        .try_for_each(|at| board.set(at / size, at % size, square(at / size, at % size)))?;
    Ok(board)
}

/// A board as `2n-queens` writes it. `is_blocked` is given each square's number, row by row.
pub fn ones_and_zeros(size: usize, mut is_blocked: impl FnMut(usize) -> bool) -> String {
    let cells = (0..size * size).map(|at| {
        format!(
            "{}{}",
            u8::from(!is_blocked(at)),
            if (at + 1).is_multiple_of(size) { '\n' } else { ' ' }
        )
    });
    format!("{size}\n{}", cells.collect::<String>())
}

pub fn blocked_if(is_blocked: bool) -> Square {
    if is_blocked { Square::Blocked } else { Square::Open }
}

pub fn with_queens(size: usize, queens: &[(usize, usize)]) -> Result<Board> {
    board(
        size,
        |row, column| if queens.contains(&(row, column)) { Square::Queen } else { Square::Open },
    )
}

pub fn are_peaceful(size: usize, queens: &[(usize, usize)]) -> bool {
    queens_core::first_attack(size, queens.iter().copied()) == Ok(None)
}

/// As in CSPLib 080: about seven open squares to a row, where half of the boards have a solution.
fn blocked(random: &mut Rng, size: usize) -> Result<Board> {
    let open = random.choose_multiple(0..size * size, size * 715 / 100);
    board(size, |row, column| blocked_if(!open.contains(&(row * size + column))))
}

/// As in CSPLib 079: 19 of the 82 diagonals of a board of 21 are blocked.
fn diagonals(random: &mut Rng) -> Result<Board> {
    let lines = random.choose_multiple(0..82, 19);
    board(21, |row, column| {
        blocked_if(lines.contains(&(row + column)) || lines.contains(&(61 + row - column)))
    })
}

/// A quarter of the queens, in a square at the centre that only just holds them.
fn central(random: &mut Rng, size: usize) -> Result<Board> {
    let (side, mut queens) = (size * 3 / 10, Vec::new());
    let lines = (size - side) / 2..(size + side) / 2;
    while queens.len() < size / 4 {
        queens.push((random.usize(lines.clone()), random.usize(lines.clone())));
        if !are_peaceful(size, &queens) {
            queens.pop();
            // Now and then one goes, lest those there leave no room.
            if random.usize(..1000) == 0 {
                queens.remove(0);
            }
        }
    }
    with_queens(size, &queens)
}

/// The pairwise encoding, in DIMACS: a queen in each row and column, and no two in any line.
pub fn clauses(board: &Board) -> String {
    let size = board.size();
    let squares = (0..size * size).map(|at| (at / size, at % size));
    let open: Vec<(usize, usize)> =
        squares.filter(|&(r, c)| board.square(r, c) != Some(Square::Blocked)).collect();
    let any_of = |is_wanted: &dyn Fn(usize, usize) -> bool| {
        let wanted = open.iter().zip(1..).filter(|(square, _)| is_wanted(square.0, square.1));
        wanted.map(|(_, variable): (_, usize)| format!("{variable} ")).collect::<String>() + "0\n"
    };
    let mut clauses: Vec<String> =
        (0..size).flat_map(|line| [any_of(&|r, _| r == line), any_of(&|_, c| c == line)]).collect();
    for (at, &(row, column)) in open.iter().enumerate() {
        clauses.extend(
            (board.square(row, column) == Some(Square::Queen)).then(|| format!("{} 0\n", at + 1)),
        );
        let attacks = |&(r, c): &(usize, usize)| {
            r == row || c == column || r.abs_diff(row) == c.abs_diff(column)
        };
        clauses.extend(
            (0..at)
                .filter(|&other| attacks(&open[other]))
                .map(|other| format!("-{} -{} 0\n", other + 1, at + 1)),
        );
    }
    format!("p cnf {} {}\n{}", open.len(), clauses.len(), clauses.concat())
}
