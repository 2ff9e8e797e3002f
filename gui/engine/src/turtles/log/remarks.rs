//! What the reader of a log has to say: why it refuses one, and what it took for granted.

use serde::{Deserialize, Serialize};

use crate::message;
use crate::words::{ListOf, Message};

pub const MOST_LOG_BYTES: usize = 10_000_000;
/// UTF-8 takes half as much room again as GBK.
pub(in crate::turtles) const MOST_TEXT_BYTES: usize = MOST_LOG_BYTES / 2 * 3;
pub const MOST_BOXES: usize = 10_000_000;
const LONGEST_QUOTE: usize = 30;

/// Something that the reader took for granted. Links hold it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LogNote {
    Purchase {
        line: usize,
        bought: u64,
    },
    /// Titles, senders and labels. The first few are quoted.
    LeftOut {
        texts: Vec<String>,
        has_more: bool,
    },
    BlankCells {
        rows: usize,
        first_line: usize,
    },
    UnusedColumns(Vec<String>),
    RowNumbers,
    FilledDown {
        first_line: usize,
    },
    TotalsAgree {
        first_line: usize,
    },
    OwnTerms,
}

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::turtles) struct Place {
    pub line: usize,
    pub column: Option<usize>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogError {
    /// `None` if it is about the whole log.
    place: Option<Place>,
    fault: LogFault,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::turtles) enum LogFault {
    TooLarge,
    TooManyBoxes,
    NotText,
    Empty,
    OpenQuote,
    SecondColumn(String),
    /// It may hold counts, or something else.
    DoubtfulColumn(String),
    /// In a table with no headings, it doesn't behave like boxes.
    OddColumn,
    WideRow,
    BoxesAboveHeadings,
    NotInStock {
        found: String,
        colours: usize,
    },
    NotAColour(String),
    UnknownName(String),
    DoubtfulName(String),
    /// A colour that is set apart may be the lucky one.
    DoubtfulLabel(String),
    NoColour,
    TooManyNames {
        found: String,
        colours: usize,
    },
    OtherName {
        number: u8,
        name: String,
    },
    DigitsRunTogether(u8),
    NamesRunTogether(String),
    StrayNumber(String),
    NotACount(String),
    NoCount(String),
    CountedTwice(String),
    WrongTotal {
        stated: u64,
        read: u64,
    },
    NoLuckyColour,
    NotAnExport,
    ChangedExport(String),
    NoSeller,
}

impl LogFault {
    pub fn at(self, place: Place) -> LogError {
        LogError { place: Some(place), fault: self }
    }

    fn message(&self) -> Message {
        match self {
            Self::TooLarge => message!("log-too-large", megabytes = MOST_LOG_BYTES / 1_000_000),
            Self::TooManyBoxes => message!("log-too-many-boxes", most = MOST_BOXES),
            Self::NotText => message!("log-not-text"),
            Self::Empty => message!("log-empty"),
            Self::OpenQuote => message!("log-open-quote"),
            Self::SecondColumn(found) => message!("log-second-column", found = &**found),
            Self::DoubtfulColumn(found) => message!("log-doubtful-column", found = &**found),
            Self::OddColumn => message!("log-odd-column"),
            Self::WideRow => message!("log-wide-row"),
            Self::BoxesAboveHeadings => message!("log-boxes-above-headings"),
            Self::NotInStock { found, colours } => {
                message!("log-not-in-stock", found = &**found, last = colours - 1)
            }
            Self::DoubtfulLabel(found) => message!("log-doubtful-label", found = &**found),
            Self::NoColour => message!("log-no-colour"),
            Self::NotAColour(found) if found.contains("E+") => {
                message!("log-rounded-digits", found = &**found)
            }
            Self::NotAColour(found) => message!("log-not-a-colour", found = &**found),
            Self::UnknownName(found) => message!("log-unknown-name", found = &**found),
            Self::DoubtfulName(found) => message!("log-doubtful-name", found = &**found),
            Self::TooManyNames { found, colours } => {
                message!("log-too-many-names", found = &**found, colours = *colours)
            }
            Self::OtherName { number, name } => message!("log-other-name", number = *number, name = &**name),
            Self::DigitsRunTogether(number) => message!("log-digits-run-together", number = *number),
            Self::NamesRunTogether(found) => message!("log-names-run-together", found = &**found),
            Self::StrayNumber(found) => message!("log-stray-number", found = &**found),
            Self::NotACount(found) => message!("log-not-a-count", found = &**found),
            Self::NoCount(found) => message!("log-no-count", found = &**found),
            Self::CountedTwice(found) => message!("log-counted-twice", found = &**found),
            &Self::WrongTotal { stated, read } => message!("log-wrong-total", stated, read),
            Self::NoLuckyColour => message!("log-no-lucky-colour"),
            Self::NotAnExport => message!("log-not-an-export"),
            Self::ChangedExport(found) => message!("log-changed-export", found = &**found),
            Self::NoSeller => message!("log-no-seller"),
        }
    }
}

impl From<LogFault> for LogError {
    fn from(fault: LogFault) -> Self {
        Self { place: None, fault }
    }
}

impl LogError {
    pub fn message(&self) -> Message {
        let what = self.fault.message();
        match self.place {
            None => what,
            Some(Place { line, column: None }) => message!("log-at", line, what),
            Some(Place { line, column: Some(column) }) => message!("log-at-cell", line, column, what),
        }
    }

    /// Whether giving the stock's colours their names may mend it.
    pub const fn wants_names(&self) -> bool {
        matches!(
            self.fault,
            LogFault::UnknownName(_) | LogFault::DoubtfulName(_) | LogFault::NamesRunTogether(_)
        )
    }
}

impl LogNote {
    pub fn message(&self) -> Message {
        let quoted = |texts: &[String]| texts.iter().map(|text| format!("`{text}`")).collect::<Vec<_>>();
        match *self {
            Self::Purchase { line, bought } => message!("log-note-purchase", line, bought),
            Self::LeftOut { ref texts, has_more } => {
                let texts = quoted(texts).into_iter().chain(has_more.then(|| "…".to_owned()));
                message!("log-note-left-out", texts = ListOf::Names.join_texts(texts))
            }
            Self::BlankCells { rows, first_line } => message!("log-note-blank", rows, line = first_line),
            Self::UnusedColumns(ref headings) => {
                message!("log-note-unused", headings = ListOf::Names.join_texts(quoted(headings)))
            }
            Self::RowNumbers => message!("log-note-row-numbers"),
            Self::FilledDown { first_line } => message!("log-note-filled-down", line = first_line),
            Self::TotalsAgree { first_line } => message!("log-note-totals", line = first_line),
            Self::OwnTerms => message!("log-note-own-terms"),
        }
    }
}

/// Short, and harmless on a terminal.
pub(in crate::turtles) fn quotable(text: &str) -> String {
    let text = text.trim();
    let shown = text.chars().take(LONGEST_QUOTE).map(|letter| if letter.is_control() { ' ' } else { letter });
    shown.chain(text.chars().nth(LONGEST_QUOTE).map(|_| '…')).collect()
}
