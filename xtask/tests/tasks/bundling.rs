use crate::Folder;
use assert_cmd::Command;
use predicates::str::contains;

#[test]
fn a_bundle_holds_only_what_it_needs_and_forgives_leftovers() {
    let folder = Folder::with(&[]);
    folder.xtask("bundle cses-1624 --out a.rs").success().stdout(contains("Language to pick"));
    let source = folder.read("a.rs");
    assert!(source.contains("is_x86_feature_detected"));
    for unwanted in [
        "///",
        "//!",
        "cfg(test)",
        "thread",
        "File",
        "rayon",
        "mod naive",
        "mod pairs",
        "mod uva_167",
        "fn check(",
    ] {
        assert!(!source.contains(unwanted), "{unwanted}");
    }
    Command::new("rustc").current_dir(&folder.0).args(["-O", "a.rs"]).assert().success().stderr("");
    Command::new(folder.path("a"))
        .write_stdin("........\n".repeat(9))
        .assert()
        .success()
        .stdout("92\n");
    Command::new(folder.path("a")).write_stdin("........\n".repeat(7)).assert().code(2);
}

#[test]
fn a_bundle_over_its_judges_limit_is_refused() {
    // A copy of the two submitted crates, in which the problem's code has grown by 64 KiB.
    let folder = Folder::with(&[("xtask/Cargo.toml", "")]);
    let crates = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates");
    for name in ["queens-core", "queens-problems"] {
        copy(&crates.join(name).join("src"), &folder.path(&format!("crates/{name}/src")));
    }
    let main = "crates/queens-problems/src/submission.rs";
    let padded = format!("let _ = {:?}; let stdin =", "x".repeat(64 << 10));
    std::fs::write(folder.path(main), folder.read(main).replacen("let stdin =", &padded, 1))
        .unwrap();
    folder
        .xtask("bundle luogu-p1219 --out a.rs")
        .code(2)
        .stderr(contains("over the limit of 51200"));
    folder.xtask("bundle n-queens --out a.rs").code(2).stderr(contains("over the limit of 65536"));
    assert!(!folder.path("a.rs").exists());
}

fn copy(from: &std::path::Path, to: &std::path::Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

#[test]
fn a_bundle_replaces_only_a_bundle_and_coursework_has_none() {
    let folder = Folder::with(&[("mine.rs", "fn main() {}\n")]);
    folder.xtask("bundle leetcode-52 --out mine.rs").code(2).stderr(contains("mine.rs"));
    assert_eq!(folder.read("mine.rs"), "fn main() {}\n");
    folder.xtask("bundle alx-nqueens --out a.rs").code(2).stderr(contains("school work"));
}

#[test]
fn a_leetcode_bundle_is_a_method() {
    let folder = Folder::with(&[]);
    folder.xtask("bundle leetcode-52 --out a.rs").success();
    let source = folder.read("a.rs");
    assert!(source.contains("impl Solution {\n\tpub fn total_n_queens(n: i32) -> i32"));
    assert!(!source.contains("fn main") && !source.contains("struct Solution"));
}

#[test]
#[cfg(target_os = "linux")]
fn an_executable_is_static_and_needs_no_arguments() {
    let folder = Folder::with(&[]);
    folder.xtask("bundle boj-3344 --binary --out a").success();
    Command::new(folder.path("a")).write_stdin("4").assert().success().stdout("2\n4\n1\n3\n");
    let bytes = std::fs::read(folder.path("a")).unwrap();
    assert!(!bytes[..4096].windows(8).any(|window| window == b"ld-linux"));
}

#[test]
fn nothing_is_written_unless_it_compiles() {
    let folder = Folder::with(&[]);
    folder.xtask("bundle n-queens --rustc false --out a.rs").code(2);
    assert!(!folder.path("a.rs").exists());
}
