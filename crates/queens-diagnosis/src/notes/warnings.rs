//! The few of a compiler's warnings that nearly always mean a bug.

use super::signs::Signs;
use queens_judge::program::Program;
use queens_judge::verdict::Diagnostic;

const MOST_SHOWN: usize = 3;

pub struct SuspectCode {
    pub bug: Bug,
    pub warning: Diagnostic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    /// `if (a = b)`
    AssignmentAsTest,
    /// `a & b == 0`, or `0 <= a < n`
    Precedence,
    /// `scanf("%d", n)`
    Format,
    /// `a == b;`
    NoEffect,
    /// `if (a);`
    EmptyBody,
    NeverSet,
    OutsideAnArray,
    /// `a == a`
    AlwaysTheSame,
    EndlessRecursion,
    /// `memset(a, 0, sizeof a)` where `a` is a pointer
    WrongSize,
    /// The warning's own words say it.
    Other,
}

/// The first that matches decides. Each is held against the warning, a line end, and the source's line.
#[rustfmt::skip]
pub(super) static SIGNS: Signs<Bug> = Signs::of(&[
    (Bug::AssignmentAsTest, r"assignment (used as truth|as a condition)"),
    (Bug::Precedence, r"around comparison in operand|has lower precedence than [=!<>]=|mathematical meaning|-Wlogical-not-paren"),
    (Bug::Format, r"(expects argument of|specifies) type .[\w ]+\*.*(has type|but) .*\[-Wformat|expects a matching|more '%' conversions"),
    (Bug::NoEffect, r"(statement (has|with) no effect|comparison result unused|unused comparison)"),
    (Bug::EmptyBody, r"empty body|\[empty\]|-Wmisleading-indentation\]\n\s*(if|for|while)\s*\(.*\)\s*;\s*$"),
    (Bug::NeverSet, r"-Wuninitialized"),
    (Bug::OutsideAnArray, r"-Warray-bounds|-Waggressive-loop-optimizations|-Wstringop-overflow"),
    (Bug::AlwaysTheSame, r"-Wtautological-(compare|overlap|constant-out)|-Wbool-compare|-Waddress\]"),
    (Bug::EndlessRecursion, r"-Winfinite-recursion|cannot return without recursing"),
    (Bug::WrongSize, r"-Wsizeof-(pointer|array)|-Wmemset-"),
    (Bug::Other, r"-Wdiv(ision)?-by-zero|\[divzero\]|-Wreturn-(local|stack)-addr|-Wshift-count|-Wsequence-point|-Wunsequenced|-Wint-conversion|SyntaxWarning: .*(with .*literal|perhaps)"),
]);

impl SuspectCode {
    /// At most three, each on a line of its own in the student's file.
    pub(crate) fn in_program(program: &Program) -> Vec<SuspectCode> {
        let mut all: Vec<SuspectCode> = Vec::new();
        for warning in program.compiler_warnings() {
            let Some(line) = &warning.place else { continue };
            let said = format!("{}\n{}", warning.text, line.text);
            if let Some(bug) = SIGNS.kind_of(&said)
                && all.len() < MOST_SHOWN
                && all.iter().all(|known| known.warning.place != warning.place)
            {
                all.push(SuspectCode { bug, warning });
            }
        }
        all
    }
}
