//! The tasks, run on real programs. Those programs are shell scripts, so this needs Unix.
#![cfg(unix)]

mod benchmarking;
mod bundling;
mod case_files;
mod misbehaving;
mod stressing;

use assert_cmd::assert::{Assert, OutputAssertExt};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// A scratch folder, in which tasks run.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
        xtask.current_dir(&self.0).args(shell_words::split(line).unwrap());
        xtask
    }

    fn xtask(&self, line: &str) -> Assert {
        self.command(line).assert()
    }
}

fn printed(assert: &Assert) -> String {
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}

fn reports(assert: &Assert) -> Vec<serde_json::Value> {
    printed(assert).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The `--cmd` flag for `programs/contestant.rs` with this bug.
fn contestant(bug: &str) -> String {
    static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/contestant.rs");
        let built = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join(format!("contestant-{}", std::process::id()));
        Command::new("rustc")
            .args(["-O", "--edition=2024", "-o"])
            .arg(&built)
            .arg(source)
            .assert()
            .success();
        built
    });
    format!("--cmd {}", shell_words::quote(&shell_words::join([BUILT.to_str().unwrap(), bug])))
}
