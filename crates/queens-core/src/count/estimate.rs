//! Guesses which counting method is quicker, from random walks down the search tree.
//!
//! The product of the choices met on a random walk is an unbiased estimate of the placements at
//! that depth (Knuth's estimator). Costs are in placements of the search, about a nanosecond
//! each, with weights fitted to measurements on randomly blocked boards.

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
    let (mut search, mut colours) = (0.0, 0.0);
    for _ in 0..WALKS {
        search += walk(&mut random, rows.iter().copied().map(Some)).1;
        // About one random set of rows in sqrt(n) has the right numbers of each parity.
        let light = loop {
            let light = random.word() >> (32 - size);
            let (even, odd) = (light & 0x5555_5555, light & 0xaaaa_aaaa);
            if even.count_ones() == odd.count_ones() + size as u32 % 2 {
                break light;
            }
        };
        let lists: [f64; 4] = std::array::from_fn(|class| {
            let (row_parity, column_parity) = (class / 2, class % 2);
            let lines = if row_parity == column_parity { light } else { !light };
            let own = rows.iter().enumerate().map(|(row, &open)| {
                let taken = row % 2 == row_parity && lines >> row & 1 == 1;
                taken.then_some(open & 0x5555_5555 << column_parity)
            });
            walk(&mut random, own).0
        });
        let pairs = lists[0] * lists[3] + lists[1] * lists[2];
        colours += 500.0 + 20.0 * lists.iter().sum::<f64>() + pairs / 100.0;
    }
    let row_sets: f64 = (0..size / 2).map(|i| (size - i) as f64 / (i + 1) as f64).product();
    let search_saving = if is_mirrored(rows) { 2.0 } else { 1.0 };
    colours * row_sets / (Symmetry::all_of(rows).len() as f64) < search / search_saving
}

/// Estimates the placements on all given rows, and on all depths together. `None` skips a row.
fn walk(random: &mut Random, rows: impl Iterator<Item = Option<u32>>) -> (f64, f64) {
    let (mut attacks, mut placements, mut all_depths) = (Attacks::default(), 1.0, 0.0);
    for row in rows {
        let mut queen = 0;
        if let Some(row) = row {
            let free = attacks.free_in(row);
            placements *= f64::from(free.count_ones());
            all_depths += placements;
            queen = random.bit_of(free.into()).map_or(0, |column| 1 << column);
        }
        attacks = attacks.after(queen);
    }
    (placements, all_depths)
}
