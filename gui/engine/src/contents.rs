//! An input as a puzzle's own data, and back as text.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use ternion_core::text::{Event, Puzzle, Reader, Span};

/// A puzzle's own record of an input.
pub trait Record: Default + Send + Sync + 'static {
    fn record(&mut self, event: Event<'_>);
}

/// The data of a valid text that the engine wrote itself.
pub fn contents_of<T: Record>(text: &str, puzzle: Puzzle) -> T {
    let mut contents = T::default();
    let mut room = vec![0; text.len()];
    let mut reader = Reader::new(puzzle).room_for_boxes(&mut room);
    let record = &mut |event: Event<'_>| contents.record(event);
    let _ = reader.push(text.as_bytes(), record).and_then(|()| reader.finish(record));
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
