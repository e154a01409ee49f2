//! A program gets the verdict that its own judge would give.

use crate::{Folder, can_build, edited, verdicts};
use assert_cmd::assert::OutputAssertExt;
use predicates::str::contains;

const TWO: &str = "int main() { puts(\"2\"); }";

#[test]
fn each_standard_that_the_judge_offers_is_tried_and_named() {
    if !can_build("a.cpp") {
        return;
    }
    let judge = |code: &str| {
        let text = format!("#include <bits/stdc++.h>\nusing namespace std;\n{code}\n{TWO}");
        Folder::with(&[("a.cpp", text)]).queens("judge 2n-queens a.cpp --case sample1")
    };
    judge("int hash[20]; int first() { return hash[0]; }").success().stderr("");
    judge("template <class T> concept Any = true;").stderr(contains("C++20")).success();
    let lambda = "#include <bits/stdc++.h>\nusing namespace std;\nint size;\nint main() { cout << [](auto n) { return n + size; }(1); }";
    assert_eq!(verdicts("luogu-p1219", "a.cpp", lambda), "WA");
}

#[test]
#[cfg(unix)]
fn the_header_of_everything_works_with_libcxx() {
    if can_build("a.clang") {
        let folder = Folder::with(&[(
            "a.cpp",
            format!("#include <bits/stdc++.h>\nstd::vector<int> v;\n{TWO}"),
        )]);
        folder
            .command("judge 2n-queens a.cpp --case sample1")
            .env("CXX", "clang++")
            .env("CXXFLAGS", "-stdlib=libc++")
            .assert()
            .success();
    }
}

#[test]
fn luogu_gives_no_language_more_time() {
    let limits = |id: &str| {
        queens_diagnosis::tasks::task_of(queens_problems::problem(id).unwrap(), false).time
    };
    let (luogu, other) = (limits("luogu-p1219"), limits("boj-9663"));
    assert!(
        luogu.java == luogu.native && luogu.script == luogu.native && other.java > other.native
    );
}

#[test]
fn java_that_lanqiao_would_refuse_passes_with_a_warning() {
    if can_build("a.java") {
        let text = "package week5;\npublic class Queen { int main; public static void main(String[] a) { System.out.println(2); } }";
        let judged = Folder::with(&[("Queen.java", text)])
            .queens("judge 2n-queens Queen.java --case sample1");
        judged.success().stderr(contains("Main")).stderr(contains("package"));
    }
}

#[test]
fn leetcode_judges_what_a_function_returns_in_one_process() {
    let python = |body: &str| {
        format!(
            "# reads no stdin and no input (really)\nclass Solution:\n    total = 0\n    def totalNQueens(self, n):\n        known = [1, 0, 0, 2, 10, 4, 40, 92, 352][n - 1]\n        {body}\n"
        )
    };
    if can_build("a.py") {
        assert_eq!(
            verdicts(
                "leetcode-52",
                "a.py",
                python("print('debug'); return known + bisect.bisect([], 1) + bisect_left([], 1)")
            ),
            "AC"
        );
        assert_eq!(
            verdicts(
                "leetcode-52",
                "a.py",
                python("Solution.total += known; return Solution.total")
            ),
            "WA"
        );
        let lazy = "class Solution:\n    def solveNQueens(self, n):\n        good = (p for p in permutations(range(n)) if n == len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}))\n        return (('.' * c + 'Q' + '.' * (n - 1 - c) for c in p) for p in good)\n";
        assert_eq!(verdicts("leetcode-51", "a.py", lazy), "AC");
    }
    if can_build("a.java") {
        let java = "class Solution { int[] main = {1, 0, 0, 2, 10, 4, 40, 92, 352}; // void main(\n int totalNQueens(int n) { System.out.println(\"main(\"); return new Pair<>(main[n - 1], 0).getKey(); } }";
        assert_eq!(verdicts("leetcode-52", "a.java", java), "AC");
    }
    if can_build("a.cpp") {
        let cpp = "struct Solution { int totalNQueens(int n) { assert(n > 0); cout << n; /* int main() */ return vector<int>{1, 0, 0, 2, 10, 4, 40, 92, 352}[n - 1]; } };";
        assert_eq!(verdicts("leetcode-52", "a.cpp", cpp), "AC");
    }
}

#[test]
fn chinese_and_japanese_text_arrives_whole() {
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    if can_build("a.cpp") {
        for text in [gbk, |text: &str| text.into()].map(|encode: fn(&str) -> Vec<u8>| {
            encode("#include <cstdio>\nint main() { puts(\"无解\"); fputs(\"调试\", stderr); }")
        }) {
            let judged =
                Folder::with(&[("a.cpp", text)]).queens("judge 2n-queens a.cpp --case sample1");
            judged.code(1).stdout(contains("无解")).stdout(contains("调试"));
        }
        Folder::with(&[("a.cpp", gbk("int main() { oops; /* 放置皇后 */ }"))])
            .queens("judge 2n-queens a.cpp")
            .stdout(contains("放置皇后"));
    }
    if can_build("a.java") {
        let java = gbk(
            "public class Main { public static void main(String[] a) { System.out.println(\"没有解\"); } }",
        );
        Folder::with(&[("Main.java", java), ("1.in", b"2".into()), ("1.out", gbk("没有解\n"))])
            .queens("judge . Main.java")
            .success();
    }
    if can_build("a.py") {
        let python = encoding_rs::SHIFT_JIS.encode("# coding: shift_jis\nprint(len('表示'))").0;
        assert_eq!(verdicts("2n-queens --case sample1", "a.py", python), "AC");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_sanitizers_whole_finding_is_given() {
    if can_build("a.cpp") {
        let twice = edited(
            "2n-queens/plain/main.cpp",
            &[(
                "int main() {",
                "int main() { void *volatile block = std::malloc(9); std::free(block); std::free(block);",
            )],
        );
        Folder::with(&[("a.cpp", twice)])
            .queens("judge 2n-queens a.cpp --sanitize --case sample1")
            .stdout(contains("attempting double-free"));
    }
}

#[test]
fn swapped_arguments_are_told_so() {
    Folder::with(&[("a.cpp", "")])
        .queens("judge a.cpp 2n-queens")
        .code(2)
        .stderr(contains("problem"));
}

#[test]
fn what_only_the_real_judge_would_refuse_gets_a_warning() {
    let method = "struct Solution { int totalNQueens(int n) { return n < 4 ? 1 : 2; } };\n";
    let too_long = format!("#{}\nprint(0)", "x".repeat(128_000));
    for (problem, name, source, warning) in [
        ("cses-1624", "a.py", too_long, "the source has 128010 bytes"),
        ("42-ten-queens", "a.py", "print(0)".into(), "takes only C for"),
        ("leetcode-52", "a.cpp", format!("{method}int main() {{}}"), "brings its own `main`"),
    ] {
        if can_build(name) {
            let judged = Folder::with(&[(name, source)]).queens(&format!("judge {problem} {name}"));
            judged.stderr(contains(warning));
        }
    }
}

#[test]
fn a_function_is_called_whatever_its_site_saved_with_it() {
    let saved_driver = "def totalNQueens(n):\n    return 2\n\
        #{ \n # Driver Code Starts\nprint(totalNQueens(int(input())) + 1)\n# } Driver Code Ends\n";
    let own_main =
        "package main\nfunc totalNQueens(n int) int { return 2 }\nfunc main() { panic(0) }\n";
    let whole_program = "#include <cstdio>\nstatic void totalNQueens(int, int) { std::puts(\"2\"); }\n\
        int main() { int n; std::scanf(\"%d\", &n); totalNQueens(0, n); }\n";
    for (name, source) in [("a.py", saved_driver), ("a.go", own_main), ("a.cpp", whole_program)] {
        if can_build(name) {
            let folder = Folder::with(&[(name, source), ("four/4.in", "4\n")]);
            folder.queens(&format!("judge leetcode-52 {name} --dir four")).success();
        }
    }
}

#[test]
fn an_uncaught_error_is_not_taken_for_the_exit_code_that_is_owed() {
    if can_build("a.py") {
        let verdict = |source: &str| {
            let folder = Folder::with(&[("a.py", source), ("small/3.in", "3\n")]);
            let judged = folder.queens("judge alx-nqueens a.py --dir small --json");
            crate::reports(&judged)[0]["verdict"].clone()
        };
        assert_eq!(verdict("print('N must be at least 4'); exit(1)"), "AC");
        assert_eq!(verdict("print('N must be at least 4'); exit('too small')"), "AC");
        assert_eq!(verdict("exit(1)"), "WA");
        assert_eq!(verdict("undefined"), "RE");
    }
}
