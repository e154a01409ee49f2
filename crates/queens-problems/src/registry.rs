//! Finding a problem by its id.

use crate::problem::Problem;
use crate::problems::ALL;
use std::fmt;

/// Every problem, the two founding ones first. Costs O(1).
pub fn problems() -> &'static [Problem] {
    ALL
}

/// The problem with this id. Costs a scan of the few dozen ids.
pub fn problem(id: &str) -> Result<&'static Problem, UnknownProblem> {
    ALL.iter().find(|problem| problem.id() == id).ok_or_else(|| {
        let typed = id.to_lowercase();
        let distance = |known: &&str| (!known.contains(&typed), edit_distance(&typed, known));
        let nearest = ALL.iter().map(Problem::id).min_by_key(distance).unwrap_or_default();
        UnknownProblem { id: id.into(), nearest }
    })
}

/// An id that no problem has. Its message suggests the nearest one.
#[derive(Clone, Debug)]
pub struct UnknownProblem {
    id: String,
    nearest: &'static str,
}

impl fmt::Display for UnknownProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let UnknownProblem { id, nearest } = self;
        write!(
            f,
            "unknown problem `{id}`; did you mean `{nearest}`? `queens problems` lists them all"
        )
    }
}

impl std::error::Error for UnknownProblem {}

fn edit_distance(a: &str, b: &str) -> usize {
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for (i, x) in a.bytes().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], i + 1);
        for (j, y) in b.bytes().enumerate() {
            let best = (diagonal + usize::from(x != y)).min(row[j] + 1).min(row[j + 1] + 1);
            diagonal = std::mem::replace(&mut row[j + 1], best);
        }
    }
    row[b.len()]
}
