//! Programs and tools that are given as command lines. They are shell scripts, so this needs Unix.
#![cfg(unix)]

use crate::{Folder, can_build, solver};
use predicates::prelude::*;
use predicates::str::contains;

const ONE_CASE: &str = "judge boj-9663 --case sample";

#[test]
fn a_command_finds_the_files_that_it_names_from_its_fresh_folder() {
    let folder = Folder::with(&[("answer", "92\n"), ("work/run.sh", "cat ../answer\n")]);
    for command in ["cat ../answer", "sh -c \"cat ../answer\"", "sh run.sh"] {
        let mut judge = folder.command(&format!("{ONE_CASE} --cmd '{command}'"));
        assert!(judge.current_dir(folder.path("work")).output().unwrap().status.success());
    }
}

#[test]
fn a_class_path_is_taken_from_the_users_folder() {
    if can_build("Main.java") {
        let source =
            "class Main { public static void main(String[] a) { System.out.println(92); } }";
        let folder = Folder::with(&[("out/Main.java", source)]);
        let javac = std::process::Command::new("javac").arg(folder.path("out/Main.java")).status();
        assert!(javac.unwrap().success());
        folder.queens(&format!("{ONE_CASE} --cmd 'java -cp out Main'")).success();
    }
}

#[test]
fn the_users_validator_marks_a_case_and_stops_a_generator() {
    let validator = "read n; [ $n -le 6 ] || { echo n is too large; exit 1; }";
    let folder = Folder::with(&[
        ("p/small.in", "4\n"),
        ("p/small.out", "2\n"),
        ("p/large.in", "8\n"),
        ("p/large.out", "92\n"),
        ("valid.sh", validator),
        ("make.sh", "echo $((7 + $1 % 2))"),
    ]);
    let program = format!("{} --validator 'sh valid.sh'", solver("boj-9663"));
    folder.queens(&format!("judge p {program}")).success().stdout(contains("too large").count(1));
    folder
        .queens(&format!("stress other {program} --generator 'sh make.sh' --reference cat"))
        .code(2)
        .stderr(contains("the generator made an input that breaks").and(contains("too large")));
}

#[test]
fn a_packages_validator_must_be_one_program_that_ends_as_the_format_says() {
    let folder = Folder::with(&[
        ("p/data/secret/1.in", "4\n"),
        ("p/data/secret/1.ans", "2\n"),
        ("p/problem.yaml", "validator_flags: [case_sensitive, space_change_sensitive]"),
    ]);
    folder.queens("judge p --cmd 'echo 2'").success();
    folder.queens("judge p --cmd 'printf 2'").code(1).stdout(contains("PE"));
    folder.write("p/problem.yaml", "validator_flags: float_tolerance 1e-6");
    folder.queens("judge p --cmd 'echo 2'").code(2).stderr(contains("float_tolerance"));
    folder.write("p/problem.yaml", "validation: custom");
    folder.queens("judge p --cmd 'echo 2'").code(2).stderr(contains("has 0 source files"));
    if can_build("check.py") {
        folder.write("p/output_validators/check.py", "exit(0)");
        folder.queens("judge p --cmd 'echo 2'").code(2).stderr(contains("checker"));
    }
}

#[test]
fn a_cache_that_cannot_be_made_costs_no_verdict() {
    if can_build("a.py") {
        let folder = Folder::with(&[("a.py", "print(92)"), ("file", "")]);
        let mut judge = folder.command(&format!("{ONE_CASE} a.py"));
        assert!(judge.env("QUEENS_CACHE", folder.path("file")).output().unwrap().status.success());
    }
}

#[test]
fn a_prompt_is_found_without_a_source() {
    let prompting = Folder::new().queens(&format!("{ONE_CASE} --cmd 'echo Enter n: 92'"));
    prompting.code(1).stdout(contains("Cause (prompt)").and(contains("Enter n:")));
}
