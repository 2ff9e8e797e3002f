//! A page's text: its limits, its history, and the ways that it changes.

mod edit;
mod history;

use crate::message;
use crate::words::Message;

pub use edit::{AddCase, ApplyEdit, Edit, RemoveCase, Splice};
pub use history::Document;

/// The largest text that the app takes.
pub const MOST_BYTES: usize = 64_000_000;

/// A text field lays out its whole text, so beyond these sizes typing would stutter.
const MOST_BYTES_TYPED_IN: usize = 200_000;
const MOST_LINES_TYPED_IN: usize = 5_000;
const LONGEST_LINE_TYPED_IN: usize = 40_000;

pub fn is_editable(text: &str) -> bool {
    let fits =
        |(index, line): (usize, &str)| index < MOST_LINES_TYPED_IN && line.len() <= LONGEST_LINE_TYPED_IN;
    text.len() <= MOST_BYTES_TYPED_IN && text.split('\n').enumerate().all(fits)
}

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
