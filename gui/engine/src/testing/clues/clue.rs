//! What a search finds.

use super::super::characters::visible;
use crate::message;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Clue {
    pub statement: Message,
    /// On how many fresh cases it held.
    pub evidence: Message,
}

/// The answers of a program that a model has foretold.
#[derive(Clone, Copy, Default)]
pub struct Foretold {
    pub right: usize,
    pub wrong: usize,
}

#[derive(Default)]
pub struct Explanation {
    /// The keyword of the mistake that a fitted theory amounts to.
    pub mistake: Option<(&'static str, Foretold)>,
    /// The most telling first.
    pub clues: Vec<Clue>,
    /// Whether a clue accounts for every answer, so that there is nothing more to look for.
    pub is_complete: bool,
    /// The lightest case that was seen to be wrong, as an input.
    pub smallest_wrong: Option<String>,
}

/// The start of something that a program has printed.
pub fn quoted(text: &str) -> Message {
    if text.is_empty() {
        message!("clue-nothing")
    } else {
        message!("clue-quoted", text = visible(text.chars().take(20)))
    }
}

impl Explanation {
    pub fn complete(clue: Clue) -> Self {
        Self { clues: vec![clue], is_complete: true, ..Self::default() }
    }
}
