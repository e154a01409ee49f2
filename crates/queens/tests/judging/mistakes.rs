//! Right programs, each given one mistake that students make. `judge` and `stress` catch them all.

use crate::{Folder, can_build, edited, printed};
use predicates::str::contains;

fn is_caught(file: &str, old: &str, new: &str, verdict: &str) {
    if !can_build(file) {
        return;
    }
    let (problem, name) = (file.split('/').next().unwrap(), file.rsplit('/').next().unwrap());
    let folder = Folder::with(&[(name, edited(file, &[(old, new)]))]);
    let explained = format!("\n{verdict}: ");
    folder.queens(&format!("judge {problem} {name}")).code(1).stdout(contains(&explained));
    let stressed = folder
        .queens(&format!("stress {problem} {name} --seed 1"))
        .code(1)
        .stdout(contains(&explained));
    let report = printed(&stressed);
    let again = report.trim_end().rsplit_once("run it again: queens ").unwrap().1;
    folder.queens(again).code(1).stdout(contains("0 passed, 1 failed"));
}

macro_rules! mistakes {
    ($($name:ident: $file:literal, $old:literal => $new:literal, $verdict:literal;)*) => {$(
        #[test]
        fn $name() {
            is_caught($file, $old, $new, $verdict);
        }
    )*};
}

mistakes! {
    both_colours_on_one_square: "2n-queens/plain/main.cpp", "is_open[row][column] = 0;" => "", "WA";
    a_square_is_not_opened_again: "2n-queens/plain/main.cpp", "is_open[row][column] = 1;" => "", "WA";
    only_one_diagonal: "2n-queens/plain/main.cpp", "std::abs(queen" => "(queen", "WA";
    colours_taken_as_alike: "2n-queens/main.cpp", "white = 0;" => "white = black;", "WA";
    a_python_list_one_short_of_8: "2n-queens/plain/main.py", "[[0] * size, [0] * size]" => "[[0] * 7, [0] * 7]", "RE";
    a_java_array_one_short_of_8: "2n-queens/plain/Main.java", "new int[2][size]" => "new int[2][7]", "RE";
    a_board_in_32_bits: "2n-queens/Main.java", "(black & white)" => "(int) (black & white)", "WA";
    columns_from_0: "n-queens/plain/main.cpp", "queen[row] + 1" => "queen[row]", "WA";
    a_space_after_the_colon: "n-queens/plain/main.cpp", "Total:%d" => "Total: %d", "PE";
    the_closing_0_is_answered: "hdu-2553/main.cpp", " && asked != 0" => "", "WA";
    a_table_that_stops_at_9: "hdu-2553/main.cpp", "size <= LARGEST" => "size < LARGEST", "WA";
    no_padding: "uva-167/main.cpp", "%5d" => "%d", "PE";
    row_and_column_swapped: "uva-750/main.cpp", "&row, &column" => "&column, &row", "WA";
    an_empty_line_before_the_first_case: "uva-750/main.cpp", "done > 0" => "done >= 0", "PE";
    the_last_board_is_not_cleared: "uva-11195/main.cpp", "open_on[row][column] = 0;" => "", "WA";
    the_middle_column_counts_twice: "uva-11195/main.cpp", "is_middle ? UNMIRRORED : ~0" => "~0", "WA";
    cases_numbered_from_0: "uva-11085/main.cpp", "board = 1" => "board = 0", "WA";
    a_dead_end_counts_as_a_sum: "lanqiao-adv203/main.cpp", "if (below != DEAD_END) " => "", "WA";
    the_queens_are_not_counted: "kattis-8queens/main.rs", " && queens.len() == 8" => "", "WA";
    one_diagonal_is_not_checked: "kattis-queens/main.rs", "x + y, size" => "size", "WA";
    the_symbols_of_another_judge: "luogu-p1562/main.rs", "== '*'" => "== '.'", "WA";
    one_remainder_is_forgotten: "boj-3344/main.rs", "size % 6 == 3" => "size % 6 == 6", "WA";
}
