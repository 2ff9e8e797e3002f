//! A sentence that has not been put into a language yet.

use std::fmt;
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, catalogue, language};

/// An entry of the catalogue, and the values for its blanks.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// It chooses plurals, and is printed with thousands separators unless the entry says `PLAIN`.
    Number(u64),
    /// It is printed as it is, never looked up or interpreted.
    Text(String),
    Message(Message),
    List {
        separator: &'static str,
        items: Vec<Message>,
    },
}

impl Message {
    /// Use [`message!`](crate::message), whose uses a test holds against the catalogue.
    #[doc(hidden)]
    pub const fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { id, arguments }
    }

    /// Its text in `language`, whichever one is displayed.
    pub fn text_in(&self, language: Language) -> String {
        let mut text = String::new();
        self.write(&mut text, language).expect("text in memory");
        text
    }

    fn write(&self, output: &mut impl fmt::Write, language: Language) -> fmt::Result {
        let values: FluentArgs<'_> =
            self.arguments.iter().map(|(name, argument)| (*name, argument.value(language))).collect();
        catalogue::write(output, language, self.id, &values)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, language())
    }
}

impl std::error::Error for Message {}

impl Argument {
    pub fn list(separator: &'static str, items: impl IntoIterator<Item = Message>) -> Self {
        Self::List { separator, items: items.into_iter().collect() }
    }

    fn value(&self, language: Language) -> FluentValue<'_> {
        match self {
            Self::Number(number) => number.into(),
            Self::Text(text) => text.as_str().into(),
            Self::Message(message) => message.text_in(language).into(),
            Self::List { separator, items } => {
                items.iter().map(|item| item.text_in(language)).collect::<Vec<_>>().join(separator).into()
            }
        }
    }
}

macro_rules! arguments_from {
    ($($type:ty: $value:ident => $argument:expr,)*) => {
        $(impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        })*
    };
}

arguments_from! {
    u8: number => Self::Number(number.into()),
    u16: number => Self::Number(number.into()),
    u32: number => Self::Number(number.into()),
    u64: number => Self::Number(number),
    usize: number => Self::Number(number as u64),
    String: text => Self::Text(text),
    &str: text => Self::Text(text.to_owned()),
    &Path: path => Self::Text(path.display().to_string()),
    &std::io::Error: error => Self::Text(error.to_string()),
    Message: message => Self::Message(message),
}
