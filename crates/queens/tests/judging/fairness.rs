//! Programs that the real judge accepts, each with a habit that could raise a false alarm.

use crate::{Folder, can_build, edited, printed, reports, solver};
use predicates::prelude::*;
use predicates::str::contains;

fn judged(file: &str, edits: &[(&str, &str)], flags: &str) -> Option<assert_cmd::assert::Assert> {
    let (problem, name) = (file.split('/').next().unwrap(), file.rsplit('/').next().unwrap());
    let folder = Folder::with(&[(name, edited(file, edits))]);
    can_build(file).then(|| folder.queens(&format!("judge {problem} {name} {flags}")))
}

#[test]
fn white_space_is_forgiven_as_each_judge_does() {
    for (file, old, new, passes) in [
        ("boj-9663/main.rs", "println!(\"{}\"", "print!(\"{}\"", true),
        ("cses-1624/main.rs", "println!(\"{}\"", "print!(\"{} \\r\\n\\r\\n\"", true),
        ("kattis-holeynqueensbatman/main.rs", "println!(\"{}\"", "print!(\" {}\"", true),
        ("cses-1624/main.rs", "println!(\"{}\"", "println!(\" {}\"", false),
        ("aoj-alds1-13-a/main.rs", "{}Q{}", "{}Q{}\\r", true),
        ("aoj-alds1-13-a/main.rs", "{}Q{}", "{}Q{} ", false),
    ] {
        let flags = if passes { "--case sample --exact" } else { "--case sample --lenient" };
        judged(file, &[(old, new)], "--case sample").unwrap().code(i32::from(!passes));
        judged(file, &[(old, new)], flags).unwrap().code(i32::from(passes)).stdout(contains("PE "));
    }
}

#[test]
fn stress_saves_no_output_that_the_judge_would_take() {
    let source = edited("2n-queens/main.rs", &[("println!(\"{}\"", "print!(\"{} \"")]);
    let folder = Folder::with(&[("a.rs", source)]);
    folder
        .queens("stress 2n-queens a.rs --tries 60 --seed 1")
        .success()
        .stdout(contains("sizes covered: n = 1 to 8"));
    assert_eq!(folder.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn the_second_try_has_the_largest_size() {
    for seed in 1..=5 {
        let stress = format!("stress 2n-queens --tries 2 --seed {seed} {}", solver("2n-queens"));
        let stressed = Folder::new().queens(&stress);
        stressed.success().stdout(contains("sizes covered: n = ").and(contains(", 8\n")));
    }
}

#[test]
fn boards_may_come_in_any_order() {
    judged("leetcode-51/main.rs", &[("in 0..size", "in (0..size).rev()")], "").unwrap().success();
    judged("leetcode-51/main.rs", &[("in 0..size", "in 1..size")], "").unwrap().code(1);
}

#[test]
fn worst_cases_run_only_when_asked_for() {
    for problem in ["uva-11195", "kattis-holeynqueensbatman"] {
        let judge = |flags: &str| {
            Folder::new()
                .queens(&format!("judge {problem} --time-limit 60 {flags} {}", solver(problem)))
        };
        judge("").success().stdout(contains("all-largest").not());
        judge("--hard --case all-largest").success();
    }
}

#[test]
fn a_case_beyond_the_statement_is_run_and_marked() {
    let folder = Folder::with(&[("a.in", "8\n5\n"), ("a.out", "92\n10")]);
    let judged = folder.queens(&format!("judge hdu-2553 --dir . {}", solver("hdu-2553")));
    judged
        .success()
        .stdout(contains("hdu-2553/a  (breaks the statement: the closing `0` is missing)"));
}

#[test]
#[cfg(not(target_os = "macos"))]
fn a_large_local_array_fits_on_the_stack() {
    let array = "int main() {\n volatile char large[20 << 20];\n for (int at = 0; at < 20 << 20; at += 999) large[at] = 1;";
    if let Some(judged) = judged("2n-queens/main.cpp", &[("int main() {", array)], "") {
        judged.success();
    }
}

#[test]
fn the_jvm_is_not_charged_but_its_heap_is() {
    let program = |megabytes: u32| {
        format!(
            "public class Main {{ public static void main(String[] a) {{ byte[] b = new byte[{megabytes} << 20]; \
             System.out.println(\"1\\n92\\n1\" + b[7]); }} }}"
        )
    };
    let folder =
        Folder::with(&[("fits/Main.java", program(28)), ("hoards/Main.java", program(48))]);
    if can_build("Main.java") {
        let judged = folder.queens("judge hdu-2553 fits hoards --case sample --json").code(1);
        let verdicts: Vec<_> =
            reports(&judged).iter().map(|report| report["verdict"].clone()).collect();
        assert_eq!(verdicts, ["AC", "MLE"]);
    }
}

#[test]
fn python_gets_five_times_as_long() {
    let folder = Folder::with(&[("a.py", "while True: pass")]);
    if can_build("a.py") {
        let report = printed(&folder.queens("judge 2n-queens a.py --case sample1").code(1));
        assert!(report.contains("TLE: it ran for more than 5 s"), "{report}");
    }
}

#[test]
fn programs_are_built_for_an_online_judge() {
    let guard =
        "int main() {\n#ifndef ONLINE_JUDGE\n std::freopen(\"in.txt\", \"r\", stdin);\n#endif";
    if let Some(judged) = judged("2n-queens/main.cpp", &[("int main() {", guard)], "") {
        judged.success();
    }
}
