//! The kinds of compile error, by what seven languages' compilers say.

use super::signs::Signs;
use queens_judge::program::{Call, Refusal, Source};
use queens_judge::task::Task;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CompileFault {
    /// The file has nothing but comments and white space.
    NoCode,
    NoMain,
    /// The judge calls a function of this name, which the source lacks.
    NoFunction(String),
    /// The judge's call of this function does not fit its parameters or its result.
    CalledOtherwise(String),
    /// The judge makes every warning an error.
    WarningAsError,
    UnclosedText,
    UnclosedBracket,
    Indentation,
    StrayCharacter,
    MissingFile,
    UnknownName,
    NeverDefined,
    DeclaredTwice,
    Unused,
    WrongArguments,
    WrongType,
    Syntax,
    Other,
}

/// The first that matches decides.
#[rustfmt::skip]
static SIGNS: Signs<CompileFault> = Signs::of(&[
    (CompileFault::UnclosedText, r"unterminated|missing terminating|unclosed (string|character|comment)|EOL while|newline in string|not terminated"),
    (CompileFault::UnclosedBracket, r"never closed|unmatched|does not match opening|at end of input|end of file while parsing|unclosed delimiter|(unexpected|mismatched) closing|[Uu]nexpected (EOF|end of input)"),
    (CompileFault::Indentation, r"^(IndentationError|TabError)"),
    (CompileFault::StrayCharacter, r"^stray|(invalid|illegal|extended) (non-printable )?character|unknown start of token"),
    (CompileFault::MissingFile, r"No such file|file not found|package .* does not exist|is not in (std|GOROOT)|unresolved import"),
    (CompileFault::UnknownName, r"not declared|undeclared|implicit declaration|cannot find|^undefined: |does not name a type|unknown type name|no member named|not a member of|no method named"),
    (CompileFault::NeverDefined, r"^undefined reference"),
    (CompileFault::DeclaredTwice, r"redefinition|redeclar|already (been )?(defined|declared)|conflicting|is ambiguous|multiple (definition|times)"),
    (CompileFault::Unused, r"and not used|but not used"),
    (CompileFault::WarningAsError, r"\[-Werror"),
    (CompileFault::WrongArguments, r"too (few|many) arguments|not enough arguments|no matching function|cannot be applied|function takes \d"),
    (CompileFault::WrongType, r"(cannot|could not) convert|invalid (conversion|operands|types)|incompatible|mismatched types|cannot use .* as|no match for|bad operand|cannot be indexed"),
    (CompileFault::Syntax, r"expected|[Ss]yntax ?[Ee]rror|illegal start|not a statement|without"),
]);

impl CompileFault {
    /// Of the first error. `None` for a build that broke a limit.
    pub(crate) fn of(task: &Task, source: &Source, refusal: &Refusal) -> Option<CompileFault> {
        let function = match &task.setting.call {
            Call::Function(function) => Some((function.name)(source.language)),
            _ => None,
        };
        let first = refusal.first_error();
        let is_in_the_call = |name: &str| {
            first.is_some_and(|error| {
                error.place.is_none() && (error.text.contains(name) || error.details.contains(name))
            })
        };
        let lacks_main = !source.has_driver() && !source.text.has(r"\bmain\s*\(");
        let misses_main = |printed: &str| {
            queens_judge::regex!(r"(reference to|undefined symbol:?) .?_?(main|WinMain)|._main., referenced|`main` function not found|main is undeclared").is_match(printed)
        };
        Some(match (refusal, function) {
            (Refusal::Limit(_), _) => return None,
            _ if source.text.code.trim().is_empty() => CompileFault::NoCode,
            (Refusal::Message { printed, .. }, function)
                if !(lacks_main && misses_main(printed)) =>
            {
                let by_words = first.and_then(|error| SIGNS.kind_of(&error.text));
                match (by_words.unwrap_or(CompileFault::Other), function) {
                    (CompileFault::NeverDefined, _) => CompileFault::NeverDefined,
                    (_, Some(name)) if source.has_driver() && is_in_the_call(&name) => {
                        CompileFault::CalledOtherwise(name)
                    }
                    (fault, _) => fault,
                }
            }
            (_, Some(name)) => CompileFault::NoFunction(name),
            (_, None) => CompileFault::NoMain,
        })
    }
}
