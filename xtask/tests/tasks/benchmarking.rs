//! The benchmark checks answers and draws its plot. Its times are not tested.

use crate::Folder;
use predicates::str::contains;

#[test]
fn a_peer_is_measured_and_plotted() {
    let folder = Folder::with(&[]);
    folder
        .xtask("bench 'count 14' --runs 1 --peer 'echo n={n}: 365,596' --plot plot.svg")
        .success()
        .stdout(contains("\n  plain "))
        .stdout(contains("\n  echo "));
    let plot = folder.read("plot.svg");
    assert!(["queens", "plain", "echo", "CPU seconds"].iter().all(|label| plot.contains(label)));
}

#[test]
fn a_wrong_answer_stops_the_benchmark() {
    Folder::with(&[])
        .xtask("bench 'count 14' --runs 1 --peer 'echo n={n}: 365597'")
        .code(2)
        .stderr(contains("echo gave a wrong answer"));
}
