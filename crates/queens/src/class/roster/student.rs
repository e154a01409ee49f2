//! One student, and what they handed in.

use super::clutter;
use super::names::is_of_queens;
use super::platforms::Account;
use super::tree::{Kind, Node, Stored, Unread, joined};
use anyhow::Result;
use queens_judge::{files, regex};

/// The most that is read of one student's sources.
const MOST_SOURCE_BYTES: u64 = 64 << 20;

/// Of the files that are neither sources nor archives, so many names are kept.
const MOST_OTHERS: usize = 10;

/// Files go by their paths within the hand-in.
#[derive(Default)]
pub struct Student {
    /// No other student of the class has it.
    pub name: String,
    /// The platform's id, or else a student number in the name, or nothing.
    pub id: String,
    /// Tells them from their namesakes, also in a later marking.
    pub key: String,
    pub account: Option<Account>,
    /// Canvas's number for one of their files.
    pub attachment: Option<String>,
    pub programs: Vec<(String, Stored)>,
    pub headers: Vec<(String, Stored)>,
    pub unread: Vec<(String, Unread)>,
    pub skipped: Vec<String>,
    pub others: Vec<String>,
    pub has_online_text: bool,
}

/// Whether a program is named as the tests of another.
pub fn is_a_test(path: &str) -> bool {
    regex!(r"(^|/)(tests?/|test_[^/]*$)|(_tests?|[a-z]Tests?|\.test|\.spec)\.\w+$").is_match(path)
}

impl Student {
    /// Adds a file, or all that is in a folder, under this path.
    pub(super) fn take(&mut self, path: &str, node: &Node) {
        match &node.kind {
            Kind::Folder(children) | Kind::Archive(children) => {
                let is_build =
                    |node: &Node| node.is_folder() && clutter::is_build_folder(&node.name);
                let has_other_work =
                    children.iter().any(|child| !is_build(child) && child.has_work());
                for child in children {
                    if has_other_work && is_build(child) {
                        self.skipped.push(joined(path, &child.name));
                    } else {
                        self.take(&joined(path, &child.name), child);
                    }
                }
            }
            Kind::Program(stored) => self.programs.push((path.into(), stored.clone())),
            Kind::Header(stored) => self.headers.push((path.into(), stored.clone())),
            Kind::Unread(why) => self.unread.push((path.into(), why.clone())),
            Kind::Skipped => self.skipped.push(path.into()),
            Kind::Other if self.others.len() < MOST_OTHERS && !node.name.starts_with('.') => {
                self.others.push(path.into())
            }
            Kind::Other => {}
        }
    }

    /// Puts the likeliest programs first, and sets aside what is over the limit on size.
    pub(super) fn put_in_order(&mut self) {
        self.programs.sort_by_cached_key(|(path, _)| {
            (is_a_test(path), !is_of_queens(path), path.matches('/').count())
        });
        let mut bytes = 0;
        for sources in [&mut self.programs, &mut self.headers] {
            let too_large = sources.extract_if(.., |(_, stored)| {
                bytes += stored.size;
                bytes > MOST_SOURCE_BYTES
            });
            self.unread.extend(too_large.map(|(path, _)| (path, Unread::TooLarge)));
        }
    }

    /// It changes when a source does, and not when one is moved. Costs a reading of them all.
    pub fn digest(&self) -> Result<String> {
        let sources = self.programs.iter().chain(&self.headers);
        let digests = sources.map(|(_, stored)| Ok(files::digest(&files::read(&stored.path)?, 16)));
        let mut digests = digests.collect::<Result<Vec<String>>>()?;
        digests.sort();
        Ok(files::digest(digests.concat().as_bytes(), 16))
    }
}
