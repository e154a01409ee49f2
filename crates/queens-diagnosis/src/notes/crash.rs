//! The kinds of crash, by what seven languages' runtimes and the sanitizers say.

use super::signs::Signs;
use queens_judge::verdict::{Diagnostic, Exit, Judgement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    IndexOutOfRange,
    MissingKey,
    TextAsNumber,
    UnknownName,
    UnknownModule,
    UnknownMember,
    UsedBeforeSet,
    /// `None`, `null`, `undefined` or `nil` where a value is needed.
    NoValue,
    WrongArguments,
    WrongNumberOfValues,
    WrongType,
    EndlessRecursion,
    DivisionByZero,
    Overflow,
    ChangedInALoop,
    MissingFile,
    FailedAssertion,
    /// The system stopped it for touching memory that is not its own.
    BadAddress,
    /// The judge's call of the function failed, and not a line of the program.
    InTheCall,
    /// It said nothing, and ended with a code that is not 0.
    ExitCode,
    Other,
}

/// The first that matches decides.
#[rustfmt::skip]
static SIGNS: Signs<Crash> = Signs::of(&[
    (Crash::EndlessRecursion, r"RecursionError|StackOverflow|stack.overflow|overflowed its stack|call stack size|stack exceeds"),
    (Crash::Overflow, r"with overflow|integer overflow|OverflowError|shift (exponent|of|count|amount)"),
    (Crash::IndexOutOfRange, r"IndexError|OutOfBounds|out of (bounds|range)|out_of_range|buffer-(over|under)flow|stack smashing|insufficient space"),
    (Crash::MissingKey, r"^KeyError|not in list|no entry found for key"),
    (Crash::TextAsNumber, r"invalid literal for int|convert string to float|NumberFormatException|InputMismatchException|ParseIntError|strconv\.|\bsto[il]+\b|^TypeError.*('str'.*'int'|'int'.*'str'|str \(not .int.\)|'str' object cannot be interpreted as an integer|indices must be integers.*not str|non-int of type 'str')"),
    (Crash::UsedBeforeSet, r"^UnboundLocalError|free variable|before initialization"),
    (Crash::UnknownName, r"^NameError|^ReferenceError"),
    (Crash::UnknownModule, r"^ModuleNotFoundError|^ImportError|Cannot find (module|package)|NoClassDefFoundError"),
    (Crash::NoValue, r"NoneType|NullPointerException|of (undefined|null)\b|nil (pointer|map)|null pointer|on a `None` value"),
    (Crash::UnknownMember, r"^AttributeError|is not a function"),
    (Crash::WrongArguments, r"^TypeError.*(positional|keyword) argument"),
    (Crash::WrongNumberOfValues, r"values to unpack"),
    (Crash::WrongType, r"^TypeError|ClassCastException"),
    (Crash::DivisionByZero, r"ZeroDivisionError|by zero|divisor of zero"),
    (Crash::ChangedInALoop, r"ConcurrentModification|during iteration"),
    (Crash::MissingFile, r"FileNotFound|NoSuchFile|ENOENT|[Nn]o such file"),
    (Crash::FailedAssertion, r"[Aa]ssertion"),
    (Crash::BadAddress, r"^SEGV|use-after|double.free|bad-free|misaligned"),
]);

impl Crash {
    /// `None` if it did not crash. `finding` is what the sanitizers say of the same case.
    pub(crate) fn of(
        judgement: &Judgement,
        finding: Option<&Diagnostic>,
        has_driver: bool,
    ) -> Option<Crash> {
        if let Some(said) = finding.or(judgement.diagnostic()) {
            let is_the_runtimes =
                finding.is_none() && matches!(judgement, Judgement::Crashed { .. });
            let is_in_the_driver = has_driver && is_the_runtimes && said.place.is_none();
            return Some(match SIGNS.kind_of(&said.text) {
                Some(Crash::WrongArguments | Crash::MissingKey | Crash::UnknownName)
                    if is_in_the_driver =>
                {
                    Crash::InTheCall
                }
                kind => kind.unwrap_or(Crash::Other),
            });
        }
        let Judgement::Crashed { exit, errors, .. } = judgement else { return None };
        let by_words = errors.lines().rev().find_map(|line| SIGNS.kind_of(line));
        Some(by_words.unwrap_or(match exit {
            Exit::Signal { number: 11, .. } | Exit::Exception(0xc000_0005) => Crash::BadAddress,
            Exit::Signal { number: 8, .. } | Exit::Exception(0xc000_0094) => Crash::DivisionByZero,
            Exit::Exception(0xc000_00fd) => Crash::EndlessRecursion,
            Exit::Code(_) if errors.trim().is_empty() => Crash::ExitCode,
            _ => Crash::Other,
        }))
    }
}
