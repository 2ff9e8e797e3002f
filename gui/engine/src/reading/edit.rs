//! A change that a control makes to an input, by way of what the text says.

use super::{ReadOptions, ReadText, Reading};
use crate::contents::Record;
use crate::document::{MOST_BYTES, TooLarge};
use crate::message;
use crate::task::{Cancelled, Control, Shared, Task};
use crate::words::Message;

type Work = dyn FnOnce(&Control) -> Result<Option<String>, Cancelled> + Send;

/// Its result is the changed text.
pub struct Edit(Box<Work>);

impl Edit {
    /// A quick hand clicks again before the text has been read, so an `earlier` reading is used only if it
    /// is of this very text. `change` gives `None` if there is nothing for it to do.
    pub fn new<T: Record>(
        text: Shared<String>,
        options: ReadOptions,
        earlier: Option<Shared<Reading<T>>>,
        change: impl FnOnce(&Reading<T>) -> Option<String> + Send + 'static,
    ) -> Self {
        Self(Box::new(move |control| match earlier.filter(|reading| reading.remarks.text == text) {
            Some(reading) => Ok(change(&reading)),
            None => Ok(change(&ReadText::new(text, options).run(control)?)),
        }))
    }
}

impl Task for Edit {
    type Output = Result<Option<String>, TooLarge>;

    fn activity(&self) -> Message {
        message!("activity-editing")
    }

    fn run(self, control: &Control) -> Result<Self::Output, Cancelled> {
        Ok(match self.0(control)? {
            Some(text) if text.len() > MOST_BYTES => Err(TooLarge),
            changed => Ok(changed),
        })
    }
}
