//! Changes to a text that are not typing. Each leaves the rest as the user wrote it.

use std::ops::Range;

use super::{MOST_BYTES, TooLarge};
use crate::message;
use crate::task::{Cancelled, Control, Shared, Task};
use crate::words::Message;

pub trait Edit: Send + 'static {
    fn apply(&self, text: &str) -> String;
}

/// Replaces some bytes.
pub struct Splice {
    pub bytes: Range<usize>,
    pub replacement: String,
}

impl Edit for Splice {
    fn apply(&self, text: &str) -> String {
        [&text[..self.bytes.start], &self.replacement, &text[self.bytes.end..]].concat()
    }
}

/// Adds a case after the one at some bytes, or else as the first.
pub struct AddCase {
    pub after: Option<Range<usize>>,
    pub case: &'static str,
}

impl Edit for AddCase {
    fn apply(&self, text: &str) -> String {
        match &self.after {
            Some(bytes) => [&text[..bytes.end], "\n", self.case, &text[bytes.end..]].concat(),
            None => [self.case, "\n", if text.trim().is_empty() { "0\n" } else { text }].concat(),
        }
    }
}

pub struct RemoveCase(pub Range<usize>);

impl Edit for RemoveCase {
    fn apply(&self, text: &str) -> String {
        [&text[..self.0.start], text[self.0.end..].trim_start()].concat()
    }
}

pub struct ApplyEdit {
    pub text: Shared<String>,
    pub edit: Box<dyn Edit>,
}

impl Task for ApplyEdit {
    type Output = Result<String, TooLarge>;

    fn activity(&self) -> Message {
        message!("activity-editing")
    }

    fn run(self, _: &Control) -> Result<Self::Output, Cancelled> {
        Ok(Some(self.edit.apply(&self.text)).filter(|text| text.len() <= MOST_BYTES).ok_or(TooLarge))
    }
}
