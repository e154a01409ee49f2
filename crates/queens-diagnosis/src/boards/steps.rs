//! Telling a program's answers from the steps that it shows on the way.

use super::pieces::Piece;
use super::printed::Found;
use queens_judge::{patterns, regex};
use std::collections::{HashMap, HashSet};

patterns! {
    START = r"(?i)\b(initial|starting|original|random|before)\b|初始|随机|起始";
    STEP = r"(?i)(step|iteration|generation|attempt|move|round)\W*\d|\b(current|trying|checking)\b|\d\s*[步代轮]|当前|尝试";
    ANSWER = r"(?i)solution|solved|answer|final|result|解|答案|结果|方案";
}

struct Headed {
    board: Found,
    /// The skeleton of the nearest words since the board before it.
    heading: String,
    /// How many texts have come between boards that come nowhere else, such as a method's name.
    part: usize,
}

/// Of the boards of one size and form, the answers, each with the part of the output that it is in.
///
/// A board counts once where it is shown again in other symbols, or under a heading of its own.
pub(super) fn answers(boards: Vec<Found>, pieces: &[Piece]) -> Vec<(Found, usize)> {
    let mut boards = headed(boards, pieces);
    boards.retain(|headed| !headed.board.queens.is_empty());
    let is_partial = |headed: &Headed| headed.board.queens.len() < headed.board.size;
    let shows_a_search = boards.first().is_some_and(|first| {
        let grows = first.board.queens.len() == 1 && boards.len() > 1;
        is_partial(first) && (grows || !boards.iter().all(is_partial) || is_a_step(&first.heading))
    });
    if shows_a_search {
        let of_steps: HashSet<String> = boards
            .iter()
            .filter(|headed| is_partial(headed))
            .map(|headed| headed.heading.clone())
            .collect();
        boards.retain(|headed| !is_partial(headed));
        let is_announced = |headed: &Headed| {
            !of_steps.contains(&headed.heading) && ANSWER.is_match(&headed.heading)
        };
        if boards.iter().any(is_announced) {
            boards.retain(|headed| !of_steps.contains(&headed.heading));
        }
        boards.dedup_by(|next, one| next.board.queens == one.board.queens);
        return boards.into_iter().map(|headed| (headed.board, 0)).collect();
    }
    // A local search moves all its queens about, until it stops.
    let headings: HashSet<&str> = boards.iter().map(|headed| &*headed.heading).collect();
    if headings.into_iter().any(is_a_step) {
        let last = boards.pop().filter(|last| !boards.is_empty() || !START.is_match(&last.heading));
        return Vec::from_iter(last.map(|last| (last.board, 0)));
    }
    let mut first_shown = HashMap::new();
    boards.retain(|Headed { board, part, .. }| {
        *first_shown.entry(board.queens.clone()).or_insert((*part, board.style))
            == (*part, board.style)
    });
    boards.into_iter().map(|headed| (headed.board, headed.part)).collect()
}

fn is_a_step(heading: &str) -> bool {
    (START.is_match(heading) || STEP.is_match(heading)) && !ANSWER.is_match(heading)
        || START.is_match(heading) && heading.split_whitespace().count() <= 3
}

fn headed(boards: Vec<Found>, pieces: &[Piece]) -> Vec<Headed> {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for piece in pieces.iter().filter(|piece| piece.has_words()) {
        *uses.entry(piece.skeleton()).or_default() += 1;
    }
    let (mut done, mut part) = (0, 0);
    // The first heading may share its line with a prompt.
    let mut opening = String::new();
    let mut all: Vec<Headed> = Vec::new();
    for board in boards {
        let above = pieces.get(done..=board.pieces.start).unwrap_or_default();
        let mut texts = above.iter().rev().filter(|piece| piece.has_words());
        let mut skeletons = texts.clone().map(Piece::skeleton);
        if all.is_empty() {
            opening = skeletons.rev().collect();
        } else if skeletons.any(|skeleton| uses[&skeleton] == 1 && !opening.ends_with(&skeleton)) {
            part += 1;
        }
        let heading =
            texts.next().map_or("".into(), |piece| regex!(r"\d+").replace_all(&piece.text, "9"));
        done = board.pieces.end;
        all.push(Headed { heading: heading.into(), board, part });
    }
    all
}
