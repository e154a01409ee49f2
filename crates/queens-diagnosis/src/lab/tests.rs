//! Verdicts on written-out outputs. The board of 4 has 2 solutions, that of 5 has 10, and that of 6 has 4.

use super::ending::{Ending, ending_of, first_round};
use super::verdict::{Expect, Failure, Fault, judge};
use crate::boards::Reading;
use queens_judge::language::PYTHON;
use queens_judge::program::{Setting, Source};
use queens_judge::verdict::{Exit, Judgement};
use std::time::Duration;

const OF_SIX: &str = "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n5 3 1 6 4 2\n";
const TWO_OF_FIVE: &str = "1 3 5 2 4\n1 4 2 5 3\n";
const UNREADABLE_ROWS: &str = "/\\ ~~ ^\n^^ /\\\n~ ^ /\\ ~~ ^^\n";

/// The name of the kind of answer, or of the fault.
fn verdict(output: &str, size: usize, expected: Option<Expect>) -> String {
    let described = match judge(&Reading::of(output, Some(size)), output, size, expected) {
        Ok(answer) => format!("{:?}", answer.kind),
        Err(Failure::Wrong(fault)) => format!("{fault:?}"),
        Err(Failure::Unread(why)) => format!("{why:?}"),
    };
    described.split([' ', '(']).next().unwrap().into()
}

#[test]
fn an_output_passes_only_if_all_that_it_says_is_true() {
    for (output, size, expected) in [
        (OF_SIX, 6, "All"),
        ("2 4 6 1 3 5\n", 6, "One"),
        ("2 4 6 1 3 5\nTotal: 4\n", 6, "Count"),
        ("2 4 6 1 3 5\nTotal: 3\n", 6, "WrongTotal"),
        ("1 3 5 2 4\n2 5 3 1 4\n", 5, "UpToSymmetry"),
        ("1 3 5 2 4\n2 5 3 1 4\nTotal: 2\n", 5, "UpToSymmetry"),
        ("1 3 5 2 4\n2 5 3 1 4\nTotal: 3\n", 5, "WrongTotal"),
        (TWO_OF_FIVE, 5, "OnlySome"),
        ("1 3 5 2 4\n1 4 2 5 3\nTotal: 2\n", 5, "WrongTotal"),
        ("2 4 1 3\n2 4 1 3\n", 4, "Repeated"),
        ("2 4 3 1\n", 4, "NoSolution"),
        (OF_SIX, 8, "WrongSize"),
        ("done\n", 8, "NothingReadable"),
        ("Total: 5\n", 17, "TooLargeToCount"),
    ] {
        assert_eq!(verdict(output, size, None), expected, "{output}");
    }
}

#[test]
fn a_listing_that_stops_early_is_told_the_first_solution_that_it_lacks() {
    let judged = judge(&Reading::of(TWO_OF_FIVE, Some(5)), TWO_OF_FIVE, 5, None);
    let Err(Failure::Wrong(Fault::OnlySome { missing, .. })) = judged else { panic!() };
    // Counted from 1, the third solution of 5 is 2 4 1 3 5.
    assert_eq!(missing, [1, 3, 0, 2, 4]);
}

#[test]
fn rows_that_cannot_be_read_leave_a_doubt_that_only_a_wrong_total_ends() {
    for (output, size, expected) in [
        (TWO_OF_FIVE, 5, "SomeRows"),
        ("2 4 3 1\n", 4, "SomeRows"),
        ("Total: 3\n", 4, "SomeRows"),
        ("2 4 1 3\nTotal: 3\n", 4, "WrongTotal"),
        ("2 4 3 1\nTotal: 3\n", 4, "WrongTotal"),
        (OF_SIX, 6, "All"),
    ] {
        assert_eq!(
            verdict(&format!("{output}{UNREADABLE_ROWS}"), size, None),
            expected,
            "{output}"
        );
    }
}

#[test]
fn what_the_teacher_expects_must_be_there() {
    let unmet = "NotAsExpected";
    for (output, verdicts) in [
        (OF_SIX, ["All", "All", unmet]),
        ("2 4 6 1 3 5\n", ["One", unmet, unmet]),
        ("Total: 4\n", [unmet, unmet, "Count"]),
    ] {
        let found =
            [Expect::One, Expect::All, Expect::Count].map(|it| verdict(output, 6, Some(it)));
        assert_eq!(found, verdicts, "{output}");
    }
}

#[test]
fn a_program_that_waits_for_a_person_has_not_failed() {
    let crashed = |errors: &str| Judgement::Crashed {
        exit: Exit::Code(1),
        errors: errors.into(),
        diagnostic: None,
    };
    let asleep = Judgement::Asleep { waited: Duration::ZERO };
    let traceback = |last: &str| crashed(&format!("Traceback (most recent call last):\n{last}"));
    let again = "Enter n: 92\nEnter n: ";
    let menu = "1. Count\n2. List\nEnter: ";
    for (judgement, output, code, expected) in [
        (crashed(""), "92", "", "printed"),
        (traceback("EOFError"), "92", "", "printed"),
        (traceback("KeyError: 3"), "92", "", "failed"),
        (traceback("No module named 'tqdm'"), "", "", "MissingModule(\"tqdm\")"),
        (traceback("TclError: no display"), "", "import tkinter", "OpensAWindow"),
        (asleep.clone(), "", "import pygame", "OpensAWindow"),
        (asleep.clone(), again, "", "printed"),
        (asleep, "Enter n: 92\n", "", "failed"),
        (Judgement::NothingToCompare, "Enter n: 92\nPress Enter to end", "", "printed"),
        (Judgement::NothingToCompare, "Enter n:\nEnter the row:", "", "AsksForMore"),
        (Judgement::NothingToCompare, "Enter your choice:", "", "AsksForMore"),
        (Judgement::NothingToCompare, menu, "", "AsksForMore"),
        (Judgement::NothingToCompare, "1. Count\n2. List\n", "", "printed"),
    ] {
        let source = Source::new("a.py".into(), &PYTHON, code.into(), &Setting::default());
        let ending = match ending_of(&judgement, output, Some(&source)) {
            Ending::Printed => "printed".into(),
            Ending::Failed => "failed".into(),
            Ending::Hindered(why) => format!("{why:?}"),
        };
        assert_eq!(ending, expected, "{judgement:?} after {output:?}");
    }
    assert_eq!(first_round(again), "Enter n: 92\n");
}
