//! Whether what a program printed is true.

use crate::boards::listing::widened;
use crate::boards::{Flaw, Form, PrintedBoard, Reading, Total};
use queens_core::Board;
use queens_judge::verdict::{Judgement, Objection};
use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

/// Above this size, finding the right total would keep the user waiting.
pub(super) const LARGEST_COUNTED: usize = 16;

/// What the teacher asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    /// At least one solution.
    One,
    All,
    Count,
}

/// A true output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub size: usize,
    pub kind: Kind,
    /// How many solutions it shows, and how.
    pub boards: usize,
    pub form: Option<Form>,
    /// It is the right one.
    pub total: Option<u128>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    One,
    All,
    /// One of each set of solutions that are turns and mirror images of each other.
    UpToSymmetry,
    /// The total, with some solutions or none.
    Count,
}

/// Why an output gets `WA`. Boards are numbered from 1.
#[derive(Debug)]
pub enum Fault {
    NoSolution(Box<WrongBoard>),
    Repeated {
        number: usize,
        first: usize,
    },
    /// `missing` has the columns of the first solution that is not shown.
    OnlySome {
        size: usize,
        shown: usize,
        total: u128,
        missing: Vec<usize>,
    },
    /// `line` is the output's.
    WrongTotal {
        size: usize,
        stated: u128,
        total: u128,
        line: String,
    },
    /// It prints boards or a total for other sizes.
    NoAnswer {
        size: usize,
    },
    WrongSize {
        asked: usize,
        found: usize,
    },
    NotAsExpected {
        expected: Expect,
        answer: Answer,
    },
}

#[derive(Debug)]
pub struct WrongBoard {
    pub number: usize,
    pub board: PrintedBoard,
    pub flaw: Flaw,
    /// The lines of the output that it came from.
    pub lines: Vec<String>,
}

/// Why an output gets `UNREAD`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unread {
    NothingReadable,
    /// Some boards were read, but lines that look like others were not.
    SomeRows,
    /// It wants a choice from a menu, or more numbers than n.
    AsksForMore,
    /// Its size is fixed, and what it is given chooses among the solutions.
    InputIsNotN,
    OpensAWindow,
    MissingModule(String),
    /// It prints this total whatever it is given, and the size that it means is not known.
    TotalOfUnknownSize(u128),
    TooLargeToCount(usize),
}

pub(super) enum Failure {
    Wrong(Fault),
    Unread(Unread),
}

impl From<Failure> for Judgement {
    fn from(failure: Failure) -> Judgement {
        match failure {
            Failure::Wrong(fault) => Judgement::Refused(Objection::fact(fault)),
            Failure::Unread(why) => Judgement::Unread(Objection::fact(why)),
        }
    }
}

/// `None` if the board is too large. Costs a count, which is a tenth of a second at the most.
pub(super) fn right_total(size: usize) -> Option<u128> {
    queens_core::count(&Board::new(size).ok().filter(|_| size <= LARGEST_COUNTED)?).ok()
}

/// Judges the `reading` of an `output` that should be about a board of this size.
pub(super) fn judge(
    reading: &Reading,
    output: &str,
    size: usize,
    expected: Option<Expect>,
) -> Result<Answer, Failure> {
    if let Some(found) = reading.size.filter(|&found| found != size) {
        return Err(unless_in_doubt(reading, Fault::WrongSize { asked: size, found }));
    }
    let answer = match (check_boards(reading, output), answer_of(reading, output, size)) {
        // A wrong total is wrong whatever the boards are.
        (Err(Failure::Unread(_)), Err(wrong @ Failure::Wrong(Fault::WrongTotal { .. }))) => {
            Err(wrong)
        }
        (boards, answer) => boards.and(answer),
    }?;
    let is_met = |expected: &Expect| match expected {
        Expect::One => answer.boards > 0,
        Expect::All => answer.kind == Kind::All,
        Expect::Count => answer.total.is_some(),
    };
    match expected.filter(|expected| !is_met(expected)) {
        Some(expected) => Err(unless_in_doubt(reading, Fault::NotAsExpected { expected, answer })),
        None => Ok(answer),
    }
}

/// Lines that could not be read may hold what is lacking, or belong to a board that seems wrong.
fn unless_in_doubt(reading: &Reading, fault: Fault) -> Failure {
    if reading.has_unread_rows { Failure::Unread(Unread::SomeRows) } else { Failure::Wrong(fault) }
}

fn check_boards(reading: &Reading, output: &str) -> Result<(), Failure> {
    for (board, number) in reading.boards.iter().zip(1..) {
        if let Some(flaw) = board.flaw() {
            let lines = board.lines_in(output).into_iter().map(String::from).collect();
            let fault = Fault::NoSolution(Box::new(WrongBoard {
                number,
                board: board.clone(),
                flaw,
                lines,
            }));
            return Err(unless_in_doubt(reading, fault));
        }
    }
    let mut numbers = HashMap::new();
    for (board, number) in reading.boards.iter().zip(1..) {
        if let Some(first) = numbers.insert(&board.queens, number) {
            return Err(Failure::Wrong(Fault::Repeated { number, first }));
        }
    }
    Ok(())
}

/// What it comes to if its boards are all solutions, and all different.
fn answer_of(reading: &Reading, output: &str, size: usize) -> Result<Answer, Failure> {
    let shown = reading.boards.len();
    let right = right_total(size);
    let total = reading.total.map(|stated| stated.value).filter(|&stated| Some(stated) == right);
    let is_up_to_symmetry =
        shown > 1 && solutions_with_images(reading).is_some_and(|count| Some(count) == right);
    let is_false =
        |stated: &Total| total.is_none() && !(is_up_to_symmetry && stated.value == shown as u128);
    if let Some(stated) = reading.total.filter(|stated| stated.is_certain && is_false(stated)) {
        let total = right.ok_or(Failure::Unread(Unread::TooLargeToCount(size)))?;
        let line = output.lines().nth(stated.line).unwrap_or_default().into();
        let fault = Fault::WrongTotal { size, stated: stated.value, total, line };
        return Err(if shown == 0 {
            unless_in_doubt(reading, fault)
        } else {
            Failure::Wrong(fault)
        });
    }
    let kind = match (shown, right) {
        _ if Some(shown as u128) == right => Kind::All,
        _ if total.is_some() => Kind::Count,
        _ if is_up_to_symmetry => Kind::UpToSymmetry,
        (0, _) => return Err(Failure::Unread(Unread::NothingReadable)),
        _ if reading.has_unread_rows => return Err(Failure::Unread(Unread::SomeRows)),
        _ if reading.are_separate_answers => Kind::One,
        (_, None) => return Err(Failure::Unread(Unread::TooLargeToCount(size))),
        (_, Some(total)) => {
            let missing = first_missing(reading, size);
            return Err(Failure::Wrong(Fault::OnlySome { size, shown, total, missing }));
        }
    };
    Ok(Answer { size, kind, boards: shown, form: reading.form, total })
}

/// How many boards its own become by turns and mirrors. `None` if one is the image of another.
fn solutions_with_images(reading: &Reading) -> Option<u128> {
    let mut all = HashSet::new();
    for board in &reading.boards {
        let last = board.columns()?.len() - 1;
        let mut queens = board.queens.clone();
        if all.contains(&queens) {
            return None;
        }
        // Two mirrors in turn give all eight images.
        for step in 0..8 {
            for (row, column) in &mut queens {
                (*row, *column) =
                    if step % 2 == 0 { (*column, *row) } else { (*row, last - *column) };
            }
            queens.sort();
            all.insert(queens.clone());
        }
    }
    Some(all.len() as u128)
}

fn first_missing(reading: &Reading, size: usize) -> Vec<usize> {
    let shown: HashSet<Vec<usize>> =
        reading.boards.iter().filter_map(PrintedBoard::columns).collect();
    let mut missing = Vec::new();
    let listed = Board::new(size).and_then(|board| {
        queens_core::list(&board, |columns| {
            missing = widened(columns);
            if shown.contains(&missing) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })
    });
    listed.map_or(Vec::new(), |_| missing)
}
