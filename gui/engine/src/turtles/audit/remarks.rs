//! What the reader of a log has to say: why it refuses one, and what it took for granted.

use serde::{Deserialize, Serialize};

use crate::message;
use crate::words::{ListOf, Message};

pub const MOST_LOG_BYTES: usize = 10_000_000;

/// Something that the reader took for granted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LogNote {
    Purchase {
        line: usize,
        bought: usize,
    },
    Titles {
        headings_line: usize,
    },
    BlankCells {
        rows: usize,
        first_line: usize,
    },
    OneDigitEach,
    /// In order of number.
    NamesNumbered(Vec<String>),
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogError {
    /// 0 if it is about the whole log.
    pub(super) line: usize,
    pub(super) fault: LogFault,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum LogFault {
    TooLarge,
    NotText,
    NotUnicode,
    Empty,
    OpenQuote,
    TwoColumns,
    NoHeadings,
    WideRow,
    NotInStock { found: String, colours: usize },
    NotAColour(String),
    UnknownName(String),
    TooManyNames { found: String, colours: usize },
}

impl LogError {
    pub fn message(&self) -> Message {
        let what = match self.fault {
            LogFault::TooLarge => message!("log-too-large", megabytes = MOST_LOG_BYTES / 1_000_000),
            LogFault::NotText => message!("log-not-text"),
            LogFault::NotUnicode => message!("log-not-unicode"),
            LogFault::Empty => message!("log-empty"),
            LogFault::OpenQuote => message!("log-open-quote"),
            LogFault::TwoColumns => message!("log-two-columns"),
            LogFault::NoHeadings => message!("log-no-headings"),
            LogFault::WideRow => message!("log-wide-row"),
            LogFault::NotInStock { ref found, colours } => {
                message!("log-not-in-stock", found = &**found, last = colours - 1)
            }
            LogFault::NotAColour(ref found) => message!("log-not-a-colour", found = &**found),
            LogFault::UnknownName(ref found) => message!("log-unknown-name", found = &**found),
            LogFault::TooManyNames { ref found, colours } => {
                message!("log-too-many-names", found = &**found, colours)
            }
        };
        if self.line == 0 { what } else { message!("log-at", line = self.line, what) }
    }
}

impl LogNote {
    pub fn message(&self) -> Message {
        match *self {
            Self::Purchase { line, bought } => message!("log-note-purchase", line, bought),
            Self::Titles { headings_line } => message!("log-note-titles", line = headings_line),
            Self::BlankCells { rows, first_line } => message!("log-note-blank", rows, line = first_line),
            Self::OneDigitEach => message!("note-one-digit-each"),
            Self::NamesNumbered(ref names) => {
                message!("log-note-names", names = ListOf::Names.join_texts(names))
            }
        }
    }
}
