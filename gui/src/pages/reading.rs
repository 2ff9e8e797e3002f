//! Reading a page's text off the UI thread.

use std::ops::Range;
use std::sync::Arc;

use ternion_core::text::{Error, Event, Note, Span};
use ternion_core::turtles::Rules;

use super::Context;
use crate::jobs::Derived;
use crate::solve::Solver;

const CHUNK: usize = 1 << 16;

/// What the reader made of one revision of the text.
pub struct Diagnosis {
    pub revision: u64,
    pub notes: Vec<Note>,
    pub error: Option<Error>,
}

/// A page's own record of its input.
pub trait Record: Default + Send + Sync + 'static {
    fn record(&mut self, event: Event<'_>);
}

/// The latest reading of a page's text.
#[derive(Default)]
pub struct Reading<T> {
    pub input: Arc<T>,
    /// `None` while the text is being read.
    pub diagnosis: Option<Arc<Diagnosis>>,
    /// Changes whenever `input` does.
    pub edition: u64,
    derived: Derived<(u64, Rules), (Arc<T>, Arc<Diagnosis>)>,
}

impl<T: Record> Reading<T> {
    pub fn update(&mut self, solver: Solver, cx: &mut Context<'_>) {
        let (text, revision) = (Arc::clone(&cx.text), cx.revision);
        let latest =
            self.derived.get(cx.jobs, "Reading the input", (revision, solver.rules), move |control| {
                let mut input = T::default();
                let (notes, finished) = solver.with_reader(|reader| {
                    let mut record = |event: Event<'_>| input.record(event);
                    for (index, chunk) in text.as_bytes().chunks(CHUNK).enumerate() {
                        control.step(index * CHUNK, text.len())?;
                        if reader.push(chunk, &mut record).is_err() {
                            break;
                        }
                    }
                    Some(reader.finish(&mut record))
                });
                Some((Arc::new(input), Arc::new(Diagnosis { revision, notes, error: finished?.err() })))
            });
        let diagnosis = latest.as_ref().map(|latest| Arc::clone(&latest.1));
        if diagnosis.as_ref().map(Arc::as_ptr) != self.diagnosis.as_ref().map(Arc::as_ptr) {
            self.input = latest.map(|latest| Arc::clone(&latest.0)).unwrap_or_default();
            (self.diagnosis, self.edition) = (diagnosis, self.edition + 1);
        }
    }
}

/// Where a case is in the text, in half the room of a range of `usize`.
#[derive(Clone, Copy)]
pub struct Place([u32; 2]);

impl Place {
    pub const fn of(span: Span) -> Self {
        Self([span.bytes().start as u32, span.bytes().end as u32])
    }

    pub const fn bytes(self) -> Range<usize> {
        self.0[0] as usize..self.0[1] as usize
    }
}
