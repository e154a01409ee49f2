//! The races and their targets.

use super::boards::ones_and_zeros;
use super::pairs::known_pairs;
use super::race::{Answer, CHECKPOINT, Entrant, Race, entrant, race};
use super::setup::{Bench, command};
use std::ffi::OsString;
use std::path::Path;

/// OEIS A000170, for n = 12 to 24.
const COUNTS: [u128; 13] = [
    14200,
    73712,
    365596,
    2279184,
    14772512,
    95815104,
    666090624,
    4968057848,
    39029188884,
    314666222712,
    2691008701644,
    24233937684440,
    227514171973736,
];

pub fn published_count(size: usize) -> u128 {
    COUNTS[size - 12]
}

/// The largest size at which the baseline is worth waiting for.
const LARGEST_PLAIN: usize = 17;

pub(super) fn all(bench: &Bench, peers: &[Vec<OsString>]) -> Vec<Race> {
    let ours = |arguments: &str, answer| {
        entrant("queens", command(&bench.queens, arguments), answer, None)
    };
    let plain =
        |mode: &str, answer, target| entrant("plain", command(&bench.plain, mode), answer, target);
    let mut races = Vec::new();

    races.extend(
        bench.earlier.iter().flat_map(|earlier| super::earlier::races(&bench.queens, earlier)),
    );

    for (size, unique) in [(18, 83263591), (19, 621012754)] {
        let all = ours(&format!("count {size} --threads 1"), Answer::Number(published_count(size)));
        let entrants = vec![
            ours(&format!("count {size} --threads 1 --unique"), Answer::Number(unique)),
            Entrant { name: "without --unique".into(), target: Some(0.91), ..all },
        ];
        let repeats = if size == 18 { 5 } else { 1 };
        races.push(Race { repeats, ..race(format!("unique {size}"), String::new(), entrants) });
    }

    for size in 14..=20 {
        let answer = Answer::Number(published_count(size));
        let mut entrants = vec![ours(&format!("count {size} --threads 1"), answer)];
        if queens_core::Backend::best().name() == "avx512" {
            let narrow = ours(&format!("count {size} --threads 1 --backend avx2"), answer);
            entrants.push(Entrant { name: "queens, AVX2".into(), ..narrow });
        }
        let target =
            [(16, 50.0), (17, 90.0)].iter().find(|target| target.0 == size).map(|target| target.1);
        entrants.extend(
            (size <= LARGEST_PLAIN).then(|| plain(&format!("count {size}"), answer, target)),
        );
        for peer in peers {
            let words = peer
                .iter()
                .map(|word| word.to_string_lossy().replace("{n}", &size.to_string()).into());
            let name = Path::new(&peer[0]).file_name().unwrap_or_default().to_string_lossy();
            entrants.push(entrant(&name, words.collect(), answer, None));
        }
        races.push(Race {
            plotted_size: Some(size),
            ..race(format!("count {size}"), String::new(), entrants)
        });
    }

    for (size, percent, target) in
        [(16, 5, 5.0), (13, 20, 1.0), (16, 30, 1.0), (20, 55, 1.0), (26, 76, 1.0)]
    {
        let blocked = fastrand::Rng::with_seed(1)
            .choose_multiple(0..size * size, usize::div_ceil(size * size * percent, 100));
        let entrants = vec![
            ours("count --board - --threads 1", Answer::Shared),
            plain("board", Answer::Shared, Some(target)),
        ];
        let input = ones_and_zeros(size, |at| blocked.contains(&at));
        races.push(race(format!("board {size}, {percent}% blocked"), input, entrants));
    }

    let listing = Answer::Digest("add0f27a7ec7e253");
    let entrants = vec![ours("--threads 1", listing), plain("list", listing, Some(5.0))];
    races.push(race("list 16".into(), "16\n".into(), entrants));

    let pairs = Answer::Number(2732488);
    let entrants = vec![ours("", pairs), plain("pairs", pairs, Some(300.0))];
    races.push(race("pairs 11".into(), ones_and_zeros(11, |_| false), entrants));
    // The baseline would take hours here, so its count of 16 is the yardstick.
    for (name, blocked, count, target) in
        [("open", None, 50127841724, 8.0), ("one square blocked", Some(14 + 4), 41900143120, 2.0)]
    {
        let yardstick = entrant(
            "plain count 16",
            command(&bench.plain, "count 16"),
            Answer::Number(published_count(16)),
            Some(target),
        );
        let input = ones_and_zeros(14, |at| Some(at) == blocked);
        races.push(race(
            format!("pairs 14, {name}"),
            input,
            vec![ours("", Answer::Number(count)), yardstick],
        ));
    }

    let count_19 = |name: &str, flags: &str, target| {
        let command = command(&bench.queens, &format!("count 19 {flags}"));
        entrant(name, command, Answer::Number(published_count(19)), target)
    };
    let mut saving = count_19("with a checkpoint", "--threads 1 --checkpoint", None);
    saving.command.push(bench.folder.path().join(CHECKPOINT).into());
    let threads = vec![
        count_19("two threads", "--threads 2", None),
        count_19("one thread", "--threads 1", Some(1.8)),
    ];
    let checkpoint = vec![saving, count_19("without", "--threads 1", Some(0.98))];
    let pairs_16 = |name: &str, threads: usize, target| {
        let command = command(&bench.queens, &format!("pairs 16 --threads {threads}"));
        entrant(name, command, Answer::Number(known_pairs(16)), target)
    };
    let pair_threads = vec![pairs_16("two threads", 2, None), pairs_16("one thread", 1, Some(1.8))];
    for (name, entrants) in [
        ("threads 19", threads),
        ("checkpoint 19", checkpoint),
        ("threads: pairs 16", pair_threads),
    ] {
        races.push(Race { by_clock: true, ..race(name.into(), String::new(), entrants) });
    }
    races
}
