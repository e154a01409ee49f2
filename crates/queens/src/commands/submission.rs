//! `queens submission`.
//!
//! An answer is the file `submissions/ID/main.EXTENSION`, or `submissions/ID/plain/main.EXTENSION`.

use crate::{Outcome, streams};
use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use include_dir::{Dir, include_dir};
use queens_problems::Problem;
use queens_problems::internal::Submit;
use std::path::PathBuf;

static SUBMISSIONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/submissions");

#[derive(clap::Args)]
pub struct Arguments {
    /// An id or name from `queens problems`
    problem: String,
    /// The language [default: rust where the judge is known to take it, else cpp]
    #[arg(long, value_enum, ignore_case = true)]
    lang: Option<Lang>,
    /// How to write it
    #[arg(long, value_enum, default_value = "fast")]
    style: Style,
    /// Write it to this file, which must be new
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Lang {
    #[value(alias = "rs")]
    Rust,
    #[value(alias = "c++")]
    Cpp,
    Java,
    #[value(alias = "py")]
    Python,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Style {
    /// Quick enough for the judge, with room to spare
    #[value(alias = "default")]
    Fast,
    /// A beginner's first program, with arrays and no bit tricks (n-queens and 2n-queens)
    Plain,
}

impl Lang {
    fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
    }

    fn source(self, problem: &Problem, style: Style) -> Option<&'static [u8]> {
        let file = match self {
            Lang::Rust => "main.rs",
            Lang::Cpp => "main.cpp",
            Lang::Java => "Main.java",
            Lang::Python => "main.py",
        };
        let folder = if style == Style::Plain { "plain/" } else { "" };
        Some(SUBMISSIONS.get_file(format!("{}/{folder}{file}", problem.id()))?.contents())
    }

    /// What to pick in the judge's list of languages.
    fn advice(self, problem: &Problem) -> &'static str {
        match (self, problem.definition.submit) {
            (Lang::Rust, Submit::Program(advice)) => advice,
            (Lang::Rust, Submit::Method(_)) => "Rust; replace all of the editor's text",
            (Lang::Rust, _) => "Rust, which this judge is not known to take",
            (Lang::Cpp, _) => problem.definition.site.cpp,
            (Lang::Java, _) => "Java, version 8 or later; the class must stay `Main`",
            (Lang::Python, _) => "Python 3, or PyPy 3",
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let problem = queens_problems::problem(&arguments.problem)?;
    let takes_rust = matches!(problem.definition.submit, Submit::Program(_) | Submit::Method(_));
    let lang = arguments.lang.unwrap_or(if takes_rust { Lang::Rust } else { Lang::Cpp });
    let Some(source) = lang.source(problem, arguments.style) else {
        let names = |style: Style| {
            let present =
                Lang::value_variants().iter().filter(|lang| lang.source(problem, style).is_some());
            present.map(|lang| lang.name()).collect::<Vec<_>>().join(", ")
        };
        let id = problem.id();
        match names(arguments.style).as_str() {
            "" => bail!(
                "{id} has no answer in the plain style; without --style it has: {}",
                names(Style::Fast)
            ),
            names => bail!("{id} has no answer in {}; it has: {names}", lang.name()),
        }
    };
    match &arguments.out {
        Some(out) => {
            let holds_work = out.is_file()
                && std::fs::read(out).is_ok_and(|old| !old.is_empty() && old != source);
            ensure!(
                !holds_work,
                "{} is there already and differs; remove it, or choose another --out",
                out.display()
            );
            queens_judge::files::write(out, source)?;
        }
        None => streams::answer(|out| out.write_all(source))?,
    }
    streams::hint(format_args!(
        "Language to pick ({}): {}.",
        problem.definition.judge,
        lang.advice(problem)
    ));
    Ok(Outcome::Answered)
}
