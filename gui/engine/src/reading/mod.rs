//! A text, read into a puzzle's own data.

mod decode;
mod edit;
mod options;
mod revise;

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use ternion_core::text::{self, Event, Note};

use crate::contents::Record;
use crate::message;
use crate::task::{Cancelled, Control, Shared, Task};
use crate::turtles::SaleError;
use crate::words::{Message, input_error};
pub use decode::{FileKind, OpenError, decode};
pub use edit::Edit;
pub(crate) use options::InputReader;
pub use options::ReadOptions;
pub use revise::revise;

/// The bytes that are read between two reports of progress.
pub(crate) const CHUNK: usize = 1 << 15;

/// Why an input has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum InputError {
    Text(text::Error),
    Sale(SaleError),
}

impl InputError {
    pub fn message(&self) -> Message {
        match self {
            Self::Text(error) => input_error(error),
            Self::Sale(error) => error.message(),
        }
    }

    /// The core's own error, which has a place in the text.
    pub const fn in_the_text(&self) -> Option<&text::Error> {
        match self {
            Self::Text(error) | Self::Sale(SaleError::Text(error)) => Some(error),
            Self::Sale(_) => None,
        }
    }
}

/// What the reader had to say about a text.
#[derive(Serialize, Deserialize)]
pub struct Remarks {
    #[serde(skip)]
    pub text: Shared<String>,
    pub notes: Vec<Note>,
    pub error: Option<InputError>,
}

/// A text as data, as far as its first error.
#[derive(Serialize, Deserialize)]
pub struct Reading<T> {
    pub contents: Shared<T>,
    pub remarks: Remarks,
}

#[derive(Serialize, Deserialize)]
pub struct ReadText<T> {
    text: Shared<String>,
    options: ReadOptions,
    contents: PhantomData<T>,
}

impl<T> ReadText<T> {
    pub const fn new(text: Shared<String>, options: ReadOptions) -> Self {
        Self { text, options, contents: PhantomData }
    }
}

impl<T> Clone for ReadText<T> {
    fn clone(&self) -> Self {
        Self::new(self.text.clone(), self.options)
    }
}

impl<T> PartialEq for ReadText<T> {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, self.options) == (&other.text, other.options)
    }
}

impl<T: Record> Task for ReadText<T> {
    type Output = Reading<T>;

    fn activity(&self) -> Message {
        message!("activity-reading")
    }

    fn run(self, control: &Control) -> Result<Reading<T>, Cancelled> {
        let Self { text, options, .. } = self;
        let mut contents = T::default();
        let (notes, error) = read(&text, options, control, &mut |event| contents.record(event))?;
        Ok(Reading { contents: Shared::new(contents), remarks: Remarks { text, notes, error } })
    }

    fn rejoin(self, reading: &mut Reading<T>) {
        reading.remarks.text = self.text;
    }
}

/// Passes the events of `text` to `record`, and returns the reader's notes and its error.
pub(crate) fn read(
    text: &str,
    options: ReadOptions,
    control: &Control,
    record: &mut dyn FnMut(Event<'_>),
) -> Result<(Vec<Note>, Option<InputError>), Cancelled> {
    let mut room = Vec::new();
    let mut reader = options.reader(&mut room, text.len());
    for (index, chunk) in text.as_bytes().chunks(CHUNK).enumerate() {
        control.step(index * CHUNK, text.len())?;
        if reader.push(chunk, record).is_err() {
            break;
        }
    }
    let error = reader.finish(record).err();
    Ok((reader.notes().to_vec(), error))
}
