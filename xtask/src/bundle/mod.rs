//! `cargo xtask bundle`.

mod names;
mod shake;
mod source;
mod tree;

use crate::judge::{self, Program};
use crate::options::Rules;
use crate::workspace;
use anstream::println;
use anyhow::{Context, Result, ensure};
use queens_judge::cases;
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
    let cases = cases::find(&workspace::testdata().join(problem.id()), Some(problem), None)?;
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
        let (program, mut all_pass) = (Program::Other(vec![executable.clone().into()]), true);
        judge::each_case(&cases, &program, &Rules::default(), 1, |case, run, judgement| {
            if !judgement.verdict.passes(false) {
                all_pass = false;
                judge::print_case(case, run, judgement, false);
            }
        })?;
        if !all_pass {
            println!(
                "{}: the bundle fails in edition {edition}, and was not written",
                problem.id()
            );
            return Ok(false);
        }
    }
    let extension = if arguments.binary { std::env::consts::EXE_EXTENSION } else { "rs" };
    let default =
        workspace::root().join("target/bundles").join(problem.id()).with_extension(extension);
    let out = arguments.out.as_ref().unwrap_or(&default);
    let size = write(out, arguments.binary.then_some(&executable), &text);
    let size = size.with_context(|| format!("cannot write {}", out.display()))?;
    println!(
        "{}: {size} bytes, passes {} cases\n  {}",
        out.display(),
        cases.len(),
        advice(problem, arguments.binary)
    );
    Ok(true)
}

fn write(out: &Path, executable: Option<&PathBuf>, text: &str) -> std::io::Result<u64> {
    out.parent().map_or(Ok(()), fs::create_dir_all)?;
    match executable {
        Some(executable) => fs::copy(executable, out),
        None => fs::write(out, text).map(|()| text.len() as u64),
    }
}

fn advice(problem: &Problem, binary: bool) -> String {
    let (judge, id) = (problem.definition.judge, problem.id());
    let instead = format!("To test your own program, run `cargo xtask stress {id} --cmd PROGRAM`.");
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
