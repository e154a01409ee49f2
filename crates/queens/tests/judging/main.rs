//! The installed judge on real programs, in an empty folder with no checkout in sight.

mod archives;
mod assignments;
mod broken_tools;
mod causes;
mod commands;
mod confinement;
mod fairness;
mod habits;
mod harmless;
mod lab;
mod marking;
mod mistakes;
mod outputs;
mod packages;
mod real_judges;
mod same_facts;
mod sources;
mod submissions;
mod teaching;
mod tutorial;

use assert_cmd::assert::{Assert, OutputAssertExt};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

struct Folder(tempfile::TempDir);

impl Folder {
    fn with<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Folder {
        let folder = Folder::new();
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut queens = Command::new(env!("CARGO_BIN_EXE_queens"));
        queens.env("QUEENS_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        queens.current_dir(&self.0).args(shell_words::split(line).unwrap());
        let judges_programs = line.starts_with("judge ") || line.starts_with("mark ");
        if judges_programs && !cfg!(target_os = "linux") {
            queens.arg("--trust");
        }
        queens
    }

    fn queens(&self, line: &str) -> Assert {
        self.command(line).assert()
    }
}

fn printed(assert: &Assert) -> String {
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}

fn reports(assert: &Assert) -> Vec<serde_json::Value> {
    printed(assert).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The verdict of each case, once each, for one file judged in a folder of its own.
fn verdicts(problem_and_flags: &str, name: &str, text: impl AsRef<[u8]>) -> String {
    let judged =
        Folder::with(&[(name, text)]).queens(&format!("judge {problem_and_flags} {name} --json"));
    let all =
        reports(&judged).into_iter().map(|report| report["verdict"].as_str().unwrap().to_owned());
    Vec::from_iter(std::collections::BTreeSet::from_iter(all)).join(" ")
}

/// A file under `submissions/`, with each first text replaced by the second.
fn edited(file: &str, edits: &[(&str, &str)]) -> String {
    let text =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("submissions").join(file))
            .unwrap();
    edits.iter().fold(text, |text, (old, new)| {
        assert!(text.contains(old), "{file} has no `{old}`");
        text.replace(old, new)
    })
}

/// Whether this machine can build such a file. Where it cannot, a test says so, and in CI fails.
fn can_build(file: &str) -> bool {
    let tool = match file.rsplit('.').next().unwrap() {
        "c" => "gcc",
        "cpp" => "g++",
        "java" => "javac",
        "js" => "node",
        "go" => "go",
        "clang" => "clang++",
        "py" if cfg!(windows) => "python",
        "py" => "python3",
        _ => return true,
    };
    let flag = match tool {
        "javac" => "-version",
        "go" => "version",
        _ => "--version",
    };
    let found = Command::new(tool).arg(flag).output().is_ok_and(|ended| ended.status.success());
    assert!(found || std::env::var_os("CI").is_none(), "CI needs {tool}");
    if !found {
        // The test harness would hide what `eprintln!` prints.
        std::io::stderr().write_all(format!("skipped: {file} needs {tool}\n").as_bytes()).unwrap();
    }
    found
}

/// The `--cmd` flag for our own solver, which needs no compiler.
fn solver(problem: &str) -> String {
    let words = shell_words::join([env!("CARGO_BIN_EXE_queens"), "solve", problem]);
    format!("--cmd {}", shell_words::quote(&words))
}
