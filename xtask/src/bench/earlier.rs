//! Races against an earlier release.

use super::boards::ones_and_zeros;
use super::race::{Answer, Race, entrant, race};
use super::setup::command;
use std::ffi::OsString;

/// Larger sizes are timed by one shard, which is an even sample of the units.
const SAMPLED: [(usize, &str); 4] =
    [(21, "20/41"), (22, "20/41"), (23, "200/401"), (24, "300/601")];

/// Both releases do the same jobs, and must print the same. Within 5% is the machine's noise.
pub fn races(queens: &OsString, earlier: &OsString) -> Vec<Race> {
    let both = |arguments: &str, input: String, target: f64, repeats: usize| {
        let entrants = vec![
            entrant("queens", command(queens, arguments), Answer::Shared, None),
            entrant("earlier", command(earlier, arguments), Answer::Shared, Some(target)),
        ];
        Race { repeats, ..race(format!("earlier release: {arguments}"), input, entrants) }
    };
    let mut races = Vec::new();
    for backend in queens_core::Backend::available()
        .iter()
        .map(|backend| backend.name())
        .filter(|&name| name != "portable")
    {
        let count = |size: usize| format!("count {size} --threads 1 --backend {backend}");
        races.extend(
            (14..=20).map(|size| {
                both(&count(size), String::new(), 0.95, if size < 18 { 10 } else { 1 })
            }),
        );
        races.extend(SAMPLED.map(|(size, shard)| {
            both(&format!("{} --shard {shard}", count(size)), String::new(), 0.95, 1)
        }));
    }
    races.extend([
        both("count --board - --threads 1", ones_and_zeros(17, |at| at % 23 == 5), 0.95, 2),
        both("find 1000000 --seed 1", String::new(), 0.95, 2),
        both("find 10000 --format board", String::new(), 0.95, 1),
        both("trace 10", String::new(), 0.95, 1),
        both("trace 12 --format json", String::new(), 0.95, 2),
        both("solve uva-11085", "1 2 3 4 5 6 7 8\n".repeat(100_000), 0.95, 2),
    ]);
    for (size, target, repeats) in
        [(8, 0.95, 10), (12, 0.95, 10), (13, 0.95, 10), (14, 0.95, 2), (16, 10.0, 1)]
    {
        races.push(both(&format!("pairs {size} --threads 1"), String::new(), target, repeats));
    }
    // The last takes the earlier release over twenty minutes.
    for (size, blocked, target) in
        [(13, 40, 0.95), (14, 1, 0.95), (16, 130, 0.95), (16, 77, 0.95), (16, 1, 10.0)]
    {
        let squares = fastrand::Rng::with_seed(1).choose_multiple(0..size * size, blocked);
        let input =
            ones_and_zeros(
                size,
                |at| if blocked == 1 { at == size + 4 } else { squares.contains(&at) },
            );
        let long = if target > 1.0 { "long: " } else { "" };
        races.push(Race {
            name: format!("{long}earlier release: pairs on {size}, {blocked} blocked"),
            ..both("pairs --board - --threads 1", input, target, 1)
        });
    }
    // The earlier release lists on one thread, and has no flag for that.
    let two_open_in_last_rows =
        |at: usize| at / 18 >= 11 && ![0, 9].contains(&((at + 11 * (at / 18)) % 18));
    for (name, arguments, input, target) in [
        ("list 15", "list 15", String::new(), 0.95),
        ("list 13 as boards", "list 13 --format board", String::new(), 4.0),
        ("list 18, blocked", "list --board -", ones_and_zeros(18, |at| at % 7 < 2), 0.95),
        (
            "list 18, last rows tight",
            "list --board -",
            ones_and_zeros(18, two_open_in_last_rows),
            10.0,
        ),
    ] {
        let mut race = both(arguments, input, target, 2);
        race.name = format!("earlier release: {name}, one thread");
        race.entrants[0].command.extend(["--threads", "1"].map(OsString::from));
        races.push(race);
    }
    races
}
