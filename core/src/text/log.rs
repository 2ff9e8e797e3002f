//! The notes and the error of one input.

use arrayvec::ArrayVec;

use super::word::{Excerpt, Word};
use super::{Breach, Error, Note, Problem, Remark, Span};
use crate::invariant::Asserted;

/// No input can earn more kinds of note. Maximus comes closest: a heading, two limits, a joined
/// line, and either no closing 0 or text after it.
const MOST_NOTES: usize = 5;

/// Reading has stopped, and the log holds the error.
pub(super) struct Stop;

#[derive(Debug)]
pub(super) struct Log {
    pub(super) strict: bool,
    pub(super) notes: ArrayVec<Note, MOST_NOTES>,
    pub(super) error: Option<Error>,
}

impl Log {
    pub(super) const fn new() -> Self {
        Self { strict: false, notes: ArrayVec::new_const(), error: None }
    }

    #[cold]
    #[inline(never)]
    pub(super) fn fail(&mut self, problem: Problem, span: &Span) -> Stop {
        self.error = Some(Error { problem, span: *span, found: Excerpt::new() });
        Stop
    }

    /// Fails, and quotes `word`.
    #[cold]
    #[inline(never)]
    pub(super) fn reject(&mut self, problem: Problem, word: &Word) -> Stop {
        // Building a second error here would cost flash.
        self.fail(problem, &word.span);
        if let Some(error) = &mut self.error {
            error.found.clone_from(&word.excerpt);
        }
        Stop
    }

    /// Fails only if the reader is strict.
    #[inline(never)] // Its copies would cost flash.
    pub(super) fn breach(&mut self, breach: Breach, span: &Span) -> Result<(), Stop> {
        if self.strict { Err(self.fail(Problem::NotStrict(breach), span)) } else { Ok(()) }
    }

    pub(super) fn note(&mut self, remark: Remark, span: &Span) -> Result<(), Stop> {
        self.breach(Breach::Note(remark), span)?;
        match self.notes.iter_mut().find(|note| note.remark == remark) {
            Some(note) => note.count += 1,
            None => drop(self.notes.try_push(Note { remark, span: *span, count: 1 }).asserted()),
        }
        Ok(())
    }
}
