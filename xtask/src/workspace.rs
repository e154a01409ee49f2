//! Where things are, and how they are built.

use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

pub fn testdata() -> PathBuf {
    root().join("testdata")
}

pub fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root());
    cargo
}

pub fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}

/// Builds the release binary, and returns its path.
pub fn release_binary() -> Result<OsString> {
    let mut build = cargo();
    build.args([
        "build",
        "--release",
        "--quiet",
        "--package",
        "queens",
        "--message-format=json-render-diagnostics",
    ]);
    let built = build.stderr(Stdio::inherit()).output().context("cannot start cargo")?;
    ensure!(built.status.success(), "the release build failed");
    let mut messages =
        serde_json::Deserializer::from_slice(&built.stdout).into_iter::<serde_json::Value>();
    let executable =
        messages.find_map(|message| Some(message.ok()?["executable"].as_str()?.into()));
    executable.context("cargo named no executable")
}

/// The command line with which `binary` answers a problem.
pub fn solve_command(binary: &OsString, problem: &queens_problems::Problem) -> Vec<OsString> {
    vec![binary.clone(), "solve".into(), problem.id().into()]
}

/// Compiles one file with `rustc -O`, and returns the executable's path in `folder`.
pub fn compile(rustc: &Path, source: &Path, folder: &Path, flags: &[&str]) -> Result<PathBuf> {
    let executable = folder.join("program").with_extension(std::env::consts::EXE_EXTENSION);
    let mut compile = Command::new(rustc);
    succeed(
        compile
            .args(["-O", "--crate-name", "program"])
            .args(flags)
            .arg(source)
            .arg("-o")
            .arg(&executable),
    )?;
    Ok(executable)
}
