//! A task's tools as outside commands.

use crate::program::Program;
use crate::run::{Launch, Limits, Run, Runner};
use crate::task::{Checker, Generated, Generator, Recipe, Reference, Standing, Validator};
use crate::verdict::{self, Verdict};
use anyhow::{Result, bail};
use std::ffi::OsString;
use std::time::Duration;

/// The CPU time that a tool gets for one input.
const PATIENCE: Duration = Duration::from_secs(60);
const MEMORY_MB: u32 = 1024;

/// `command` is called with the input, output and answer files, and accepts by exit code 0.
pub fn checker(command: Program) -> Checker {
    Box::new(move |runner, [input, output, answer]| {
        let files = [("case.in", input), ("case.out", output), ("case.ans", answer)];
        let files = files.iter().map(|(name, bytes)| Ok(runner.scratch(name, bytes)?.into()));
        let command = command.launch(MEMORY_MB).with(files.collect::<Result<Vec<OsString>>>()?);
        objection("the checker", runner, &command, b"")
    })
}

/// `command` reads an input, and accepts by exit code 0.
pub fn validator(command: Program) -> Validator {
    Box::new(move |runner, input| {
        let breach = objection("the validator", runner, &command.launch(MEMORY_MB), input)?;
        Ok(Standing { breach, ..Standing::default() })
    })
}

/// `command` is called with a seed below 2³¹, and prints an input.
pub fn generator(command: Program, decode: fn(Vec<u8>) -> Vec<u8>) -> Generator {
    Box::new(move |runner, recipe| {
        let Recipe::Random { seed, .. } = recipe else { bail!("a command cannot replay choices") };
        let command = command.launch(MEMORY_MB).with([(seed % (1 << 31)).to_string().into()]);
        let input = decode(finished("the generator", runner, &command, b"")?.output()?);
        Ok(Generated { input, choices: None })
    })
}

/// `program` reads an input, and prints a right answer.
pub fn reference(program: Program) -> Reference {
    Box::new(move |runner, input| {
        let launch = program.launch(MEMORY_MB);
        finished("the reference", runner, &launch, input)?.output().map(Some)
    })
}

fn limits() -> Limits {
    Limits { stack_kb: Some(256 << 10), ..Limits::generous(PATIENCE) }
}

fn finished(tool: &str, runner: &mut Runner, command: &Launch, input: &[u8]) -> Result<Run> {
    let run = runner.run_on(command, input, limits())?;
    match verdict::misbehaviour(&run, limits()) {
        Some(failure) => bail!("{tool} failed: {}", failure.reason),
        None => Ok(run),
    }
}

/// What the tool says if it exits with a code other than 0. A tool that crashes is an error.
fn objection(
    tool: &str,
    runner: &mut Runner,
    command: &Launch,
    input: &[u8],
) -> Result<Option<String>> {
    let run = runner.run_on(command, input, limits())?;
    let Some(failure) = verdict::misbehaviour(&run, limits()) else { return Ok(None) };
    if failure.verdict != Verdict::RuntimeError || run.crashed {
        bail!("{tool} failed: {}", failure.reason);
    }
    let said = format!("{}\n{}", crate::run::last_lines(&run.output()?), run.error_tail);
    Ok(Some(match said.trim() {
        "" => format!("{tool} refuses it, with {}", failure.reason),
        said => format!("{tool} says: {said}"),
    }))
}
