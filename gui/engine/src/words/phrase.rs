//! A sentence in every language, which can be stored. A [`Message`] can't, as a later catalogue may lack its entry.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Argument, Language, Message, language};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phrase {
    en: String,
    zh: String,
}

impl Phrase {
    /// In the language that is displayed.
    pub fn text(&self) -> &str {
        match language() {
            Language::English => &self.en,
            Language::Chinese => &self.zh,
        }
    }

    pub fn map(&self, change: impl Fn(&str) -> String) -> Self {
        Self { en: change(&self.en), zh: change(&self.zh) }
    }
}

impl From<&Message> for Phrase {
    fn from(message: &Message) -> Self {
        Self { en: message.text_in(Language::English), zh: message.text_in(Language::Chinese) }
    }
}

impl From<Message> for Phrase {
    fn from(message: Message) -> Self {
        Self::from(&message)
    }
}

/// For a message that is shown at once.
impl From<&Phrase> for Argument {
    fn from(phrase: &Phrase) -> Self {
        phrase.text().into()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}
