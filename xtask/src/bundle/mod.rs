//! `cargo xtask bundle`.

mod names;
mod shake;
mod source;
mod tree;

use crate::selection::Set;
use crate::workspace;
use anyhow::{Context, Result, ensure};
use queens::judging::report::{print_case, say};
use queens_judge::files;
use queens_judge::program::Program;
use queens_judge::run::Runner;
use queens_judge::trial::{Rules, Trial};
use queens_problems::Problem;
use queens_problems::internal::Submit;
use rayon::prelude::*;
use std::fs;
use std::path::{Path, PathBuf};

const MAX_SOURCE_BYTES: usize = 48 << 10;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem's id
    #[arg(required_unless_present = "all", conflicts_with = "all")]
    problem: Option<String>,
    /// Bundle every problem
    #[arg(long, conflicts_with = "out")]
    all: bool,
    /// Where to write it [default: target/bundles/PROBLEM.rs]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write a statically linked executable that needs no arguments
    #[arg(long)]
    binary: bool,
    /// The compiler to check it with
    #[arg(long, value_name = "PATH", default_value = "rustc")]
    rustc: PathBuf,
    /// The editions to check it in
    #[arg(long, value_delimiter = ',', default_value = "2021", value_parser = ["2015", "2018", "2021", "2024"])]
    edition: Vec<String>,
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let problems: Vec<&'static Problem> = match &arguments.problem {
        Some(id) => vec![queens_problems::problem(id)?],
        None => queens_problems::problems().iter().collect(),
    };
    let bundled = problems.par_iter().map(|problem| {
        bundle(problem, arguments).with_context(|| format!("cannot bundle {}", problem.id()))
    });
    bundled.try_reduce(|| true, |a, b| Ok(a && b))
}

/// Writes the submission only once it has passed the problem's cases.
fn bundle(problem: &'static Problem, arguments: &Arguments) -> Result<bool> {
    let method = match problem.definition.submit {
        Submit::Method(method) if !arguments.binary => Some(method),
        _ => None,
    };
    let text = source::submission(problem, method)?;
    ensure!(
        text.len() <= MAX_SOURCE_BYTES,
        "it is {} bytes, over the limit of {MAX_SOURCE_BYTES}",
        text.len()
    );
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("main.rs");
    fs::write(&file, method.map_or(text.clone(), |method| text.clone() + &source::caller(method)))?;
    let Set { task, cases, .. } = Set::committed(problem)?;
    let mut executable = PathBuf::new();
    for edition in &arguments.edition {
        let mut flags = vec!["--edition", edition];
        if arguments.binary {
            ensure!(!cfg!(target_vendor = "apple"), "macOS has no statically linked executables");
            flags.extend([
                "-Ctarget-feature=+crt-static",
                "-Cpanic=abort",
                "-Clto",
                "-Cstrip=symbols",
            ]);
        }
        executable = workspace::compile(&arguments.rustc, &file, folder.path(), &flags)?;
        let mut program = Program::from_command("bundle", vec![executable.clone().into()])?;
        program.own = true;
        let trial = Trial { task: &task, program: &program, rules: Rules::default() };
        let (mut runner, mut all_pass) = (Runner::default(), true);
        for case in &cases {
            let outcome = trial.run(&mut runner, case)?;
            if !outcome.passes {
                all_pass = false;
                print_case(trial, case, &outcome, true)?;
            }
        }
        if !all_pass {
            say(format_args!(
                "{}: the bundle fails in edition {edition}, and was not written",
                problem.id()
            ))?;
            return Ok(false);
        }
    }
    let extension = if arguments.binary { std::env::consts::EXE_EXTENSION } else { "rs" };
    let default =
        workspace::root()?.join("target/bundles").join(problem.id()).with_extension(extension);
    let out = arguments.out.as_ref().unwrap_or(&default);
    write(out, arguments.binary.then_some(&executable), &text)?;
    let (size, advice) = (fs::metadata(out)?.len(), advice(problem, arguments.binary));
    say(format_args!("{}: {size} bytes, passes {} cases\n  {advice}", out.display(), cases.len()))?;
    Ok(true)
}

fn write(out: &Path, executable: Option<&PathBuf>, text: &str) -> Result<()> {
    let made = out.parent().map_or(Ok(()), fs::create_dir_all);
    made.with_context(|| format!("cannot write {}", out.display()))?;
    let Some(executable) = executable else { return files::write(out, text.as_bytes()) };
    files::write(out, &files::read(executable)?)?;
    Ok(fs::set_permissions(out, fs::metadata(executable)?.permissions())?)
}

fn advice(problem: &Problem, binary: bool) -> String {
    let (judge, id) = (problem.definition.judge, problem.id());
    let instead = format!("`queens submission {id}` prints an answer in C++.");
    match problem.definition.submit {
        _ if binary => format!(
            "It runs on {} {} and needs no arguments.",
            std::env::consts::ARCH,
            std::env::consts::OS
        ),
        Submit::Program(language) => format!("Language to pick ({judge}): {language}."),
        Submit::Method(_) => {
            format!("Language to pick ({judge}): Rust. Replace all of the editor's text.")
        }
        Submit::NoRust => format!("This judge ({judge}) takes no Rust. {instead}"),
        Submit::Unconfirmed => {
            format!("It is unconfirmed that this judge ({judge}) takes Rust. {instead}")
        }
    }
}
