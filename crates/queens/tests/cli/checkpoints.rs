mod pairs;

use crate::spawnable;
use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::str::{contains, starts_with};
use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn run(&self, arguments: &str) -> Assert {
        spawnable().current_dir(&self.0).args(arguments.split(' ')).assert()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    /// The command fails for this cause, and leaves the file `a` as it was.
    fn refuses(&self, arguments: &str, cause: &str) {
        let before = self.read("a");
        self.run(arguments).code(2).stdout("").stderr(contains(cause));
        assert_eq!(self.read("a"), before);
    }

    fn with_count_of_14() -> (Folder, String) {
        let folder = Folder::new();
        folder.run("count 14 --checkpoint a --threads 1").success().stdout("365596\n");
        let whole = folder.read("a");
        (folder, whole)
    }
}

/// The file with its first record's count raised by `error`, under a right checksum.
fn forged(whole: &str, error: u128) -> String {
    let mut lines: Vec<String> = whole.lines().map(String::from).collect();
    let seed = u32::from_str_radix(lines[0].rsplit(' ').next().unwrap(), 16).unwrap();
    let words: Vec<&str> = lines[1].split(' ').collect();
    let body = format!("{} {}", words[0], words[1].parse::<u128>().unwrap() + error);
    let mut hasher = crc32fast::Hasher::new_with_initial(seed);
    hasher.update(body.as_bytes());
    lines[1] = format!("{body} {:08x}", hasher.finalize());
    lines.join("\n") + "\n"
}

#[test]
fn a_file_cut_anywhere_is_finished() {
    let (folder, whole) = Folder::with_count_of_14();
    for cut in (0..=whole.len()).rev().step_by(3) {
        folder.write("a", &whole[..cut]);
        folder.run("count 14 --checkpoint a --threads 1").success().stdout("365596\n");
        folder.run("merge a").success().stdout("365596\n");
    }
    folder.write("a", &format!("{}{}", &whole[..whole.len() - 4], "\0".repeat(4000)));
    folder.run("count 14 --checkpoint a --backend portable").success().stdout("365596\n");
}

#[test]
fn an_error_that_is_a_multiple_of_8_is_found_by_verifying() {
    let (folder, whole) = Folder::with_count_of_14();
    folder.write("a", &forged(&whole, 80));
    folder.write("b", &whole);
    folder.run("count 14 --checkpoint a").success().stdout("365676\n");
    folder.refuses("merge a --verify 1000", "but a has");
    folder.refuses("merge a b", "disagree on unit");
    folder.run("merge b --verify 1000").success().stdout("365596\n");
}

#[test]
fn damage_to_any_byte_before_the_last_is_refused() {
    let (folder, whole) = Folder::with_count_of_14();
    for at in 0..whole.len() - 1 {
        let mut damaged = whole.clone().into_bytes();
        damaged[at] ^= 1;
        folder.write("a", &String::from_utf8(damaged).unwrap());
        folder.refuses(
            if at % 2 == 0 { "count 14 --checkpoint a" } else { "merge a" },
            "cannot use checkpoint a",
        );
    }
}

#[test]
fn files_that_are_not_this_jobs_are_left_alone() {
    let (folder, whole) = Folder::with_count_of_14();
    folder.refuses("count 13 --checkpoint a", "than you asked for: n = 14 against n = 13");
    folder.refuses("count 14 --shard 1/2 --checkpoint a", "than you asked for: shard");
    folder.write("board", &format!("#{}", &"..............\n".repeat(14)[1..]));
    folder.refuses("count --board board --checkpoint a", "the boards differ");
    folder.run("count 15 --checkpoint b").success();
    folder.refuses("merge a b", "different jobs");
    folder.write("a", &format!("{whole}{}\n", folder.read("b").lines().nth(1).unwrap()));
    folder.refuses("merge a", "is damaged");
    folder.write("a", &whole.replace("checkpoint 1", "checkpoint 2"));
    folder.refuses("merge a", "format version 2");
    folder.write("a", &whole.replace('\n', "\r\n"));
    folder.refuses("count 14 --checkpoint a", "CRLF");
    folder.refuses("merge a", "CRLF");
    folder.write("a", "my notes");
    folder.refuses("count 14 --checkpoint a", "not a checkpoint");
    folder.refuses("count 14 --checkpoint .", "not a regular file");
}

#[test]
#[cfg(unix)]
fn a_second_process_is_refused() {
    let (folder, _) = Folder::with_count_of_14();
    let held = fs::File::open(folder.0.path().join("a")).unwrap();
    held.lock().unwrap();
    folder.refuses("count 14 --checkpoint a", "another process");
}

#[test]
#[cfg(unix)]
fn a_failed_write_is_an_error_and_loses_nothing() {
    let folder = Folder::new();
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" count 12 --checkpoint a",
        env!("CARGO_BIN_EXE_queens"),
    ]);
    limited
        .current_dir(&folder.0)
        .assert()
        .code(2)
        .stdout("")
        .stderr(contains("cannot write checkpoint a"));
    let kept = folder.read("a");
    assert!(kept.ends_with('\n') && kept.lines().count() > 10);
    folder.run("count 12 --checkpoint a").success().stdout("14200\n");
    assert!(folder.read("a").starts_with(&kept));
}

#[test]
fn a_count_of_19_killed_twenty_times_ends_right() {
    let (folder, mut random) = (Folder::new(), fastrand::Rng::with_seed(19));
    for kill in 0..20 {
        let (before, threads) = (folder.read("a").len(), (1 + kill % 3).to_string());
        let mut command = spawnable();
        command.current_dir(&folder.0).args([
            "count",
            "19",
            "--checkpoint",
            "a",
            "--threads",
            &threads,
        ]);
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        while folder.read("a").len() == before && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        std::thread::sleep(Duration::from_micros(random.u64(..80_000)));
        child.kill().unwrap();
        assert_ne!(child.wait().unwrap().code(), Some(2));
    }
    assert!(folder.read("a").lines().count() > 15);
    folder.run("count 19 --checkpoint a").success().stdout("4968057848\n");
}

#[test]
fn shards_merge_only_when_all_are_there() {
    let folder = Folder::new();
    for shard in
        ["1/4 --checkpoint a", "2/4 --checkpoint b", "4/4 --checkpoint d", "1/2 --checkpoint e"]
    {
        folder.run(&format!("count 16 --shard {shard}")).success().stdout(starts_with("shard "));
    }
    folder.refuses("merge a d a", "missing shards: 2/4 3/4");
    folder.run("count 16 --shard 3/4 --checkpoint c").success();
    folder.run("merge a b c d").success().stdout("14772512\n");
    folder.run("merge e d c b a a").success().stdout("14772512\n");
    let whole = folder.read("c");
    folder.write("c", &whole[..whole.len() - 1]);
    folder.refuses("merge a b c d", "unfinished shards: 3/4");
}

/// The files were written by the first release. Never regenerate them.
#[test]
fn stored_version_1_files_are_finished_and_merged() {
    let (folder, stored) =
        (Folder::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored"));
    for entry in fs::read_dir(stored).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), folder.0.path().join(entry.file_name())).unwrap();
    }
    folder.run("count 17 --shard 2/2 --checkpoint 17-torn.checkpoint").success();
    folder
        .run("merge 17-whole.checkpoint 17-torn.checkpoint --verify 31")
        .success()
        .stdout("95815104\n");
    let board = fs::read_to_string(folder.0.path().join("board.txt")).unwrap();
    let total = format!("{}\n", crate::output_of("list --board -", &board).lines().count());
    folder
        .run("count --board board.txt --checkpoint board-half.checkpoint")
        .success()
        .stdout(total.clone());
    folder.run("merge board-half.checkpoint --verify 1000").success().stdout(total);
}

#[test]
fn merge_gives_the_command_that_mends_a_gap_or_a_mix() {
    for others in ["", "b"] {
        let folder = Folder::new();
        folder.run("count 15 --shard 1/3 --split colours-1 --checkpoint a").success();
        folder.run("count 15 --shard 2/3 --checkpoint b").success();
        folder.run("count 15 --shard 3/3 --split colours-1 --checkpoint c").success();
        let refused = folder.run(format!("merge a c {others}").trim_end()).code(2);
        let message = String::from_utf8(refused.get_output().stderr.clone()).unwrap();
        let command = message.trim_end().rsplit_once("\n  queens ").unwrap().1;
        folder.run(command).success();
        folder
            .run(&format!("merge a c {} --verify", command.rsplit(' ').next().unwrap()))
            .success()
            .stdout("2279184\n");
        folder.refuses(
            "count 15 --shard 1/3 --split necklaces-1 --checkpoint a",
            "--split colours-1",
        );
    }
}

#[test]
fn a_total_that_is_wrong_modulo_8_is_refused() {
    let (folder, whole) = Folder::with_count_of_14();
    folder.run("merge a --unique").success().stdout("45752\n");
    folder.write("a", &forged(&whole, 2));
    for command in ["merge a", "count 14 --checkpoint a"] {
        for flag in ["", " --unique"] {
            folder.refuses(&format!("{command}{flag}"), "must be 4 modulo 8, but it is 6");
        }
    }
    folder.refuses("count 14 --shard 1/1 --checkpoint a", "modulo 8");
    // A count that is resumed keeps its new records, and is then refused.
    let begun: String = forged(&whole, 2).split_inclusive('\n').take(3).collect();
    folder.write("a", &begun);
    folder.run("count 14 --checkpoint a").code(2).stdout("").stderr(contains("modulo 8"));
    assert_eq!(folder.read("a").lines().count(), whole.lines().count());
}

#[test]
fn a_header_of_the_first_release_that_was_cut_short_is_finished() {
    let folder = Folder::new();
    folder.write("a", "queens-checkpoint 1 split=colours-1 units=10 sh");
    folder.run("count 16 --checkpoint a").success().stdout("14772512\n");
}

/// A preloaded library makes `flock` fail, as it does on a file system with no locks.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_lock_that_fails_gives_its_cause_and_leaves_no_file() {
    let (folder, whole) = Folder::with_count_of_14();
    folder.write(
        "no_locks.rs",
        r#"extern "C" { fn __errno_location() -> *mut i32; }
        #[no_mangle] pub unsafe extern "C" fn flock(_: i32, _: i32) -> i32 { *__errno_location() = 37; -1 }"#,
    );
    let mut rustc = std::process::Command::new("rustc");
    rustc.args(["--crate-type=cdylib", "no_locks.rs"]).current_dir(&folder.0).assert().success();
    for file in ["new", "a"] {
        let mut count = spawnable();
        count.env("LD_PRELOAD", folder.0.path().join("libno_locks.so")).current_dir(&folder.0);
        count
            .args(["count", "14", "--checkpoint", file])
            .assert()
            .code(2)
            .stderr(contains("No locks available"));
    }
    assert!(!folder.0.path().join("new").exists() && folder.read("a") == whole);
}

#[test]
fn json_says_what_was_counted_and_gives_the_count_as_a_string() {
    let folder = Folder::new();
    for (command, fields) in [
        ("count 12 --checkpoint a", r#""solutions","size":12,"count":"14200""#),
        ("merge a", r#""solutions","size":12,"count":"14200""#),
        ("merge a --unique", r#""unique-solutions","size":12,"count":"1787""#),
        ("count 8 --unique --locale zh", r#""unique-solutions","size":8,"count":"12""#),
        ("pairs 5 --checkpoint b", r#""pairs","size":5,"count":"40""#),
        ("merge b", r#""pairs","size":5,"count":"40""#),
        (
            "count 17 --shard 1/2",
            r#""solutions","size":17,"count":"45650900","shard":"1/2","units":115,"all_units":231"#,
        ),
    ] {
        let line = format!("{{\"counted\":{fields}}}\n");
        folder.run(&format!("{command} --json")).success().stdout(line);
    }
    folder.refuses("count 13 --checkpoint a --json", "another job");
}
