//! The colours that a seller opened, read from a list, a tally, a chat or a spreadsheet.
//!
//! Every cell is accounted for, or the log is refused at that cell. The start of a log is surveyed to settle how
//! it is written, and then all of it is read in that one way, a line at a time.

mod boxes;
mod columns;
mod counter;
mod doubts;
mod headings;
mod labels;
mod lexicon;
mod line;
mod numerals;
mod phrases;
mod remarks;
mod roles;
mod rows;
mod survey;
mod table;
mod tokens;
mod vocabulary;

use std::borrow::Cow;

use crate::legacy_text::legacy_text;

use super::HouseRules;
use crate::document::with_line_feeds;
pub use boxes::{Batch, BoxLog, LoggedBox};
use headings::Headings;
use lexicon::Lexicon;
use phrases::Phrases;
pub use remarks::{LogError, LogNote, MOST_LOG_BYTES};
pub(super) use remarks::{LogFault, MOST_TEXT_BYTES, Place, quotable};
pub(super) use rows::{Row, Rows, Splitter};
use survey::{SURVEYED_LINES, Survey};

/// A file's text, with line feeds, in whatever encoding a spreadsheet has saved it.
pub fn log_text(bytes: &[u8]) -> Result<String, LogError> {
    if bytes.len() > MOST_LOG_BYTES {
        return Err(LogFault::TooLarge.into());
    }
    let mut text = legacy_text(bytes);
    if let Cow::Owned(text) = &mut text {
        // The decoder takes room for the worst case.
        text.shrink_to_fit();
    }
    if text.contains('\0') { Err(LogFault::NotText.into()) } else { Ok(with_line_feeds(&text)) }
}

impl BoxLog {
    /// A box has the claim's lucky colour, unless the log gives another.
    pub fn read(text: &str, claim: &HouseRules) -> Result<Self, LogError> {
        if text.len() > MOST_TEXT_BYTES {
            return Err(LogFault::TooLarge.into());
        } else if text.contains('\r') {
            return Self::read(&with_line_feeds(text), claim);
        }
        let text = text.trim_start_matches('\u{FEFF}');
        let lexicon = Lexicon::new(claim);
        match Headings::find(text, &lexicon)? {
            Some(headings) => table::read(text, &headings, lexicon, claim),
            None => read_lines(text, lexicon, claim),
        }
    }
}

fn read_lines(text: &str, mut lexicon: Lexicon, claim: &HouseRules) -> Result<BoxLog, LogError> {
    let lines = || {
        let numbered = text.lines().zip(1..).map(|(text, line)| (Place { line, column: None }, text));
        numbered.filter(|(_, text)| !text.trim().is_empty())
    };
    let sample: Vec<_> = lines().take(SURVEYED_LINES).collect();
    let survey = Survey::of_lines(&sample, &mut lexicon, claim, text)?;
    let mut phrases = Phrases::new(&lexicon, &survey, claim);
    lines().try_for_each(|(place, text)| phrases.read_line(text, place))?;
    phrases.counter.finish()
}
