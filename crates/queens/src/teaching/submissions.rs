//! The short answers. Each is the file `submissions/ID/main.EXTENSION`, or
//! `submissions/ID/STYLE/main.EXTENSION`. In those that students get, each line of comment is a
//! message's id in braces, so an answer has the same code on the same lines in every locale.

use crate::wording::{in_english, message};
use clap::ValueEnum;
use include_dir::{Dir, include_dir};
use queens_judge::patterns;
use queens_problems::Problem;
use regex_lite::Captures;

static SUBMISSIONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/submissions");

patterns! {
    COMMENT = r"\{(comment-[\w-]+)\}";
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Lang {
    #[value(alias = "rs")]
    Rust,
    #[value(alias = "c++")]
    Cpp,
    Java,
    #[value(alias = "py")]
    Python,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Style {
    #[value(alias = "default")]
    Fast,
    Plain,
    /// For a package, to show that its data catches a common mistake.
    #[value(skip)]
    Wrong,
    /// For a package, to show that its data catches a search with no pruning.
    #[value(skip)]
    Slow,
}

impl Lang {
    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
    }

    pub fn file_name(self) -> &'static str {
        match self {
            Lang::Rust => "main.rs",
            Lang::Cpp => "main.cpp",
            Lang::Java => "Main.java",
            Lang::Python => "main.py",
        }
    }

    pub fn answer(self, problem: &Problem, style: Style) -> Option<Answer> {
        let folder = match style {
            Style::Fast => "",
            Style::Plain => "plain/",
            Style::Wrong => "wrong/",
            Style::Slow => "slow/",
        };
        let file =
            SUBMISSIONS.get_file(format!("{}/{folder}{}", problem.id(), self.file_name()))?;
        file.contents_utf8().map(|source| Answer { source })
    }
}

pub struct Answer {
    source: &'static str,
}

impl Answer {
    pub fn in_english(&self) -> String {
        self.commented(in_english)
    }

    pub fn in_chosen_locale(&self) -> String {
        // Visual C++ on a Chinese Windows reads the file as GBK, in which a comment's last byte can
        // take the next one with it. That must be a space, and not the line end.
        let padded = |text: String| if text.is_ascii() { text } else { text + " " };
        self.commented(|id| padded(message(id, &[])))
    }

    fn commented(&self, text_of: impl Fn(&str) -> String) -> String {
        COMMENT.replace_all(self.source, |found: &Captures<'_>| text_of(&found[1])).into()
    }
}

/// Each message that an answer names.
#[cfg(test)]
pub fn ids_of_comments() -> Vec<String> {
    fn ids_in(folder: &Dir<'_>) -> Vec<String> {
        let sources = folder.files().filter_map(|file| file.contents_utf8());
        let ids = sources.flat_map(|source| COMMENT.captures_iter(source)).map(|it| it[1].into());
        ids.chain(folder.dirs().flat_map(ids_in)).collect()
    }
    ids_in(&SUBMISSIONS)
}
