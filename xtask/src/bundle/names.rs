//! The names that a piece of code mentions. It reads tokens, so it sees into macro calls too.

use proc_macro2::{TokenStream, TokenTree};
use std::collections::HashSet;

#[derive(Default)]
pub struct Mentions {
    /// Every `a::b::c` and lone name. One that is no item of ours resolves to nothing.
    pub paths: Vec<Vec<String>>,
    /// Every name after `.` or `::`, which may be a method or an associated constant.
    pub members: HashSet<String>,
}

impl Mentions {
    pub fn of(tokens: TokenStream) -> Mentions {
        let mut mentions = Mentions::default();
        mentions.add(tokens);
        mentions
    }

    fn add(&mut self, tokens: TokenStream) {
        let (mut marks, mut previous_word) = (String::new(), None);
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => {
                    marks.push(mark.as_char());
                    continue;
                }
                TokenTree::Ident(word) => {
                    let word = word.to_string();
                    let is_method = marks.ends_with('.') && !marks.ends_with("..");
                    if is_method || marks.ends_with("::") {
                        self.members.insert(word.clone());
                    }
                    match self.paths.last_mut() {
                        Some(path) if marks == "::" && previous_word.is_some() => {
                            path.push(word.clone())
                        }
                        _ if is_method || previous_word.as_deref() == Some("fn") => {}
                        _ => self.paths.push(vec![word.clone()]),
                    }
                    previous_word = Some(word);
                }
                TokenTree::Group(group) => {
                    self.add(group.stream());
                    previous_word = None;
                }
                TokenTree::Literal(literal) => {
                    let text = literal.to_string();
                    let captured =
                        text.split('{').skip(1).filter_map(|rest| rest.split(['}', ':']).next());
                    self.paths.extend(captured.map(|name| vec![name.into()]));
                    previous_word = None;
                }
            }
            marks.clear();
        }
    }
}
