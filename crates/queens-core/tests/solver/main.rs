//! The solver against the naive one on every back end, and against published figures.

mod against_naive;
mod boards;
mod finding;
mod published;
mod stable_units;

use proptest::test_runner::{Config, RngSeed};
use queens_core::{Backend, Board, Job, Split};
use std::ops::ControlFlow;

const SPLITS: [Split; 4] = [Split::Prefixes1, Split::Colours1, Split::Prefixes2, Split::Colours2];

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(92), failure_persistence: None, ..Config::default() }
}

fn total(job: &Job) -> u128 {
    (0..job.units()).map(|unit| job.run_unit(unit).unwrap()).sum()
}

fn count_by(board: &Board, split: Split, backend: Backend) -> u128 {
    total(&Job::count(board, split).unwrap().on(backend))
}

fn listed(board: &Board, backend: Backend) -> Vec<Vec<u8>> {
    let mut all = Vec::new();
    let flow = queens_core::list_on(backend, board, |solution| {
        all.push(solution.to_vec());
        ControlFlow::<()>::Continue(())
    });
    assert_eq!(flow, Ok(ControlFlow::Continue(())));
    all
}
