use crate::{Folder, contestant, printed, reports};
use predicates::prelude::*;
use predicates::str::contains;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

const JUDGE: &str = "judge --dir cases --cmd 'sh program'";

fn program(script: &str) -> Folder {
    Folder::with(&[
        ("cases/boj-9663/a.in", "8\n"),
        ("cases/boj-9663/a.out", "92\n"),
        ("program", script),
    ])
}

/// It leaves the fresh folder that it is run in for the one that it stands in.
fn program_at_home(script: &str) -> Folder {
    program(&format!("cd \"$(dirname \"$0\")\"; {script}"))
}

/// Judges a script that should print 92, and returns the report.
fn gets(verdict: &str, script: &str, flags: &str) -> String {
    let report = printed(
        &program(script).xtask(&format!("{JUDGE} {flags}")).code(i32::from(verdict != "AC")),
    );
    assert!(report.starts_with(&format!("{verdict} ")), "{script}: {report}");
    assert!(report.len() < 2000, "{script}");
    report
}

fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..2000).any(|_| {
        std::thread::sleep(Duration::from_millis(5));
        condition()
    })
}

fn child_is_gone(folder: &Folder) -> bool {
    let mut probe = Command::new("sh");
    !probe
        .args(["-c", &format!("kill -0 {}", folder.read("child"))])
        .output()
        .unwrap()
        .status
        .success()
}

#[test]
fn a_child_neither_holds_up_the_run_nor_outlives_it() {
    let mut scripts = vec![
        ("sleep 600 & echo $! > child; echo 92", "AC"),
        ("sleep 600 & echo $! > child; wait", "TLE"),
    ];
    if cfg!(target_os = "linux") {
        scripts.push(("setsid sleep 600 & echo $! > child; sleep 0.1; echo 92", "AC"));
    }
    for (script, verdict) in scripts {
        let folder = program_at_home(script);
        folder
            .xtask(&format!("{JUDGE} --time-limit 0.3"))
            .stdout(predicate::str::starts_with(verdict));
        assert!(eventually(|| child_is_gone(&folder)), "{script}");
    }
}

#[test]
fn a_child_does_not_outlive_the_judge() {
    for signal in ["INT", "KILL"] {
        let folder = program_at_home("sleep 600 & echo $! > starting; mv starting child; wait");
        let mut judge =
            folder.command(JUDGE).process_group(0).stdout(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| folder.path("child").exists()) && !child_is_gone(&folder));
        let group = format!("kill -s {signal} -- -{}", judge.id());
        assert!(Command::new("sh").args(["-c", &group]).status().unwrap().success());
        assert!(!judge.wait().unwrap().success());
        assert!(eventually(|| child_is_gone(&folder)), "{signal}");
    }
}

#[test]
fn megabytes_on_any_stream_are_no_obstacle() {
    gets("AC", "head -c 20000000 /dev/zero >&2; echo debug >&2; echo 92", "");
    gets("WA", "yes 92 | head -c 2000000", "");
    let folder = program("echo 92");
    folder.write("cases/boj-9663/a.in", &format!("8{}", "\n".repeat(2 << 20)));
    folder.xtask(JUDGE).success();
}

#[test]
fn endless_output_is_ole() {
    gets("OLE", "yes", "");
}

#[test]
fn bytes_that_are_not_text_are_a_wrong_answer() {
    assert!(gets("WA", r"printf '9\377\376\n'; printf '\377' >&2", "").contains("found: 9"));
}

#[test]
fn limits_and_crashes_outrank_the_output() {
    assert!(gets("TLE", "echo 1; while :; do :; done", "--time-limit 0.1").contains("0.1 s"));
    assert!(gets("TLE", "echo 92; sleep 600", "--time-limit 0.1").contains("sleeps or waits"));
    assert!(gets("RE", "echo 1; kill -SEGV $$", "").contains("SIGSEGV"));
    let report = gets("RE", "echo 92; seq 100000 >&2; exit 3", "");
    assert!(report.contains("exit code 3") && report.contains("100000"));
}

#[test]
fn time_is_cpu_time() {
    gets("AC", "sleep 0.5; echo 92", "--time-limit 0.3");
}

#[test]
fn memory_is_the_programs_own() {
    let folder = program("echo 92");
    folder.write("cases/boj-9663/a.out", &format!("92{}", " ".repeat(50 << 20)));
    assert!(
        reports(&folder.xtask(&format!("{JUDGE} --json")).success())[0]["memory_kb"]
            .as_u64()
            .unwrap()
            < 8 << 10
    );
    let hoarder = format!("judge n-queens/4 --json {}", contestant("hoards-memory"));
    let used = reports(&folder.xtask(&hoarder).success())[0]["memory_kb"].as_u64().unwrap();
    assert!((100 << 10..110 << 10).contains(&used), "{used}");
    assert_eq!(
        reports(&folder.xtask(&format!("{hoarder} --memory-limit 64")).code(1))[0]["verdict"],
        "MLE"
    );
}

#[test]
fn stray_white_space_is_pe_and_visible() {
    assert!(gets("PE", "echo; echo 92", "").contains("found: ⏎"));
    assert!(gets("PE", "echo ' 92'", "").contains("found: ·92⏎"));
    gets("WA", "echo 9 2", "--lenient");
    gets("AC", r"printf '92  \r\n\n\n'", "");
    program("echo ' 92'").xtask(&format!("{JUDGE} --lenient")).success().stdout(contains("PE"));
}

#[test]
fn a_case_with_nothing_to_compare_fails() {
    let folder = Folder::with(&[("cases/boj-9663/a.in", "8\n"), ("program", "")]);
    folder.xtask(JUDGE).code(1).stdout(contains("NEW"));
}

#[test]
fn a_program_that_cannot_start_is_reported_once() {
    let failed = program("").xtask("judge n-queens --cmd ./absent").code(2).stdout("");
    failed.stderr(contains("absent`: No such file").count(1));
}

#[test]
fn a_script_with_a_crlf_first_line_is_told_so() {
    for first_line in ["#!/bin/sh", "#!/usr/bin/env sh"] {
        let folder = program(&format!("{first_line}\r\necho 92\r\n"));
        folder.xtask("judge --dir cases --cmd ./program").code(2).stderr(contains("CRLF"));
    }
}

/// Sharing one processor with twenty busy rivals, it needs over twice its limit plus a second.
#[test]
#[cfg(target_os = "linux")]
fn waiting_for_a_busy_processor_is_not_sleeping() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.split("Cpus_allowed_list:").nth(1).unwrap().trim_start();
    let processor = allowed.split(|c: char| !c.is_ascii_digit()).next().unwrap();
    let spin = ["-c", processor, "timeout", "60", "sh", "-c", "while :; do :; done"];
    let rivals: Vec<_> =
        (0..20).map(|_| Command::new("taskset").args(spin).spawn().unwrap()).collect();
    let busy = format!("exec taskset -c {processor} sh -c 'while :; do :; done'");
    let report = printed(&program(&busy).xtask(&format!("{JUDGE} --time-limit 0.15")));
    for mut rival in rivals {
        Command::new("sh").args(["-c", &format!("kill {}", rival.id())]).status().unwrap();
        rival.wait().unwrap();
    }
    assert!(report.contains("ran for more than 0.15 s"), "{report}");
}
