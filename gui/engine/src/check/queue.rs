//! Running inputs side by side. The failure that counts is the earliest, whichever run ends first.

use std::sync::{Mutex, PoisonError};

use super::CheckError;
use super::checker::{Checker, locked};
use crate::testing::{FailedRun, TestInput};

/// An input, and its place among all.
pub(super) type Placed = (usize, TestInput);

/// Runs the input at a place. `None` if the program passed.
pub(super) type TryPlaced<'a> = dyn Fn(Placed) -> Result<Option<FailedRun>, CheckError> + Sync + 'a;

impl Checker<'_> {
    /// Among `inputs_from` the first. A failure that other runs may have caused counts only if it comes again alone.
    pub(super) fn earliest_failure<I: Iterator<Item = Placed> + Send>(
        &self,
        first: usize,
        inputs_from: impl Fn(usize) -> I,
        attempt: &TryPlaced<'_>,
    ) -> Result<Option<(usize, FailedRun)>, CheckError> {
        if self.summary().runs_alone {
            return work_through(inputs_from(first), attempt, |work| work());
        }
        let found = work_through(inputs_from(first), attempt, |work| self.program.side_by_side(work))?;
        let Some((place, run)) = found.as_ref().filter(|_| self.program.may_interfere()) else {
            return Ok(found);
        };
        if let Some(again) = attempt((*place, run.input.clone()))? {
            return Ok(Some((*place, again)));
        }
        self.run_alone_from_now_on();
        self.earliest_failure(place + 1, inputs_from, attempt)
    }
}

/// What the threads share.
struct Queue<I> {
    inputs: I,
    earliest: Option<(usize, FailedRun)>,
    error: Option<CheckError>,
}

fn work_through(
    inputs: impl Iterator<Item = Placed> + Send,
    attempt: &TryPlaced<'_>,
    on_threads: impl FnOnce(&(dyn Fn() + Sync)),
) -> Result<Option<(usize, FailedRun)>, CheckError> {
    let queue = Mutex::new(Queue { inputs, earliest: None, error: None });
    let take = || locked(&queue).take();
    on_threads(&|| {
        while let Some((place, input)) = take() {
            let result = attempt((place, input));
            locked(&queue).record(place, result);
        }
    });
    match queue.into_inner().unwrap_or_else(PoisonError::into_inner) {
        Queue { earliest: None, error: Some(error), .. } => Err(error),
        queue => Ok(queue.earliest),
    }
}

impl<I: Iterator<Item = Placed>> Queue<I> {
    /// Nothing more is handed out once a run has gone wrong.
    fn take(&mut self) -> Option<Placed> {
        if self.earliest.is_some() || self.error.is_some() { None } else { self.inputs.next() }
    }

    fn record(&mut self, place: usize, result: Result<Option<FailedRun>, CheckError>) {
        let is_earliest = self.earliest.as_ref().is_none_or(|&(other, _)| place < other);
        match result {
            Ok(Some(run)) if is_earliest => self.earliest = Some((place, run)),
            Ok(_) => {}
            Err(error) => self.error = Some(error),
        }
    }
}
