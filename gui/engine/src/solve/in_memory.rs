//! Answers and reasons that are kept rather than streamed.

use std::io::{self, Write};
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use ternion_core::Watcher;

use super::{AnswerSheet, SolveError, solve_text};
use crate::document::MOST_BYTES;
use crate::message;
use crate::reading::{ReadOptions, read};
use crate::task::{Cancelled, Control, Shared, Task};
use crate::words::Message;

/// All the answers to a text.
#[derive(Serialize, Deserialize)]
pub struct SolveText {
    pub text: Shared<String>,
    pub options: ReadOptions,
}

impl Task for SolveText {
    type Output = Result<String, SolveError>;

    fn activity(&self) -> Message {
        message!("activity-solving")
    }

    fn run(self, control: &Control) -> Result<Self::Output, Cancelled> {
        match watched_answers(self.options, &self.text, &mut |share| control.report(share)) {
            Err(SolveError::Cancelled) => Err(Cancelled),
            answers => Ok(answers),
        }
    }
}

pub fn answers_to(options: ReadOptions, text: &str) -> Result<String, SolveError> {
    watched_answers(options, text, &mut |_| ControlFlow::Continue(()))
}

fn watched_answers(
    options: ReadOptions,
    text: &str,
    watcher: &mut Watcher<'_>,
) -> Result<String, SolveError> {
    let mut answers = Capped(String::new());
    match solve_text(options, text, AnswerSheet { output: &mut answers, has_reasons: false }, watcher) {
        Err(SolveError::Write(_)) => Err(SolveError::TooLong),
        result => result.map(|()| answers.0),
    }
}

/// The reasons for the answers to a short, valid text.
pub fn explanation_of(options: ReadOptions, text: &str) -> Vec<Message> {
    let mut explainer = options.explainer();
    let mut reasons = Vec::new();
    let _ = read(text, options, &Control::default(), &mut |event| {
        explainer.follow(event, &mut |reason| reasons.push(reason));
    });
    reasons
}

/// Answers, up to the size of the largest input.
struct Capped(String);

impl Write for Capped {
    fn write(&mut self, digits: &[u8]) -> io::Result<usize> {
        if self.0.len() + digits.len() > MOST_BYTES {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        self.0.push_str(&String::from_utf8_lossy(digits));
        Ok(digits.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
