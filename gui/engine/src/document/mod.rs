//! A page's text: its limits, its history, and the ways that it changes.

mod edit;
mod excerpt;
mod history;

use crate::message;
use crate::words::Message;

pub use edit::{CaseChange, selected_among, spliced};
pub use excerpt::{excerpt_around, excerpt_from, line_of};
pub use history::{Document, Step};

/// The largest text that the app takes.
pub const MOST_BYTES: usize = 64_000_000;

/// `text` with a line feed for each CRLF or lone CR.
pub fn with_line_feeds(text: &str) -> String {
    let mut uniform = String::with_capacity(text.len());
    uniform.extend(normalize_line_endings::normalized(text.chars()));
    uniform
}

/// A text would be longer than [`MOST_BYTES`].
#[derive(Debug, PartialEq, Eq)]
pub struct TooLarge;

impl TooLarge {
    pub fn message(&self) -> Message {
        message!("input-too-large", megabytes = MOST_BYTES / 1_000_000)
    }
}
