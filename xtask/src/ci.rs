//! `cargo xtask ci`: every check that needs only the Rust toolchain.

use crate::workspace::{cargo, succeed};
use anstream::eprintln;
use anyhow::Result;

const STEPS: [&str; 6] = [
    "fmt --all --check",
    "check --locked --workspace",
    "clippy --locked --workspace --all-targets --all-features -- -D warnings",
    "test --locked --workspace",
    "doc --locked --workspace --no-deps --all-features",
    "xtask judge",
];

pub fn run() -> Result<bool> {
    for step in STEPS {
        eprintln!("== cargo {step}");
        if let Err(error) =
            succeed(cargo().args(step.split(' ')).env("RUSTDOCFLAGS", "-D warnings"))
        {
            eprintln!("{error:#}");
            return Ok(false);
        }
    }
    Ok(true)
}
