//! `cargo xtask ci`: every check that needs only the Rust toolchain.

use crate::workspace::{cargo, root, succeed};
use anstream::eprintln;
use anyhow::Result;
use std::fs;
use std::process::Command;

const STEPS: [&str; 6] = [
    "fmt --all --check",
    "check --locked --workspace",
    "clippy --locked --workspace --all-targets --all-features -- -D warnings",
    "test --locked --workspace",
    "doc --locked --workspace --no-deps --all-features",
    "xtask judge",
];

pub fn run() -> Result<bool> {
    let mut commands = vec![("rustfmt on the problems".to_owned(), check_problem_format()?)];
    for step in STEPS {
        let mut command = cargo();
        command.args(step.split(' ')).env("RUSTDOCFLAGS", "-D warnings");
        commands.push((format!("cargo {step}"), command));
    }
    for (name, mut command) in commands {
        eprintln!("== {name}");
        if let Err(error) = succeed(&mut command) {
            eprintln!("{error:#}");
            return Ok(false);
        }
    }
    Ok(true)
}

/// A macro declares the problems' modules, so `cargo fmt` does not find them by itself.
fn check_problem_format() -> Result<Command> {
    let mut command = cargo();
    command.args(["fmt", "--package", "queens-problems", "--check", "--"]);
    for entry in fs::read_dir(root().join("crates/queens-problems/src/problems"))? {
        command.arg(entry?.path());
    }
    Ok(command)
}
