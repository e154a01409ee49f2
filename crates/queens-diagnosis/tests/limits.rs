//! What a problem brings to the judge, against what its own judge publishes.

use queens_diagnosis::tasks::Subject;

fn subject(id: &str) -> Subject {
    Subject::registered(queens_problems::problem(id).unwrap(), false)
}

#[test]
fn slow_languages_get_the_time_that_the_site_allows() {
    // Baekjoon gives Java twice the 10 s and 1 s more, and Python three times and 2 s more.
    let time = subject("boj-9663").task.time;
    assert_eq!([time.native, time.java, time.script].map(|time| time.as_secs()), [10, 21, 32]);
}

#[test]
fn a_hunt_knows_the_statements_sample() {
    assert!(subject("boj-9663").known_inputs(|_| ()).unwrap().contains(&b"8\n".to_vec()));
}
