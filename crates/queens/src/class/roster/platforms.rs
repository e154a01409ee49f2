//! The names that learning platforms give to what they export.
//!
//! | Export | Name |
//! |---|---|
//! | Moodle, a folder | `Full Name_ID_assignsubmission_file`, once with a `_` after it |
//! | Moodle, a file | `Full Name_ID_assignsubmission_file_main.cpp` |
//! | Moodle, the teacher's own | The same, with `assignfeedback` |
//! | Canvas | `lastfirst_ID_ATTACHMENT_main.cpp`, with `LATE_` before the ID if it was late |
//! | Canvas, no file | `lastfirst_ID_text.html`, `lastfirst_ID_link.html` |
//! | Canvas, anonymous | `anon_CODE_ATTACHMENT_main.cpp`, with `LATE_` before it all |
//! | Blackboard | `Title_username_attempt_2026-10-01-12-00-00_main.cpp`; `attempt` is translated |
//! | Blackboard, the receipt | `Title_username_attempt_2026-10-01-12-00-00.txt` |

use super::clutter;
use super::names::Name;
use super::tree::Node;
use queens_judge::patterns;
use regex_lite::Captures;
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};

patterns! {
    MOODLE = r"^(.+?)(?:_(\d+))?_assign(submission|feedback)_([a-z]+)(?:_(.*)|(\.zip))?$";
    CANVAS = r"^(?:(?:LATE_)?(anon_\w{5})|([^A-Z\s]+?)(?:_LATE|[_-]late)?_(\d+))_(?:(\d+)_(.+)|((?:text|link)\.html))$";
    BLACKBOARD = r"^(.+_.+)_[^_\d]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Platform {
    Moodle,
    Canvas,
    Blackboard,
}

/// A student, as a platform knows them.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Account {
    pub platform: Platform,
    pub name: String,
    /// Empty where the platform hides it.
    pub id: String,
}

/// What the name of one file or folder says.
pub struct Claim {
    pub account: Account,
    pub content: Content,
    /// Canvas's number for the file.
    pub attachment: Option<String>,
}

pub enum Content {
    /// With the path that it has in the student's work. That is empty for a folder of all of it.
    Work(String),
    /// Typed into the platform's own page.
    OnlineText,
    /// The teacher's feedback, or the platform's own receipt.
    NotTheirs,
}

/// A claim for each of the files that lie side by side, where it has a platform's name.
/// They `are_all` if the class has no work elsewhere.
pub fn claims(siblings: &[&Node], are_all: bool) -> Vec<Option<Claim>> {
    let by_canvas = canvas(siblings, are_all);
    let by_blackboard = blackboard(siblings);
    let others = by_blackboard.into_iter().zip(by_canvas).map(|(one, other)| one.or(other));
    siblings.iter().zip(others).map(|(node, other)| moodle(&node.name).or(other)).collect()
}

fn part(found: &Captures<'_>, group: usize) -> String {
    found.get(group).map_or("", |part| part.as_str()).into()
}

fn moodle(name: &str) -> Option<Claim> {
    let found = MOODLE.captures(name)?;
    let content = match (&found[3], &found[4]) {
        ("feedback", _) => Content::NotTheirs,
        (_, "onlinetext") => Content::OnlineText,
        _ => Content::Work(part(&found, 5)),
    };
    let account =
        Account { platform: Platform::Moodle, name: part(&found, 1), id: part(&found, 2) };
    Some(Claim { account, content, attachment: None })
}

fn canvas(siblings: &[&Node], are_all: bool) -> Vec<Option<Claim>> {
    let claim = |node: &&Node| {
        let found = CANVAS.captures(&node.name)?;
        let account = Account {
            platform: Platform::Canvas,
            name: part(&found, 1) + &part(&found, 2),
            id: part(&found, 3),
        };
        let attachment = found.get(4).map(|number| number.as_str().into());
        let content =
            if attachment.is_some() { Content::Work(part(&found, 5)) } else { Content::OnlineText };
        Some(Claim { account, content, attachment })
    };
    let mut claims: Vec<Option<Claim>> = siblings.iter().map(claim).collect();
    let claimed: Vec<(&Node, &Claim)> = siblings
        .iter()
        .zip(&claims)
        .filter_map(|(node, claim)| Some((*node, claim.as_ref()?)))
        .collect();
    let with_work = siblings.iter().filter(|node| node.has_work()).count();
    let claimed_work = claimed.iter().filter(|(node, _)| node.has_work()).count();
    // Within a hand-in, `photo_2026_10_01.jpg` is nobody's export.
    let is_export = match claimed_work {
        0 => are_all && with_work == 0,
        _ if claimed.iter().all(|(_, claim)| claim.account == claimed[0].1.account) => {
            are_all && claimed_work == with_work
        }
        _ => 2 * claimed_work >= with_work,
    };
    if !is_export || !is_from_canvas(&claimed) {
        claims.fill_with(|| None);
    }
    claims
}

/// Names such as `hw_1_2021001_li.cpp` have Canvas's form too. But in a real export an id has one
/// name, a file has a number of its own, and nobody has two files of one name.
fn is_from_canvas(claimed: &[(&Node, &Claim)]) -> bool {
    let mut names_by_id = HashMap::new();
    let mut attachments = HashSet::new();
    let mut files = HashSet::new();
    let mut has_file_named_for_the_work = false;
    for (node, Claim { account, content, attachment }) in claimed {
        if !account.id.is_empty()
            && **names_by_id.entry(&account.id).or_insert(&account.name) != account.name
        {
            return false;
        }
        // A teacher may have unpacked an archive beside itself, into a folder of its name.
        if let (Content::Work(own_name), Some(attachment)) = (content, attachment) {
            if !attachments.insert((attachment, node.name == node.stem()))
                || !files.insert((account, own_name))
            {
                return false;
            }
            has_file_named_for_the_work |=
                !Name::of(own_name.split('.').next().unwrap_or_default()).is_own();
        }
    }
    let names: HashSet<&str> = claimed.iter().map(|(_, claim)| &*claim.account.name).collect();
    let is_a_students = |name: &&&str| Name::of(name).is_own() || Name::of(name).is_a_group();
    match claimed {
        _ if 2 * names.iter().filter(is_a_students).count() <= names.len() => false,
        _ if names.len() > 1 => true,
        [(only, _)] if !only.is_folder() => true,
        _ => {
            has_file_named_for_the_work
                && claimed.iter().all(|(node, _)| !holds_several_people(node))
        }
    }
}

fn holds_several_people(node: &Node) -> bool {
    let innermost = node.lone_descent().pop().unwrap_or(node);
    let work = innermost.children_with_work();
    let is_one_build =
        innermost.children().iter().any(|child| clutter::is_of_one_build(&child.name));
    !is_one_build && work.iter().filter(|child| Name::of(child.stem()).is_own()).count() > 1
}

fn blackboard(siblings: &[&Node]) -> Vec<Option<Claim>> {
    let all: Vec<Option<Captures<'_>>> =
        siblings.iter().map(|node| BLACKBOARD.captures(&node.name)).collect();
    let owners: HashSet<&str> = all.iter().flatten().map(|found| &found[1]).collect();
    // Both the title and a username may have `_` in them. The title is what all have in common.
    let any = owners.iter().next().unwrap_or(&"");
    let titles = any.rmatch_indices('_').map(|(at, _)| &any[..=at]);
    let title = titles
        .into_iter()
        .find(|title| owners.iter().all(|owner| owner.starts_with(title)))
        .unwrap_or("");
    let claim = |found: &Captures<'_>| {
        let username = &found[1][title.len()..];
        let has_tried_again =
            all.iter().flatten().any(|other| other[1] == found[1] && other[2] != found[2]);
        let content = match found.get(3) {
            Some(own_name) if has_tried_again => {
                Content::Work(format!("{}/{}", &found[2], own_name.as_str()))
            }
            Some(own_name) => Content::Work(own_name.as_str().into()),
            None => Content::NotTheirs,
        };
        let account =
            Account { platform: Platform::Blackboard, name: username.into(), id: username.into() };
        Claim { account, content, attachment: None }
    };
    all.iter().map(|found| found.as_ref().map(claim)).collect()
}
