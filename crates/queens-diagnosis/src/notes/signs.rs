//! Telling the kind of a message from its words.

use queens_judge::text::{Regex, pattern};
use std::sync::OnceLock;

/// Kinds, each with a pattern for its messages.
pub(super) struct Signs<Kind: 'static> {
    kinds: &'static [(Kind, &'static str)],
    compiled: OnceLock<Vec<Regex>>,
}

impl<Kind: Clone> Signs<Kind> {
    pub(super) const fn of(kinds: &'static [(Kind, &'static str)]) -> Signs<Kind> {
        Signs { kinds, compiled: OnceLock::new() }
    }

    /// The first kind whose pattern matches.
    pub(super) fn kind_of(&self, message: &str) -> Option<Kind> {
        let compile = || self.kinds.iter().map(|(_, signs)| pattern(signs)).collect();
        let place = self.compiled.get_or_init(compile).iter().position(|it| it.is_match(message));
        Some(self.kinds[place?].0.clone())
    }
}
