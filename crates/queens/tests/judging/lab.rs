//! The problem `lab`: programs in formats of their own, for tools of their own.

use crate::{Folder, can_build, printed, reports, verdicts};
use predicates::prelude::*;
use predicates::str::contains;

/// It leaves every solution in `found`.
const SEARCH: &str = "\
def extend(columns):
    if len(columns) == n:
        yield columns
    for column in range(n if len(columns) < n else 0):
        if all(abs(column - other) not in (0, len(columns) - row) for row, other in enumerate(columns)):
            yield from extend(columns + [column])
found = list(extend([]))
def draw(columns):
    for column in columns:
        print(' '.join('Q' if cell == column else '-' for cell in range(n)))
    print()
";

const ASKS: &str = "n = int(input('Enter the number of queens: '))";
const DRAWS_ALL: &str = "for each in found: draw(each)";

fn python(start: &str, end: &str) -> String {
    format!("{start}\n{SEARCH}{end}\n")
}

fn judged(flags: &str, name: &str, text: &str) -> assert_cmd::assert::Assert {
    Folder::with(&[(name, text)]).queens(&format!("judge lab {name} {flags}"))
}

#[test]
fn each_true_answer_passes_and_is_summed_up() {
    if !can_build("a.py") {
        return;
    }
    for (start, end, summary) in [
        (ASKS, DRAWS_ALL, "all 92 solutions of n = 8, as grids."),
        (ASKS, "print(found[0]); exit(3)", "one solution of n = 8, as a list."),
        (ASKS, "print(*found[:2], len(found), sep='\\n')", "which is 92, and 2 of the solutions."),
        ("n = 4", "draw(found[0]); input('Press Enter')", "one solution; n is fixed at 4."),
        (
            "n = 5",
            "print(*found[0]); print(*found[3])",
            "the 2 solutions of n = 5 that differ by more than a turn or a mirror; n is fixed",
        ),
        ("n = 6", "print(len(found))", "which is 4; n is fixed at 6."),
        ("import sys; n = int(sys.argv[1])", "print(len(found))", "n = 8, which is 92."),
        (ASKS, "import time\nfor each in found: draw(each); input(); time.sleep(9)", "all 92"),
    ] {
        let warns = contains("whatever it is given");
        let is_fixed = summary.contains("fixed");
        judged("", "a.py", &python(start, end))
            .success()
            .stdout(contains(summary))
            .stderr(predicate::function(|said: &str| warns.eval(said) == is_fixed));
    }
}

#[test]
fn each_untruth_is_a_wrong_answer() {
    if !can_build("a.py") {
        return;
    }
    for (end, reason) in [
        ("for each in found + found: draw(each)", "Board 3 is the same as board 1."),
        ("for each in found[:3]: draw(each)", "3 of the 10 solutions of n = 5"),
        (
            "print('Total:', len(found) + 1)",
            "There are 2 solutions for n = 4, but this line says that there are 3",
        ),
        ("print('No solution exists')", "says that there are 0"),
        ("if n != 7: draw(found[0])", "no board and no total for n = 7"),
    ] {
        judged("", "a.py", &python(ASKS, end))
            .code(1)
            .stdout(contains(reason).and(contains("WA: ")));
    }
    let crashes = python(ASKS, "draw(found[0]); draw(found[99])");
    assert_eq!(verdicts("lab", "a.py", crashes), "RE");
}

#[test]
fn a_wrong_board_is_drawn_beside_its_lines() {
    if !can_build("a.py") {
        return;
    }
    let report = printed(
        &judged("", "a.py", &python("n = 4", "draw(found[0]); draw([0, 2, 3, 1])")).code(1),
    );
    let expected = "\
WA: Board 2 is no solution: the queens at row 2, column 3 and at row 3, column 4 share a diagonal.

as it was read    as printed, from line 6
 Q  .  .  .       Q - - -
 .  . [Q] .       - - Q -
 .  .  . [Q]      - - - Q
 .  Q  .  .       - Q - -
";
    assert!(report.contains(expected), "{report}");
}

#[test]
fn what_cannot_be_read_or_driven_is_not_called_wrong() {
    if !can_build("a.py") {
        return;
    }
    for (start, end, reason) in [
        (ASKS, "print('The queens are at peace.')", "No board and no total"),
        (ASKS, "draw(found[int(input('Enter your choice: '))])", "asks for more than n"),
        (
            "n = 8; first = int(input()) - 1",
            "for each in found: each[0] == first and print(each)",
            "other than n",
        ),
        ("import no_such_module", "", "module `no_such_module`"),
    ] {
        judged("", "a.py", &python(start, end))
            .code(1)
            .stdout(contains(reason).and(contains("UNREAD: ")));
    }
    if can_build("a.c") {
        let window = "#include <graphics.h>\nint main() { initgraph(640, 480); }\n";
        judged("", "a.c", window)
            .code(1)
            .stdout(contains("draws in a window").and(contains(". Q . .")));
    }
}

#[test]
fn the_teacher_can_ask_for_one_kind_and_one_size() {
    if !can_build("a.py") {
        return;
    }
    let one = python("n = 6", "draw(found[0])");
    let count = python(ASKS, "print(len(found))");
    for (flags, program, verdict) in [
        ("--expect one --size 6", &one, "AC"),
        ("--size 8", &one, "WA"),
        ("--expect all --size 6", &one, "WA"),
        ("--expect count --size 6", &one, "WA"),
        ("--expect count --size 7", &count, "AC"),
        ("--expect one --size 7", &count, "WA"),
        ("--expect all --size 5", &python(ASKS, DRAWS_ALL), "AC"),
    ] {
        assert_eq!(verdicts(&format!("lab {flags}"), "a.py", program), verdict, "{flags}");
    }
    let report = reports(&judged("--json --case n5", "a.py", &one));
    assert_eq!(report[0]["summary"], "one solution; n is fixed at 6");
    Folder::new()
        .queens("judge n-queens --cmd true --size 8")
        .code(2)
        .stderr(contains("only for the problem `lab`"));
}

/// `place` lacks its `return`, as such programs often do.
const OLD_C: &str = "
int x[20], count;
int fits(int row, int column) {
    int above;
    for (above = 1; above < row; above++)
        if (x[above] == column || abs(x[above] - column) == row - above) return 0;
    return 1;
}
int place(int row, int n) {
    int column;
    if (row > n) { count++; PAUSE; }
    else for (column = 1; column <= n; column++)
        if (fits(row, column)) { x[row] = column; place(row + 1, n); }
}
";

#[test]
fn programs_for_turbo_c_and_visual_cpp_run_as_they_are() {
    // Apple's `g++` is Clang, which stops a function that lacks its `return`.
    if cfg!(target_os = "macos") || !can_build("a.cpp") {
        return;
    }
    let turbo = format!(
        "#include <iostream.h>\n#include <CONIO.H>\n#include <dos.h>\n{}\
         void main() {{ int n; clrscr(); for (;;) {{ count = 0; cout << \"Enter n: \"; cin >> n; \
         if (n < 1) return; place(1, n); cout << count << endl; }} }}\n",
        OLD_C.replace("PAUSE", "delay(900); getch()")
    );
    let visual = format!(
        "#include \"stdafx.h\"\n#include <Windows.h>\n{}\
         void gotoxy(int x, int y) {{ COORD place = {{x, y}}; \
         SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), place); }}\n\
         int _tmain(int argc, _TCHAR* argv[]) {{ int n; scanf_s(\"%d\", &n); place(1, n); gotoxy(0, 0); \
         printf_s(\"共有%d种解法\", count); system(\"pause\"); return 7; }}\n",
        OLD_C.replace("PAUSE", "Sleep(900)")
    );
    for (name, text) in [("TURBO.CPP", &turbo), ("visual.cpp", &visual), ("visual.c", &visual)] {
        judged("", name, text).success().stdout(contains("n = 8, which is 92.")).stderr("");
    }
}

#[test]
fn stress_finds_a_bad_index_that_passes_by_luck() {
    if !can_build("a.c") || !cfg!(target_os = "linux") {
        return;
    }
    let main = "int main() { int n; scanf(\"%d\", &n); place(1, n); printf(\"%d\", count); }\n";
    let right = OLD_C.replace("PAUSE", "") + main;
    let lucky = right
        .replace("int x[20], count;", "struct { int x[8], spare; } s; int count;")
        .replace("x[a", "s.x[a")
        .replace("x[r", "s.x[r");
    let folder = Folder::with(&[("right.c", right), ("lucky.c", lucky)]);
    folder.queens("stress lab right.c").success().stdout(contains("no failure in 25 runs"));
    folder.queens("judge lab lucky.c").success();
    folder.queens("stress lab lucky.c").code(1).stdout(contains("--sanitize --case n8"));
}

#[test]
fn lab_has_a_statement_and_no_solver() {
    let folder = Folder::new();
    folder.queens("show lab").success().stdout(contains("from 4 to 8").and(contains("Total: 2")));
    for line in ["solve lab", "submission lab", "generate lab --out cases"] {
        folder.queens(line).code(2).stderr(contains("`lab` has no fixed format"));
    }
}

#[test]
fn what_cannot_be_known_to_be_wrong_is_unread() {
    if !can_build("a.py") {
        return;
    }
    let up_to_six =
        |beyond: &str| python(ASKS, &format!("print(len(found) if n < 7 else '{beyond}')"));
    assert_eq!(verdicts("lab", "a.py", up_to_six("sorry")), "AC WA");
    assert_eq!(verdicts("lab", "a.py", up_to_six("a 11 b 31 c 51 d 71")), "AC UNREAD");
    assert_eq!(verdicts("lab", "a.py", "print('Total:', 352)"), "UNREAD");
    assert_eq!(verdicts("lab", "a.py", "print('Total:', 353)"), "WA");
    assert_eq!(verdicts("lab", "a.py", "print('9 queens have', 352, 'solutions')"), "AC");
}
