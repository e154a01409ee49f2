//! Rough costs, for choosing a method and telling a person what to expect. No result depends on them.

use super::parts::Part;
use super::plain::MAX_JOIN;
use super::records::MOST_RECORDS;
use super::solutions::{MOST_KEPT, Solution};
use super::units::{Unit, work_of_squares};
use crate::symmetry::Symmetry;

/// A part of the open board of 16: its solutions, and the time of a unit of its work on one thread.
const SOLUTIONS_AT_16: f64 = 1e6;
const SECONDS_PER_WORK: f64 = 3.5e-6;

/// Each further row multiplies the solutions of a part by this.
const GROWTH: f64 = 6.3;

/// The time for some work grows as this power of the number of solutions.
const EXPONENT: f64 = 1.38;

const SECONDS_PER_SOLUTION_LISTED: f64 = 1e-7;

/// With no symmetry, splitting is the quicker from this many solutions. Symmetries lower that, as
/// the plain join must find every solution's images.
const SPLIT_FROM: f64 = 150_000.0;

pub(super) fn plain_join_is_quicker(rows: &[u32]) -> bool {
    let solutions = solutions_in_a_part(rows) * rows.len() as f64;
    rows.len() <= MAX_JOIN && solutions * (Symmetry::all_of(rows).len() as f64) < SPLIT_FROM
}

pub(super) fn seconds(rows: &[u32], parts: &[Part], unit: &Unit) -> f64 {
    let Unit::Run { part, squares } = unit else { return 0.0 };
    let solutions = solutions_in_a_part(rows);
    let work: u64 = work_of_squares(&parts[*part])[squares.clone()].iter().sum();
    solutions * SECONDS_PER_SOLUTION_LISTED
        + work as f64 * SECONDS_PER_WORK * (solutions / SOLUTIONS_AT_16).powf(EXPONENT)
}

/// The largest part has half as many solutions again as the mean. Each is held once whole and once
/// as a record, with working space. Blocked squares only make a part smaller.
pub(super) fn bytes(rows: &[u32]) -> u64 {
    let solution = std::mem::size_of::<Solution>() as f64;
    let part = 1.5 * solutions_in_an_open_part(rows.len());
    let kept = (part * rows.len() as f64).min(MOST_KEPT as f64);
    let working = 12.0 * part.min(MOST_RECORDS as f64);
    ((part * (solution + 8.0) + working).max(kept * solution)) as u64
}

fn solutions_in_an_open_part(size: usize) -> f64 {
    SOLUTIONS_AT_16 * GROWTH.powi(size as i32 - 16)
}

/// Each row keeps that share of the solutions which its open squares are of all its squares.
fn solutions_in_a_part(rows: &[u32]) -> f64 {
    let share = |row: &u32| f64::from(row.count_ones()) / rows.len() as f64;
    solutions_in_an_open_part(rows.len()) * rows.iter().map(share).product::<f64>()
}
