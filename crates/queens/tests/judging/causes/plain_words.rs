//! A failure with no known cause still gets a plain sentence, and its line.

use super::causes_and_report;
use crate::{Folder, can_build, printed};
use predicates::prelude::*;
use predicates::str::contains;

const ONE_CASE: &str = "boj-9663 --case sample";

#[test]
fn an_index_out_of_range_in_each_language() {
    let programs = [
        ("a.py", "marks = [0]\nprint(marks[8])\n"),
        ("a.c", "int main(int count, char **words) {\n    return words[count << 28] != 0;\n}\n"),
        (
            "Main.java",
            "class Main { public static void main(String[] words) {\n    java.util.Arrays.asList(words).get(8);\n} }\n",
        ),
        ("a.rs", "fn main() { let marks = vec![0];\n    println!(\"{}\", marks[8]);\n}\n"),
        ("a.go", "package main; func main() { marks := []int{0}\n    println(marks[8])\n}\n"),
        ("a.js", "const board = [];\nconsole.log(board[8][0]);\n"),
    ];
    for (name, source) in programs {
        let meaning = match name {
            "a.c" if !cfg!(target_os = "linux") => continue,
            "a.c" => "memory that is not its own",
            "a.js" => "A value is used that is not there",
            _ => "An index is outside",
        };
        let line = format!("{name}:2: ");
        causes_and_report(ONE_CASE, name, source, "", &[&line, "\n    2 | ", meaning]);
    }
}

#[test]
fn a_crash_shows_no_frame_of_the_driver() {
    if !can_build("a.py") {
        return;
    }
    for (line, meaning) in [
        ("return n + '1'", "把字符串当成数字用了"),
        ("return totl", "不认识的名字"),
        ("import sys; sys.setrecursionlimit(99); return totalNQueens(n)", "无限递归"),
    ] {
        let folder = Folder::with(&[("a.py", format!("def totalNQueens(n):\n    {line}\n"))]);
        let judged = folder.queens("judge leetcode-52 a.py --case sample --locale zh").code(1);
        judged.stdout(contains(meaning).and(contains("a.py:2: ")).and(contains("Driver").not()));
    }
}

#[test]
fn a_compile_error_leads_with_its_line() {
    if can_build("a.c") {
        let folder = Folder::with(&[("a.c", "int main(void) {\n    return totl;\n}\n")]);
        let report = printed(&folder.queens("judge boj-9663 a.c").code(1));
        let places = ["a.c:2: ", "2 | return totl;", "not known at this place", "own words"]
            .map(|text| report.find(text).unwrap_or_else(|| panic!("{text} in {report}")));
        assert!(places.is_sorted(), "{report}");
    }
}

#[test]
fn a_program_with_no_main() {
    causes_and_report("boj-9663", "a.c", "// nothing yet\n", "", &["has no code"]);
    causes_and_report(
        "boj-9663",
        "a.c",
        "int count(void) { return 0; }\n",
        "",
        &["no function called main"],
    );
    let said = ["looks for main, and yours is called mian", "a.cpp:2"];
    causes_and_report("boj-9663", "a.cpp", "\nint mian() { return 0; }\n", "wrong-name", &said);
}

#[test]
fn a_time_out_is_slow_or_endless() {
    let counts = "[1, 0, 0, 2, 10, 4, 40][n - 1]";
    let program = |waiting: &str| {
        format!("import time\nn = int(input())\nwhile {waiting}:\n    pass\nprint({counts})\n")
    };
    let small = "boj-9663 --dir small --time-limit 0.4";
    causes_and_report(small, "a.py", &program("n == 5"), "", &["on this input a loop"]);
    let growing = program("time.process_time() < 0.001 * 6 ** (n - 3)");
    causes_and_report(small, "a.py", &growing, "too-slow", &["too slow for the largest"]);
    let one = "boj-9663 --case sample --time-limit 0.3";
    causes_and_report(one, "a.py", &program("True"), "", &["does not end even for n = 1"]);
}

#[test]
fn warnings_that_mean_a_bug_are_shown_but_are_no_causes() {
    let source = "#include <stdio.h>\nint main(void) {\n    int n = 0, unused;\n    \
        if (n = 4) puts(\"2\");\n    if (n > 9) scanf(\"%d\", n);\n    return 0;\n}\n";
    let said = ["a.c:4: ", "To compare, write ==", "a.c:5: ", "scanf needs the address"];
    let report = causes_and_report(ONE_CASE, "a.c", source, "", &said);
    assert!(!report.contains("unused"), "{report}");
}

#[test]
#[cfg(target_os = "linux")]
fn stress_finds_a_pass_by_luck() {
    if can_build("a.cpp") {
        let harmless_here = "static int marks[20];\nstatic volatile int seen;\n\
            static void search(int row) { seen = marks[row - 1];";
        let source =
            crate::edited(super::LISTING, &[("static void search(int row) {", harmless_here)]);
        let folder =
            Folder::with(&[("a.cpp", source), ("b.cpp", crate::edited(super::LISTING, &[]))]);
        folder.queens("judge n-queens a.cpp").success();
        let stressed = folder.queens("stress n-queens a.cpp --tries 5").code(1);
        let report = printed(&stressed.stdout(contains("index -1").and(contains("by luck"))));
        folder.queens(report.trim_end().rsplit_once("again: queens ").unwrap().1).code(1);
        let right = folder.queens("stress n-queens b.cpp --tries 5").success();
        right.stdout(contains("ran under the sanitizers"));
    }
}

#[test]
#[cfg(unix)]
fn each_way_to_read_past_the_end_is_named_with_its_line() {
    let arguments = format!("{ONE_CASE} --time-limit 0.2");
    for line in [
        "while (scanf(\"%d\", &n)) puts(\"92\");",
        "while (scanf(\"%d\", &n)) if (n == 0) break; puts(\"92\");",
        "puts(\"92\"); system(\"echo Press any key to continue\");",
    ] {
        let source = format!(
            "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ int n;\n{line}\n}}"
        );
        causes_and_report(&arguments, "a.c", &source, "reads-past-end", &["a.c:4"]);
    }
}

#[test]
fn a_slow_program_is_told_the_next_technique() {
    let slow = "import time\nn = int(input())\n\
        while time.process_time() < 0.001 * 6 ** (n - 3):\n    pass\nprint([2, 10, 4, 40][n - 4])\n";
    for (sign, advice) in [
        ("from itertools import permutations", "Do not make whole boards"),
        ("used = lambda row, column: sums[row + column]", "in three integers"),
        ("lowest = lambda free: free & -free", "only the left half"),
    ] {
        let arguments = "boj-9663 --dir small --time-limit 0.4";
        causes_and_report(arguments, "a.py", &format!("{slow}{sign}\n"), "too-slow", &[advice]);
    }
}

#[test]
fn a_function_with_other_parameters_is_shown() {
    let source = "struct Solution {\n    int totalNQueens() { return 2; }\n};\n";
    let said = ["call of totalNQueens does not fit", "a.cpp:2"];
    causes_and_report("leetcode-52", "a.cpp", source, "", &said);
}
