//! `queens submission`.

use crate::commands::outcome::Outcome;
use crate::streams;
use crate::teaching::statement;
use crate::teaching::submissions::{Lang, Style};
use crate::wording::shown;
use anyhow::{Result, anyhow, ensure};
use clap::ValueEnum;
use queens_judge::files::Output;
use queens_judge::language;
use queens_problems::Problem;
use queens_problems::internal::{Call, Submit};
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    #[arg(long, value_enum, ignore_case = true)]
    lang: Option<Lang>,
    #[arg(long, value_enum, default_value = "fast")]
    style: Style,
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let problem = queens_problems::problem(&arguments.problem)?;
    ensure!(
        problem.definition.submit != Submit::Coursework,
        t!("no-answer-for-coursework", id = problem.id())
    );
    let lang = arguments.lang(problem)?;
    let answer = lang
        .answer(problem, arguments.style)
        .ok_or_else(|| arguments.no_such_answer(problem, &lang.name()))?;
    let [source, english] = [answer.in_chosen_locale(), answer.in_english()]
        .map(|source| arguments.fitted_to_the_file(lang, source));
    match &arguments.out {
        Some(out) => {
            let is_ours = |old: &[u8]| old == source.as_bytes() || old == english.as_bytes();
            let holds_work = out.is_file()
                && std::fs::read(out).is_ok_and(|old| !old.is_empty() && !is_ours(&old));
            ensure!(!holds_work, t!("there-already", path = shown(out)));
            Output::claim(out, is_ours)?.write(source.as_bytes())?;
        }
        None => streams::answer(|out| out.write_all(source.as_bytes()))?,
    }
    if let Some(out) =
        arguments.out.as_deref().filter(|out| lang_of(out).is_some_and(|own| own != lang))
    {
        streams::warn(t!(
            "extension-of-another-language",
            path = shown(out),
            language = lang.name(),
            name = lang.file_name()
        ));
    }
    streams::hint(|| language_to_pick(problem, lang));
    Ok(Outcome::Answered)
}

impl Arguments {
    /// The one asked for, or else that of the file to write, or else the judge's.
    fn lang(&self, problem: &Problem) -> Result<Lang> {
        if let Some(lang) = self.lang {
            return Ok(lang);
        }
        if let Some((out, language)) =
            self.out.as_ref().and_then(|out| Some((out, language::of(out)?)))
        {
            return lang_of(out).ok_or_else(|| self.no_such_answer(problem, language.name));
        }
        let takes_rust = matches!(problem.definition.submit, Submit::Program | Submit::Method);
        Ok(if takes_rust { Lang::Rust } else { Lang::Cpp })
    }

    /// A public class of Java must be in a file of its own name. Judges want the class to be `Main`,
    /// and run it whether or not it is public.
    fn fitted_to_the_file(&self, lang: Lang, source: String) -> String {
        let is_renamed = self.out.as_ref().is_some_and(|out| !out.ends_with(lang.file_name()));
        if lang == Lang::Java && is_renamed {
            source.replace("public class Main", "class Main")
        } else {
            source
        }
    }

    fn no_such_answer(&self, problem: &Problem, language: &str) -> anyhow::Error {
        let present = |style: Style| {
            let langs =
                Lang::value_variants().iter().filter(|lang| lang.answer(problem, style).is_some());
            langs.map(|lang| lang.name()).collect::<Vec<_>>().join(", ")
        };
        anyhow!(match present(self.style).as_str() {
            "" => t!("no-plain-answer", id = problem.id(), present = present(Style::Fast)),
            present =>
                t!("no-answer-in", id = problem.id(), language = language, present = present),
        })
    }
}

/// The language that a file of this name would be judged as, if there are answers in it.
fn lang_of(path: &Path) -> Option<Lang> {
    let extension = format!(".{}", language::of(path)?.extension());
    Lang::value_variants().iter().copied().find(|lang| lang.file_name().ends_with(&extension))
}

/// What to pick in the judge's list of languages.
pub fn language_to_pick(problem: &Problem, lang: Lang) -> String {
    let definition = &problem.definition;
    let mut language = match (lang, definition.submit) {
        (Lang::Rust, Submit::Program | Submit::Method) => {
            t!("pick-rust", site = definition.site.key)
        }
        (Lang::Rust, _) => t!("pick-rust-unconfirmed"),
        (Lang::Cpp, _) => t!("pick-cpp", site = definition.site.key),
        (Lang::Java, _) => t!("pick-java"),
        (Lang::Python, _) => t!("pick-python"),
    };
    if matches!(definition.call, Call::Function(_)) {
        language = t!("pick-and-replace", language = language);
    }
    t!("language-to-pick", judge = statement::judge(problem), language = language)
}
