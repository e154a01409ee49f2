//! Finding the number of solutions that an output states. Words tell it from a time or a size.

use super::numbers::{Number, numbers_in};
use super::pieces::Piece;
use super::printed::SMALLEST;
use queens_judge::patterns;
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    /// "No solution" is 0.
    pub value: u128,
    /// Of the output, from 0.
    pub line: usize,
    /// Otherwise it is only the likeliest number, and may be something else.
    pub is_certain: bool,
}

patterns! {
    /// From the start of a line to the end of a prompt.
    PROMPT = r"(?i)^.*?(\b(enter|input|give\b|how many)|输入|輸入)[^:?>]*[:?>]+";
    SIZE_BEFORE = r"(?i)(\bn|\bsize|\bqueens|皇后[个的]*数[量目]?)\s*(=|==|is|of|为|是)\s*$|\b(size|for|n)\s*:?\s*$|^\s*[x×*]\s*$|\bq\($";
    SIZE_AFTER = r"(?i)^\s*(-?\s*queens?\b|个?皇后|阶|[x×*]\s*\d|by\s*\d)";
    NOT_A_TOTAL_BEFORE = r"(?i)(第|前|#|\b(first|top|showing|up to|no\.?|solution number|case))\s*:?\s*$";
    NOT_A_TOTAL_AFTER = r"(?i)^\s*((st|nd|rd|th|[mnuµ]?s|secs?|more|[km]b)\b|%|[毫微纳]?秒|次|步|[a-z]*\s*(seconds?|steps|nodes|calls|times|moves|tries|attempts|iterations|generations)\b)";
    ANOTHER_QUANTITY = r"(?i)\b(time|elapsed|took|steps?|nodes?|calls?|moves?|tries|attempts?|iterations?|generations?|backtracks|conflicts?|attacks?|comparisons?|states?|cost|fitness|memory|rows?|col(umn)?s?|checked|visited|explored)\b|时|次数|步|[结节]点|冲突|[行列]\s*:?\s*$";
    SOLUTIONS_AFTER = r"(?i)^\s*(([a-z]+,?\s+){0,2}(solutions|solution\(s\)|ways|arrangements|placements|configurations|answers|possibilities|results)|[种種组組]|[个個](不同的|可行)?(解|方案|结果|答案))";
    SOLUTIONS_BEFORE = r"(?i)\b(solutions|ways|arrangements|answers|possibilities)\b|\b(total|count|number|no|num)\b[^:]*\b(solution|way|arrangement|placement|configuration)s?\b|\bsolution[ _]?count|(解|方案|[摆放方]法|结果|答案).*数|[总總]数|共有?\s*:?\s*$";
    /// All that stands before the number.
    PLAIN_LABEL = r"(?i)^\W*((the|total|count|cnt|sum|number|is|ans|answer)\b\W*)+$";
    /// A count that leaves out turned and mirrored boards may stand beside the total.
    UP_TO_SYMMETRY = r"(?i)unique|fundamental|distinct|symmetr|本质|独立|等价|对称";
    NO_SOLUTION = r"(?i)\bno (\w+ )?solutions?\b|\bsolutions? (does ?n.?t|do not|not) |\bnot possible\b|无解|没有.{0,3}解|不存在";
}

/// What is known of an output apart from its text.
pub(super) struct Context {
    pub(super) size: Option<usize>,
    pub(super) boards: usize,
    /// The line on which the first board begins.
    pub(super) first_line: Option<usize>,
}

struct Candidate {
    total: Total,
    is_up_to_symmetry: bool,
    /// Its line names the size.
    is_for_this_size: bool,
}

/// `free` has the pieces that are part of no board.
pub(super) fn total_in(pieces: &[Piece], free: &[usize], context: &Context) -> Option<Total> {
    let mut by_skeleton: HashMap<String, Vec<&Piece>> = HashMap::new();
    for piece in free.iter().map(|&place| &pieces[place]) {
        if piece.text.contains(|character: char| character.is_ascii_digit()) {
            by_skeleton.entry(piece.skeleton()).or_default().push(piece);
        }
    }
    // The first board's heading may follow a prompt, and is then like the others only at its end.
    let above = free.iter().map(|&place| &pieces[place]).rfind(|piece| {
        piece.has_words() && context.first_line.is_some_and(|first| piece.line <= first)
    });
    if let Some(opening) = above.map(Piece::skeleton) {
        let is_a_heading = |skeleton: &String, alike: &[&Piece]| {
            skeleton.len() < opening.len() && opening.ends_with(skeleton) && alike[0].has_words()
        };
        if by_skeleton.iter().any(|(skeleton, alike)| is_a_heading(skeleton, alike)) {
            by_skeleton
                .retain(|skeleton, alike| *skeleton != opening && !is_a_heading(skeleton, alike));
        }
    }
    let candidates: Vec<Candidate> =
        by_skeleton.values().flat_map(|alike| of_lines(alike, context)).collect();
    let best = candidates.iter().max_by_key(|candidate| {
        let Candidate { total, is_up_to_symmetry, is_for_this_size } = candidate;
        (total.is_certain, !is_up_to_symmetry, is_for_this_size, total.line)
    });
    match best {
        Some(best) if best.total.is_certain => Some(best.total),
        _ => no_solution(pieces, context).or(best.map(|best| best.total)),
    }
}

/// Lines that come again and again head the boards, count them as they are found, or are a table.
fn of_lines(alike: &[&Piece], context: &Context) -> Vec<Candidate> {
    const LONGEST_TABLE: usize = 32;
    let last = || of_line(alike[alike.len() - 1], context);
    match alike.len() {
        1 => last(),
        _ if alike.iter().all(|piece| piece.text == alike[0].text) => last(),
        lines if lines >= context.boards && context.boards > 0 => Vec::new(),
        _ => {
            let rows = alike.iter().take(LONGEST_TABLE).flat_map(|piece| of_line(piece, context));
            let mut candidates: Vec<Candidate> = rows.filter(|row| row.is_for_this_size).collect();
            if candidates.is_empty() {
                candidates = last();
                candidates.iter_mut().for_each(|candidate| candidate.total.is_certain = false);
            }
            candidates
        }
    }
}

fn of_line(piece: &Piece, context: &Context) -> Vec<Candidate> {
    const MOST_NUMBERS: usize = 6;
    let text = PROMPT.replace(&piece.text, "");
    let numbers = numbers_in(&text);
    if numbers.len() > MOST_NUMBERS {
        return Vec::new();
    }
    let is_this_size = |number: &Number<'_>| context.size == usize::try_from(number.value).ok();
    let names_this_size = numbers.iter().any(|number| is_a_size(number) && is_this_size(number));
    let is_of_another_size = context.size.is_some()
        && numbers.iter().any(is_a_size)
        && !numbers.iter().any(is_this_size);
    let mut candidates = Vec::new();
    // The words since the last number that was no size.
    let mut label = String::new();
    let mut size_has_come = false;
    for (place, number) in numbers.iter().enumerate() {
        label += number.before;
        // Unlike a total that happens to equal n, n itself comes first or has no label.
        let repeats_n = is_this_size(number)
            && !size_has_come
            && (place + 1 < numbers.len() || piece.has_words() && !announces_a_total(&label));
        if !counts_solutions(number) && (is_a_size(number) || repeats_n) {
            size_has_come |= is_this_size(number);
            continue;
        }
        let label = std::mem::take(&mut label);
        let numbers_the_first_board = number.value == 1
            && !counts_solutions(number)
            && context.first_line.is_some_and(|first| piece.line <= first);
        if numbers_the_first_board || is_another_quantity(number, &label) {
            continue;
        }
        let is_bare = text.trim() == number.digits && !is_this_size(number);
        let is_certain = !is_of_another_size && is_certain(number, &label, is_bare, context.boards);
        let words_after = number.after.split(char::is_numeric).next().unwrap_or_default();
        candidates.push(Candidate {
            total: Total {
                value: number.value.unsigned_abs().into(),
                line: piece.line,
                is_certain,
            },
            is_up_to_symmetry: UP_TO_SYMMETRY.is_match(&label)
                || counts_solutions(number) && UP_TO_SYMMETRY.is_match(words_after),
            is_for_this_size: size_has_come || names_this_size,
        });
    }
    candidates
}

/// Whether the words after it say so.
fn counts_solutions(number: &Number<'_>) -> bool {
    SOLUTIONS_AFTER.is_match(number.after) && !SIZE_AFTER.is_match(number.after)
}

fn announces_a_total(label: &str) -> bool {
    SOLUTIONS_BEFORE.is_match(label) || PLAIN_LABEL.is_match(label)
}

fn is_another_quantity(number: &Number<'_>, label: &str) -> bool {
    number.value < 0
        || NOT_A_TOTAL_BEFORE.is_match(label)
        || NOT_A_TOTAL_AFTER.is_match(number.after)
        || !counts_solutions(number) && ANOTHER_QUANTITY.is_match(label)
}

/// `is_bare` if it is alone on its line.
fn is_certain(number: &Number<'_>, label: &str, is_bare: bool, boards: usize) -> bool {
    let label = label.to_lowercase();
    counts_solutions(number)
        || match (boards, number.value) {
            // It may be the board's own number, or what the search returned.
            (1, 0 | 1) => label.contains("total") || label.contains("solutions"),
            (1, _) => announces_a_total(&label),
            _ => announces_a_total(&label) || is_bare,
        }
}

fn is_a_size(number: &Number<'_>) -> bool {
    SIZE_AFTER.is_match(number.after) || SIZE_BEFORE.is_match(number.before)
}

/// Only an output's last words, and only if it has no board.
fn no_solution(pieces: &[Piece], context: &Context) -> Option<Total> {
    let last =
        pieces.iter().rfind(|piece| !piece.is_decoration()).filter(|_| context.boards == 0)?;
    let says_so = NO_SOLUTION.is_match(&PROMPT.replace(&last.text, ""));
    says_so.then_some(Total { value: 0, line: last.line, is_certain: true })
}

/// The last size that the text names, as in `8-Queens`, `n = 8` or `八皇后`.
pub(super) fn size_named_in(pieces: &[Piece]) -> Option<usize> {
    const LAST_LINES: usize = 8;
    let of_piece = |piece: &Piece| {
        let text =
            piece.text.to_lowercase().replace("八皇后", "8皇后").replace("eight queen", "8 queen");
        let text = PROMPT.replace(&text, "");
        let numbers = numbers_in(&text);
        let sizes = numbers.iter().filter(|number| is_a_size(number));
        sizes
            .filter_map(|number| usize::try_from(number.value).ok())
            .rfind(|&size| size >= SMALLEST)
    };
    pieces.iter().rev().filter(|piece| piece.has_words()).take(LAST_LINES).find_map(of_piece)
}
