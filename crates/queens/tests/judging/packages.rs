//! `generate --layout kattis`. CI also gives such packages to problemtools.

use crate::{Folder, can_build};
use assert_cmd::Command;
use predicates::str::contains;

const ACCEPTS: i32 = 42;
const REJECTS: i32 = 43;

fn files_in(folder: &Folder, under: &str, extension: &str) -> Vec<std::path::PathBuf> {
    let all = walkdir::WalkDir::new(folder.path(under))
        .sort_by_file_name()
        .into_iter()
        .map(|file| file.unwrap().into_path());
    all.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

fn python(script: &std::path::Path) -> Command {
    let mut command = Command::new(if cfg!(windows) { "python" } else { "python3" });
    command.arg(script);
    command
}

#[test]
fn each_validator_takes_its_own_cases_and_no_spoilt_one() {
    if !can_build("a.py") {
        return;
    }
    let mut packed = 0;
    for problem in queens_problems::problems() {
        let folder = Folder::new();
        let generated =
            folder.queens(&format!("generate {} --layout kattis --out p --cases 3", problem.id()));
        if !generated.get_output().status.success() {
            generated.code(2).stderr(contains(problem.id()));
            continue;
        }
        packed += 1;
        assert!(
            folder.read("p/problem.yaml").contains("memory")
                && !files_in(&folder, "p/data/sample", "ans").is_empty()
        );
        let validator = &files_in(&folder, "p/input_validators", "py")[0];
        for input in files_in(&folder, "p/data", "in") {
            let text = std::fs::read_to_string(&input).unwrap();
            python(validator).write_stdin(text.clone()).assert().code(ACCEPTS);
            python(validator).write_stdin(text + "x\n").assert().code(REJECTS);
        }
    }
    assert!(packed >= 15, "{packed}");
}

#[test]
fn an_output_validator_takes_any_solution_and_nothing_else() {
    if can_build("a.py") {
        let folder =
            Folder::with(&[("in", "4\n0 0 0 0\n"), ("ans", "2 4 1 3\n"), ("feedback/kept", "")]);
        folder.queens("generate boj-30243 --layout kattis --out p --cases 2").success();
        let validator = &files_in(&folder, "p/output_validators", "py")[0];
        for (output, code) in [
            ("3 1 4 2\n", ACCEPTS),
            ("1 3 4 2\n", REJECTS),
            ("-1\n", REJECTS),
            ("2 4 1 3 1\n", REJECTS),
            ("", REJECTS),
        ] {
            python(validator)
                .current_dir(&folder.0)
                .args(["in", "ans", "feedback"])
                .write_stdin(output)
                .assert()
                .code(code);
        }
    }
}
