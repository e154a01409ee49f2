//! Each message is what CPython, Node, Java, GCC, Go or rustc printed for a small program with that fault.

use super::{AnswerNote, Bug, CompileFault, Crash, warnings};
use crate::tasks::task_of;
use queens_judge::language::{CPP, PYTHON};
use queens_judge::program::{BuildLimit, Refusal, Setting, Source};
use queens_judge::verdict::{Diagnostic, Exit, Judgement, SourceLine};

fn said(text: &str, line: Option<usize>) -> Diagnostic {
    let place = line.map(|number| SourceLine { file: "a".into(), number, text: String::new() });
    Diagnostic { text: text.into(), details: String::new(), place }
}

fn crashed(exit: Exit, errors: &str, diagnostic: Option<Diagnostic>) -> Judgement {
    Judgement::Crashed { exit, errors: errors.into(), diagnostic }
}

#[test]
fn each_kind_of_crash_is_told_by_its_message() {
    use Crash::*;
    #[rustfmt::skip]
    let messages = [
        (IndexOutOfRange, "IndexError: list index out of range"),
        (IndexOutOfRange, "java.lang.ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0"),
        (MissingKey, "KeyError: 3"),
        (MissingKey, "ValueError: 3 is not in list"),
        (TextAsNumber, "ValueError: invalid literal for int() with base 10: 'x'"),
        (TextAsNumber, "TypeError: can only concatenate str (not \"int\") to str"),
        (TextAsNumber, "TypeError: 'str' object cannot be interpreted as an integer"),
        (TextAsNumber, "TypeError: list indices must be integers or slices, not str"),
        (TextAsNumber, "java.lang.NumberFormatException: For input string: \"4 \""),
        (TextAsNumber, "java.util.InputMismatchException"),
        (UsedBeforeSet, "UnboundLocalError: cannot access local variable 'c' where it is not associated with a value"),
        (UsedBeforeSet, "ReferenceError: Cannot access 'x' before initialization"),
        (UnknownName, "NameError: name 'totl' is not defined"),
        (UnknownName, "ReferenceError: totl is not defined"),
        (UnknownModule, "ModuleNotFoundError: No module named 'numpyy'"),
        (UnknownModule, "Error: Cannot find module 'nope'"),
        (NoValue, "TypeError: 'NoneType' object is not subscriptable"),
        (NoValue, "TypeError: Cannot read properties of undefined (reading '1')"),
        (NoValue, "java.lang.NullPointerException: Cannot store to int array because \"<local0>\" is null"),
        (UnknownMember, "AttributeError: 'list' object has no attribute 'push'"),
        (UnknownMember, "TypeError: [].append is not a function"),
        (WrongArguments, "TypeError: <lambda>() missing 1 required positional argument: 'a'"),
        (WrongNumberOfValues, "ValueError: not enough values to unpack (expected 2, got 1)"),
        (WrongType, "TypeError: object of type 'int' has no len()"),
        (WrongType, "java.lang.ClassCastException: class java.lang.Integer cannot be cast to class java.lang.String"),
        (EndlessRecursion, "RecursionError: maximum recursion depth exceeded"),
        (EndlessRecursion, "RangeError: Maximum call stack size exceeded"),
        (EndlessRecursion, "java.lang.StackOverflowError"),
        (DivisionByZero, "ZeroDivisionError: integer division or modulo by zero"),
        (DivisionByZero, "java.lang.ArithmeticException: / by zero"),
        (Overflow, "ValueError: negative shift count"),
        (Overflow, "OverflowError: (34, 'Numerical result out of range')"),
        (ChangedInALoop, "RuntimeError: dictionary changed size during iteration"),
        (ChangedInALoop, "java.util.ConcurrentModificationException"),
        (MissingFile, "FileNotFoundError: [Errno 2] No such file or directory: 'in.txt'"),
        (FailedAssertion, "AssertionError"),
        (Other, "KeyboardInterrupt"),
    ];
    for (kind, message) in messages {
        let judgement = crashed(Exit::Code(1), "", Some(said(message, Some(1))));
        assert_eq!(Crash::of(&judgement, None, true), Some(kind), "{message}");
    }
}

#[test]
fn only_an_error_on_no_line_of_the_source_is_the_calls() {
    let unknown = said("NameError: name 'Solution' is not defined", None);
    let judgement = crashed(Exit::Code(1), "", Some(unknown.clone()));
    assert_eq!(Crash::of(&judgement, None, true), Some(Crash::InTheCall));
    assert_eq!(Crash::of(&judgement, None, false), Some(Crash::UnknownName));
    assert_eq!(Crash::of(&judgement, Some(&unknown), true), Some(Crash::UnknownName));
}

#[test]
fn a_silent_crash_is_told_by_how_it_ended() {
    let signal = |number| Exit::Signal { number, description: String::new() };
    for (exit, errors, kind) in [
        (signal(11), "", Crash::BadAddress),
        (signal(8), "", Crash::DivisionByZero),
        (signal(6), "*** stack smashing detected ***: terminated", Crash::IndexOutOfRange),
        (Exit::Exception(0xc000_0005), "", Crash::BadAddress),
        (Exit::Exception(0xc000_0094), "", Crash::DivisionByZero),
        (Exit::Exception(0xc000_00fd), "", Crash::EndlessRecursion),
        (Exit::Code(3), "\n", Crash::ExitCode),
        (Exit::Code(3), "bad n", Crash::Other),
    ] {
        assert_eq!(Crash::of(&crashed(exit, errors, None), None, false), Some(kind));
    }
    assert_eq!(Crash::of(&Judgement::Accepted, None, false), None);
}

fn compile_fault(problem: &str, code: &str, error: Diagnostic) -> Option<CompileFault> {
    let task = task_of(queens_problems::problem(problem).unwrap(), false);
    let source = Source::new("a.cpp".into(), &CPP, code.into(), &task.setting);
    let limit = Refusal::Limit(BuildLimit::MemoryMb(1));
    assert_eq!(CompileFault::of(&task, &source, &limit), None);
    let refusal = Refusal::Message { printed: error.text.clone(), errors: vec![error] };
    CompileFault::of(&task, &source, &refusal)
}

#[test]
fn each_kind_of_compile_error_is_told_by_its_message() {
    use CompileFault::*;
    #[rustfmt::skip]
    let messages = [
        (UnclosedText, "missing terminating \" character"),
        (UnclosedText, "SyntaxError: unterminated string literal (detected at line 1)"),
        (UnclosedBracket, "expected '}' at end of input"),
        (UnclosedBracket, "SyntaxError: '(' was never closed"),
        (Indentation, "IndentationError: expected an indented block after 'if' statement on line 1"),
        (StrayCharacter, "stray '@' in program"),
        (StrayCharacter, "SyntaxError: invalid character '＝' (U+FF1D)"),
        (MissingFile, "nope.h: No such file or directory"),
        (MissingFile, "package nope does not exist"),
        (MissingFile, "unresolved import `nope`"),
        (UnknownName, "'totl' was not declared in this scope"),
        (UnknownName, "cannot find symbol"),
        (UnknownName, "undefined: totl"),
        (UnknownName, "cannot find value `totl` in this scope"),
        (NeverDefined, "undefined reference to `g'"),
        (DeclaredTwice, "redefinition of 'int f(int)'"),
        (DeclaredTwice, "variable b is already defined in method f(int)"),
        (Unused, "\"fmt\" imported and not used"),
        (Unused, "declared and not used: x"),
        (WrongArguments, "too few arguments to function 'int f(int)'"),
        (WrongArguments, "method f in class E cannot be applied to given types;"),
        (WrongArguments, "not enough arguments in call to f"),
        (WrongArguments, "this function takes 1 argument but 0 arguments were supplied"),
        (WrongType, "cannot convert 'double' to 'int*' in initialization"),
        (WrongType, "incompatible types: String cannot be converted to int"),
        (WrongType, "cannot use \"s\" (untyped string constant) as int value in variable declaration"),
        (WrongType, "mismatched types"),
        (Syntax, "expected ',' or ';' before '}' token"),
        (Syntax, "SyntaxError: expected ':'"),
        (Other, "jump to case label"),
    ];
    for (kind, message) in messages {
        let found = compile_fault("boj-9663", "int main() {}", said(message, Some(1)));
        assert_eq!(found, Some(kind), "{message}");
    }
}

#[test]
fn a_missing_or_unfitting_function_is_named() {
    use CompileFault::*;
    let name = || String::from("totalNQueens");
    let no_main = || said("undefined reference to `main'", None);
    let method = "class Solution { public: int totalNQueens() { return 0; } };";
    let bad_call =
        |line| said("no matching function for call to 'Solution::totalNQueens(int&)'", line);
    for (problem, code, error, kind) in [
        ("boj-9663", "// soon", no_main(), NoCode),
        ("boj-9663", "int count;", no_main(), NoMain),
        ("boj-9663", "int main();", no_main(), NeverDefined),
        ("leetcode-52", "int count;", no_main(), NoFunction(name())),
        ("leetcode-52", method, bad_call(None), CalledOtherwise(name())),
        ("leetcode-52", method, bad_call(Some(1)), WrongArguments),
        ("leetcode-52", method, said("expected ';'", None), Syntax),
        ("leetcode-52", method, said("undefined reference to `totalNQueens'", None), NeverDefined),
        ("leetcode-52", "int main() {}", bad_call(None), WrongArguments),
    ] {
        assert_eq!(compile_fault(problem, code, error), Some(kind), "{code}");
    }
}

#[test]
fn only_warnings_that_mean_a_bug_have_a_kind() {
    use Bug::*;
    #[rustfmt::skip]
    let messages = [
        (Some(AssignmentAsTest), "suggest parentheses around assignment used as truth value [-Wparentheses]"),
        (Some(Precedence), "suggest parentheses around comparison in operand of '&' [-Wparentheses]"),
        (Some(Format), "format '%d' expects argument of type 'int *', but argument 2 has type 'int' [-Wformat=]"),
        (Some(NoEffect), "statement with no effect [-Wunused-value]"),
        (Some(EmptyBody), "this 'if' clause does not guard... [-Wmisleading-indentation]\n  if (n);"),
        (Some(AlwaysTheSame), "self-comparison always evaluates to true [-Wtautological-compare]"),
        (Some(WrongSize), "argument to 'sizeof' in 'memset' call is the same expression as the destination; did you mean to dereference it? [-Wsizeof-pointer-memaccess]"),
        (Some(NeverSet), "'u' is used uninitialized [-Wuninitialized]"),
        (Some(EndlessRecursion), "infinite recursion detected [-Winfinite-recursion]"),
        (Some(OutsideAnArray), "array subscript 8 is above array bounds of 'int[8]' [-Warray-bounds]"),
        (Some(Other), "division by zero [-Wdiv-by-zero]"),
        (None, "this 'if' clause does not guard... [-Wmisleading-indentation]\n  if (n) n++;"),
        (None, "unused variable 'unused' [-Wunused-variable]"),
    ];
    for (kind, message) in messages {
        assert_eq!(warnings::SIGNS.kind_of(message), kind, "{message}");
    }
}

#[test]
fn a_wrong_answer_gets_only_a_note_that_is_true_of_it() {
    use AnswerNote::*;
    let code = "n = 4\nprint('trying row', n)\nprint('done')\nprint('done at last')\n";
    let source = Source::new("a.py".into(), &PYTHON, code.into(), &Setting::default());
    for (printed, right, is_a_count, note) in [
        ("93", "92", true, Some(CountTooHigh)),
        ("91", "92", true, Some(CountTooLow)),
        ("91", "92", false, None),
        ("1\n2\n", "2", true, Some(LinesForANumber(2))),
        ("1\n2\n", "two", true, None),
        ("[]", "[[1],[2]]", false, Some(EmptyList)),
        ("[[1],[1]]", "[[1],[2]]", false, Some(SameBoardEachTime)),
        ("[[1],[3]]", "[[1],[2]]", false, None),
        ("[[1],[1],[1]]", "[[1],[2]]", false, None),
        ("\n2\ntrying row 4\n", "2", true, source.line(2).map(PrintedBy)),
        ("done at last", "2", true, None),
        ("trying row 5", "trying row 4", false, None),
    ] {
        assert_eq!(AnswerNote::of(printed, right, is_a_count, Some(&source)), note, "{printed}");
    }
}
