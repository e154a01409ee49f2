//! Trying cases and tools before any program is judged by them.

use crate::error::{Result, TaskError, WrongOutput};
use queens_judge::cases::{Case, Content};
use queens_judge::expected::Expected;
use queens_judge::run::Runner;
use queens_judge::task::{Checked, Generator, Recipe, Spacing, Task};
use queens_judge::text;
use queens_judge::verdict::Judgement;
use queens_problems::internal::{Expected as Wanted, Refusal, plain_character};
use queens_problems::{Problem, Scanner};

/// A checker is given wrong outputs on so many cases, unless it has refused them by then.
pub(super) const CASES_FOR_A_CHECKER: usize = 8;

/// A generator must give two different inputs within so many seeds.
const SEEDS_FOR_A_GENERATOR: u64 = 30;

impl WrongOutput {
    /// The outputs of this kind; none if they would not differ from the answer.
    fn beside(self, answer: &[u8]) -> Vec<Vec<u8>> {
        let with_each_number = |number: &[u8]| -> Vec<u8> {
            let runs = answer.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
            runs.flat_map(|run| if run[0].is_ascii_digit() { number } else { run })
                .copied()
                .collect()
        };
        let mut outputs = match self {
            WrongOutput::Junk => vec![b"this is no answer\n".into()],
            WrongOutput::Empty => vec![Vec::new()],
            // One of the two may be right, where any large enough or small enough number is.
            WrongOutput::OtherNumbers => {
                vec![with_each_number(b"987654321"), with_each_number(b"-987654321")]
            }
        };
        outputs.retain(|output| output.trim_ascii() != answer.trim_ascii());
        outputs
    }
}

/// Fails unless a checker of the user's accepts each case's answer, and refuses each kind of wrong
/// output on some case. Costs a run of it for each case, and usually three more.
pub(super) fn checker(task: &Task, cases: &[Case], runner: &mut Runner) -> Result<()> {
    let Some(check) = task.checker.as_ref().filter(|_| task.checker_is_untested) else {
        return Ok(());
    };
    cases.iter().try_for_each(|case| task.test_checker(case, runner))?;
    let spread = cases.iter().step_by(cases.len().div_ceil(CASES_FOR_A_CHECKER).max(1));
    let tried = spread.map(|case| Expected::of(task, case)).collect::<Result<Vec<_>>>()?;
    for wrong in [WrongOutput::Junk, WrongOutput::Empty, WrongOutput::OtherNumbers] {
        let outputs = tried.iter().flat_map(|expected| {
            let answer = expected.right().unwrap_or_default();
            wrong.beside(answer).into_iter().map(move |output| (&expected.input, output, answer))
        });
        // To fail on a wrong output is not to pass it.
        let mut verdicts = outputs.map(|(input, output, answer)| {
            matches!(check(runner, Checked { input, output: &output, answer }), Ok(None))
        });
        if verdicts.next() == Some(true) && verdicts.all(|is_accepted| is_accepted) {
            return Err(TaskError::CheckerAccepts(wrong).into());
        }
    }
    Ok(())
}

/// Fails unless a generator of the user's prints an input that depends on its seed, and on nothing
/// else. It usually costs three runs.
pub(super) fn generator(generate: &Generator, runner: &mut Runner) -> Result<()> {
    let mut input_of =
        |seed: u64| generate(runner, Recipe::Random { seed, scale: 1.0 }).map(|made| made.input);
    let first = input_of(1)?;
    for seed in 2..=SEEDS_FOR_A_GENERATOR {
        if input_of(seed)? != first {
            let repeats_itself = input_of(1)? == first;
            return if repeats_itself {
                Ok(())
            } else {
                Err(TaskError::GeneratorIgnoresSeed.into())
            };
        }
    }
    let is_empty = first.trim_ascii().is_empty();
    Err(if is_empty { TaskError::GeneratorPrintsNothing } else { TaskError::GeneratorIgnoresSeed }
        .into())
}

/// Fails unless our solver can read a stored case and, if that keeps to the statement, agrees with
/// its answer. Costs one run of the solver.
pub(super) fn case(problem: &Problem, task: &Task, case: &Case, runner: &mut Runner) -> Result<()> {
    let Expected { input, answer, snapshot } = Expected::of(task, case)?;
    let name = || case.name.clone();
    // An input beyond the statement may be one that the solver would take days over.
    if case.standing.breach.is_some() {
        let unreadable = |cause| TaskError::UnreadableCase { case: name(), cause: Box::new(cause) };
        return Ok(reads(problem, &mut Scanner::new(&input[..])).map_err(unreadable)?);
    }
    let stored: Vec<Vec<u8>> = answer.into_iter().chain(snapshot).collect();
    if stored.is_empty() {
        return Ok(());
    }
    let own = Expected { answer: task.answer(runner, &input)?, input, snapshot: None };
    for stored in stored {
        match own.judge(task, runner, &stored, task.spacing.min(Spacing::Lines))? {
            Judgement::Accepted => {}
            judgement => {
                return Err(TaskError::WrongAnswerFile {
                    case: name(),
                    judgement: Box::new(judgement),
                }
                .into());
            }
        }
    }
    Ok(())
}

/// A file that was copied from a page, as its plain ASCII. It stays as it is if it has any other
/// character than the spaces of typesetting and the full-width forms of a Chinese keyboard.
pub(super) fn make_plain(task: &Task, content: &mut Content) -> Result<()> {
    let bytes = task.text(content)?;
    if bytes.is_ascii() {
        return Ok(());
    }
    let plain = |c: char| if c.is_ascii() { Some(c) } else { plain_character(c) };
    let text: String = text::decode(&bytes).chars().filter_map(plain).collect();
    if text.is_ascii() {
        *content = Content::Bytes(text.into());
    }
    Ok(())
}

/// A sample that was copied with its heading, without that. It stays as it is unless our solver takes
/// the first lines for a title, and the rest keeps to the statement.
pub(super) fn drop_titles(problem: &Problem, task: &Task, input: &mut Content) -> Result<()> {
    let bytes = task.text(input)?;
    if problem.validate(&bytes).is_ok() {
        return Ok(());
    }
    let mut scanner = Scanner::new(&bytes[..]);
    if reads(problem, &mut scanner).is_err() {
        return Ok(());
    }
    let mut rest = bytes.trim_ascii_start();
    for _ in 0..scanner.skipped_titles() {
        let title = rest.split(|&byte| byte == b'\n').next().unwrap_or_default();
        rest = rest[title.len()..].trim_ascii_start();
    }
    let mut untitled = Content::Bytes(rest.into());
    make_plain(task, &mut untitled)?;
    if problem.validate(&untitled.read()?).is_ok() {
        *input = untitled;
    }
    Ok(())
}

/// Whether our solver can read an input. It makes no search.
fn reads(problem: &Problem, scanner: &mut Scanner<'_>) -> Result<(), TaskError> {
    match problem.read(scanner).map_err(|error| TaskError::of_solver(error, scanner)) {
        // Only a search could tell.
        Err(TaskError::InputRefused(Refusal {
            expected: Wanted::SolvableSize | Wanted::CompletableQueens,
            ..
        })) => Ok(()),
        read => read,
    }
}
