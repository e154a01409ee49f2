//! Runs the binary on every case in this folder. A new case needs no change here.

use assert_cmd::cargo::cargo_bin_cmd;
use queens_judge::cases::{self, Case};
use queens_judge::compare::Expected;
use queens_judge::snapshot;
use queens_judge::verdict::Verdict;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

fn all_cases() -> Vec<Case> {
    cases::find(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata"), None, None).unwrap()
}

fn check(case: &Case) {
    let mut queens = cargo_bin_cmd!("queens");
    let solved = queens
        .args(["solve", case.problem.id()])
        .pipe_stdin(&case.input)
        .unwrap()
        .assert()
        .success();
    let output = &solved.get_output().stdout;
    if case.answer.is_some() {
        let expected = Expected { exact: None, ..Expected::of(case).unwrap() };
        let judgement = expected.judge(output, true).unwrap();
        assert_eq!(judgement.verdict, Verdict::Accepted, "{case}: {}", judgement.reason);
    }
    if case.snapshot.is_some() || case.answer.is_none() {
        let path = case.snapshot_path();
        let (folder, name) = (path.parent().unwrap(), path.file_stem().unwrap().to_str().unwrap());
        insta::with_settings!({snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(name, snapshot::render(output));
        });
    }
}

#[test]
fn every_case_gives_its_expected_output() {
    let fails = |case: &&Case| catch_unwind(AssertUnwindSafe(|| check(case))).is_err();
    let failed: Vec<String> = all_cases().iter().filter(fails).map(Case::to_string).collect();
    assert!(failed.is_empty(), "failed: {}", failed.join(", "));
}

#[test]
fn every_problem_has_a_case() {
    let cases = all_cases();
    for problem in queens_problems::problems() {
        assert!(cases.iter().any(|case| case.problem.id() == problem.id()), "{}", problem.id());
    }
}
