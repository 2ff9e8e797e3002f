//! Lists, with each language's own punctuation between their items.

use super::{Argument, Message};
use crate::message;

/// What a list is made of. English parts the first two alike, but Chinese doesn't.
#[derive(Clone, Copy)]
pub enum ListOf {
    /// `red, blue`
    Names,
    /// `a pair earns 2, a line earns 3`
    Phrases,
    /// `no match; the game ends`
    Clauses,
}

impl ListOf {
    pub fn join(self, items: impl IntoIterator<Item = Message>) -> Argument {
        let mut items = items.into_iter();
        let first = items.next();
        let later = items.map(|item| match self {
            Self::Names => message!("list-name", item),
            Self::Phrases => message!("list-phrase", item),
            Self::Clauses => message!("list-clause", item),
        });
        Argument::list("", first.into_iter().chain(later))
    }

    /// For items that are in no language, such as numbers and the names of files.
    pub fn join_texts(self, texts: impl IntoIterator<Item = impl ToString>) -> Argument {
        self.join(texts.into_iter().map(|text| message!("verbatim", text = text.to_string())))
    }
}
