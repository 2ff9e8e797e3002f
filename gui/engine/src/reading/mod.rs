//! A text, read into a puzzle's own data.

mod luogu;
mod reader;

use std::marker::PhantomData;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use ternion_core::text::{self, Event, MAX_BOXES_FIRST, Note, Reader, Span};
use ternion_core::turtles::Seller;

use crate::message;
use crate::task::{Cancelled, Control, Shared, Task};
use crate::words::Message;
pub use luogu::{Judge, LUOGU_BOUGHT, LUOGU_BOXES, LuoguError};
pub use reader::InputError;
pub(crate) use reader::InputReader;

/// The bytes that are read between two reports of progress.
pub(crate) const CHUNK: usize = 1 << 15;

/// How an input is to be read.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadOptions {
    pub syntax: text::Puzzle,
    pub seller: Seller,
    /// The judge whose exact format and limits an input must keep to. `None` is forgiving.
    pub strict: Option<Judge>,
}

impl ReadOptions {
    pub const fn new(syntax: text::Puzzle) -> Self {
        Self { syntax, seller: Seller::STATEMENT, strict: None }
    }

    pub const fn strict(syntax: text::Puzzle, judge: Judge) -> Self {
        Self { strict: Some(judge), ..Self::new(syntax) }
    }

    /// Lends `read` a reader for an input of up to `most_bytes`, and collects its notes.
    pub(crate) fn with_reader<T>(
        self,
        most_bytes: usize,
        read: impl FnOnce(&mut InputReader<'_>) -> T,
    ) -> (Vec<Note>, T) {
        // Zeroed pages cost nothing until they are written to.
        let room = if self.syntax == text::Puzzle::Turtles { MAX_BOXES_FIRST as usize } else { 0 };
        let mut room = vec![0; room.min(most_bytes)];
        let reader = Reader::new(self.syntax).strict(self.strict.is_some()).room_for_boxes(&mut room);
        let mut reader = InputReader::new(reader, self.seller);
        if (self.syntax, self.strict) == (text::Puzzle::Turtles, Some(Judge::Luogu)) {
            reader.expect_luogu();
        }
        let result = read(&mut reader);
        (reader.notes().to_vec(), result)
    }
}

/// A puzzle's own record of an input.
pub trait Record: Default + Send + Sync + 'static {
    fn record(&mut self, event: Event<'_>);
}

/// What the reader had to say about a text.
#[derive(Serialize, Deserialize)]
pub struct Diagnosis {
    #[serde(skip)]
    pub text: Shared<String>,
    pub notes: Vec<Note>,
    pub error: Option<InputError>,
}

/// A text as data, as far as its first error.
#[derive(Serialize, Deserialize)]
pub struct Reading<T> {
    pub contents: Shared<T>,
    pub diagnosis: Diagnosis,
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
        Ok(Reading { contents: Shared::new(contents), diagnosis: Diagnosis { text, notes, error } })
    }

    fn rejoin(self, reading: &mut Reading<T>) {
        reading.diagnosis.text = self.text;
    }
}

/// Passes the events of `text` to `record`, and returns the reader's notes and its error.
pub(crate) fn read(
    text: &str,
    options: ReadOptions,
    control: &Control,
    record: &mut dyn FnMut(Event<'_>),
) -> Result<(Vec<Note>, Option<InputError>), Cancelled> {
    let (notes, error) = options.with_reader(text.len(), |reader| {
        for (index, chunk) in text.as_bytes().chunks(CHUNK).enumerate() {
            control.step(index * CHUNK, text.len())?;
            if reader.push(chunk, record).is_err() {
                break;
            }
        }
        Ok(reader.finish(record).err())
    });
    error.map(|error| (notes, error))
}

/// The data of a short text that the engine wrote itself.
pub fn contents_of<T: Record>(text: &str, syntax: text::Puzzle) -> T {
    let mut contents = T::default();
    let _ = read(text, ReadOptions::new(syntax), &Control::default(), &mut |event| contents.record(event));
    contents
}

/// Where a case is in the text, in half the room of a range of `usize`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Extent([u32; 2]);

impl Extent {
    pub const fn of(span: Span) -> Self {
        Self([span.bytes().start as u32, span.bytes().end as u32])
    }

    pub const fn bytes(self) -> Range<usize> {
        self.0[0] as usize..self.0[1] as usize
    }
}

/// Cases, each on its own lines, and the closing 0.
pub(crate) fn closed(cases: impl IntoIterator<Item = String>) -> String {
    cases.into_iter().map(|case| case + "\n").chain(["0\n".to_owned()]).collect()
}
