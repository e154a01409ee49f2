//! Guesses which counting method is quicker, from random walks down the search tree.
//!
//! The product of the choices met on a random walk is an unbiased estimate of the placements at
//! that depth (Knuth's estimator). Costs are in placements of the search, about a nanosecond
//! each, with weights fitted to measurements on randomly blocked boards.

use super::parity::{ByParity, Colour, Parity};
use super::sets::{halves, woven};
use crate::random::Random;
use crate::search::Attacks;
use crate::symmetry::{Symmetry, is_mirrored};

const WALKS: usize = 128;

/// Below this size the search always wins, and the walks would cost more than they save.
const SMALLEST_FOR_COLOURS: usize = 13;

pub(super) fn colours_are_quicker(rows: &[u32]) -> bool {
    let size = rows.len();
    if size < SMALLEST_FOR_COLOURS {
        return false;
    }
    let mut random = Random::new();
    let mut search = 0.0;
    let mut colours = 0.0;
    for _ in 0..WALKS {
        search += walk(&mut random, rows.iter().copied().map(Some)).on_all_depths;
        colours += cost_of_a_random_row_set(&mut random, rows);
    }
    let row_sets: f64 = (0..size / 2).map(|i| (size - i) as f64 / (i + 1) as f64).product();
    let search_saving = if is_mirrored(rows) { 2.0 } else { 1.0 };
    colours * row_sets / (Symmetry::all_of(rows).len() as f64) < search / search_saving
}

fn cost_of_a_random_row_set(random: &mut Random, rows: &[u32]) -> f64 {
    let size = rows.len();
    // About one random set of rows in sqrt(n) has the right numbers of each parity.
    let light_rows = loop {
        let light_rows = random.word() >> (32 - size);
        let ByParity { even, odd } = halves(light_rows);
        if even.count_ones() == odd.count_ones() + size as u32 % 2 {
            break light_rows;
        }
    };
    let lines_of =
        |parity: Parity| woven(ByParity::from_fn(|own| if own == parity { 0xffff } else { 0 }));
    let mut class_size = |colour: Colour, columns: Parity| {
        let of_colour = if colour == Colour::Light { light_rows } else { !light_rows };
        let own_rows = of_colour & lines_of(colour.rows_for(columns));
        let open_squares = |(row, &open): (usize, &u32)| {
            (own_rows >> row & 1 == 1).then_some(open & lines_of(columns))
        };
        walk(random, rows.iter().enumerate().map(open_squares)).on_all_rows
    };
    let light_even = class_size(Colour::Light, Parity::Even);
    let dark_odd = class_size(Colour::Dark, Parity::Odd);
    let dark_even = class_size(Colour::Dark, Parity::Even);
    let light_odd = class_size(Colour::Light, Parity::Odd);
    let pairs = light_even * light_odd + dark_odd * dark_even;
    500.0 + 20.0 * (light_even + dark_odd + dark_even + light_odd) + pairs / 100.0
}

/// Estimated numbers of placements.
struct Placements {
    on_all_rows: f64,
    on_all_depths: f64,
}

/// One random walk down these rows. `None` skips a row.
fn walk(random: &mut Random, rows: impl Iterator<Item = Option<u32>>) -> Placements {
    let mut attacks = Attacks::default();
    let mut placements = Placements { on_all_rows: 1.0, on_all_depths: 0.0 };
    for row in rows {
        let mut queen = 0;
        if let Some(row) = row {
            let free = attacks.free_in(row);
            placements.on_all_rows *= f64::from(free.count_ones());
            placements.on_all_depths += placements.on_all_rows;
            queen = random.bit_of(free.into()).map_or(0, |column| 1 << column);
        }
        attacks = attacks.after(queen);
    }
    placements
}
