//! A source file, made ready for its compiler.
//!
//! It is built alone, as at a judge, from a copy with a plain name. So its own name and folder can
//! hold anything, and the copy is all that the build depends on.

use super::{Language, java};
use crate::files;
use crate::task::Task;
use anyhow::Result;
use regex_lite::Regex;
use std::path::Path;

#[derive(Clone)]
pub(super) struct Source {
    pub(super) language: Language,
    /// What the user calls it.
    pub(super) name: String,
    /// What its copy is called.
    pub(super) file: String,
    pub(super) text: Vec<u8>,
    /// The name and text of a program that calls it, if it is only a method.
    pub(super) driver: Option<(String, String)>,
}

impl Source {
    pub(super) fn read(path: &Path, language: Language, task: &Task) -> Result<Source> {
        let bytes = (task.decode)(files::read(path)?);
        // Comments in GBK are common, and only C and C++ take any bytes.
        let mut text = String::from_utf8_lossy(&bytes).into_owned();
        let keeps_bytes = match language {
            Language::C | Language::Cpp => true,
            Language::Python => {
                text.lines().take(2).any(|line| holds(line, r"^\s*#.*coding[:=]\s*(?i:gb|cp|big)"))
            }
            Language::Rust | Language::Java => false,
        };
        let extension = language.extension();
        let driver = task.driver.as_ref().map(|driver| driver(language)).filter(|(method, _)| {
            text.contains(method)
                && !holds(&text, r"\b(stdin|System\.in|cin\s*>>|scanf|input\s*\()")
        });
        let mut stem = "submission".to_owned();
        if language == Language::Java {
            stem = java::public_class(&text).unwrap_or(stem);
            if driver.is_some() {
                text = java::as_method_judges_see(&text);
            }
        }
        Ok(Source {
            language,
            name: path.display().to_string(),
            file: format!("{stem}.{extension}"),
            text: if keeps_bytes { bytes } else { text.into() },
            driver: driver.map(|(_, text)| (format!("Driver.{extension}"), text)),
        })
    }

    /// A compiler's or a runtime's message, with the user's name for the file in place of the copy's.
    pub(super) fn renamed(&self, message: &str, folder: &Path) -> String {
        message
            .replace(&*folder.join(&self.file).to_string_lossy(), &self.file)
            .replace(&self.file, &self.name)
    }
}

/// A pattern that is written in this crate.
pub(super) fn pattern(pattern: &'static str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

fn holds(text: &str, wanted: &'static str) -> bool {
    pattern(wanted).is_match(text)
}
