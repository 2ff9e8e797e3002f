//! Saving an input over its own file. The file is read once more first, so that nothing in it is lost unasked.

use std::path::PathBuf;

use ternion_core::text::Puzzle;
use ternion_engine::message;
use ternion_engine::task::Shared;
use ternion_engine::words::Message;

/// A page's text, as it was when it was to be saved.
#[derive(Clone)]
pub struct Input {
    pub puzzle: Puzzle,
    pub text: Shared<String>,
}

pub struct Overwrite {
    pub path: PathBuf,
    pub input: Input,
    /// What the file held when this window last read or wrote it.
    pub expected: Option<Shared<String>>,
}

impl Overwrite {
    /// What it would lose. `found` is what the file holds, if it could be read.
    pub fn loss(&self, found: Option<&str>) -> Option<Message> {
        match found {
            Some(found) if found == self.input.text.as_str() => None,
            Some(found) if self.expected.as_ref().is_some_and(|text| text.as_str() == found) => {
                found.contains(char::REPLACEMENT_CHARACTER).then(|| message!("prompt-undecoded"))
            }
            _ => Some(message!("prompt-changed")),
        }
    }
}
