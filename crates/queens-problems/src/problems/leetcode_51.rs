//! N-Queens. The judge calls a method; locally the boards are printed as compact JSON.

use crate::cases::{Cases, each_size};
use crate::choices::Choices;
use crate::error::Result;
use crate::input::Scanner;
use crate::output::drawn;
use crate::problem::{Definition, Submit};
use crate::site::Site;
use crate::solver::{Compact, Solver};
use crate::validator::{Valid, Validator};
use queens_core::{Board, MAX_LIST};
use std::io::Write;

pub(crate) const DEFINITION: Definition = Definition {
    id: "leetcode-51",
    names: &["51", "lc-51"],
    title: "Every board",
    judge: "LeetCode 51",
    site: Site::USUAL,
    input: "n (1 to 9)",
    seconds: None,
    megabytes: None,
    submit: Submit::Method("solve_n_queens"),
    validate,
    cases,
    generate: Some(generate),
    check: Some(check),
};

pub(crate) fn solve<S: Solver>(input: &mut Scanner<'_>, out: &mut dyn Write) -> Result<()> {
    let size = input.number("n", 0..=MAX_LIST)?;
    input.finish()?;
    let mut separator = "";
    write!(out, "[")?;
    S::each_solution(&Board::new(size)?, |solution| {
        let rows: Vec<String> = drawn(solution).iter().map(|row| format!("{row:?}")).collect();
        write!(out, "{}[{}]", std::mem::replace(&mut separator, ","), rows.join(","))?;
        Ok(true)
    })?;
    Ok(writeln!(out, "]")?)
}

/// The judge's method. An n out of range has no boards.
#[allow(dead_code)] // Only a bundle calls it.
pub(crate) fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
    let solutions = Board::new(n as usize)
        .ok()
        .and_then(|board| Compact::first_solutions(&board, usize::MAX).ok());
    solutions.unwrap_or_default().iter().map(|solution| drawn(solution)).collect()
}

/// The boards may come in any order.
fn check(_: &mut Scanner<'_>, right: &str, output: &str) -> Result<Option<String>> {
    let (Some(right), Some(found)) = (sorted_boards(right), sorted_boards(output)) else {
        return Ok(Some("it is not a JSON array of boards, each an array of rows".into()));
    };
    let stray = found.iter().find(|board| right.binary_search(board).is_err());
    Ok(match (stray, found.windows(2).find(|two| two[0] == two[1])) {
        (Some(board), _) => {
            Some(format!("[{:.200}] is no solution", board.replace(char::is_control, "")))
        }
        (_, Some(twice)) => Some(format!("[{}] comes twice", twice[0])),
        _ if found == right => None,
        _ => Some(format!("it has {} boards, not {}", found.len(), right.len())),
    })
}

/// What stands within each inner pair of brackets, without the white space outside its strings.
fn sorted_boards(json: &str) -> Option<Vec<String>> {
    let pieces = json.split('"').enumerate().map(|(at, piece)| match at % 2 {
        0 => piece.replace(char::is_whitespace, ""),
        _ => piece.into(),
    });
    let json = pieces.collect::<Vec<String>>().join("\"");
    if json == "[]" {
        return Some(Vec::new());
    }
    let inner = json.strip_prefix("[[")?.strip_suffix("]]")?;
    let mut boards: Vec<String> = inner.split("],[").map(String::from).collect();
    boards.sort();
    Some(boards)
}

fn validate(input: &mut Validator<'_>) -> Valid {
    input.size(1..=9).map(drop)
}

fn cases() -> Cases {
    each_size(4, 1..=9)
}

fn generate(choices: &mut Choices) -> String {
    format!("{}\n", choices.size(1..=9))
}
