//! Having the Host keep the state, and telling the user when it can't.

use std::time::Duration;

use ternion_engine::message;
use ternion_engine::state::{Autosave, Due, State};
use ternion_engine::task::{Job, Jobs};
use ternion_engine::words::Message;

use super::notices::{Cause, Notices};
use crate::host::Host;

pub struct Keeper {
    autosave: Autosave,
    writing: Option<Job<Result<(), Message>>>,
    /// Whether the user has been told that closing loses something, and may close anyway.
    has_warned: bool,
}

impl Keeper {
    pub const fn new(stored: State) -> Self {
        Self { autosave: Autosave::new(stored), writing: None, has_warned: false }
    }

    /// Saves `state` in the background, soon after it changes. Returns when to be called again.
    pub fn keep(
        &mut self,
        state: State,
        host: &dyn Host,
        jobs: &Jobs,
        notices: &mut Notices,
    ) -> Option<Duration> {
        if let Some(result) = Job::take(&mut self.writing) {
            self.autosave.ended(result.is_ok());
            self.has_warned &= result.is_err();
            match result {
                Ok(()) => notices.withdraw(&Cause::Autosave),
                Err(failure) => notices.complain(Cause::Autosave, failure),
            }
            return Some(Duration::ZERO);
        }
        match self.autosave.due(&state, jobs.now()) {
            Due::In(wait) => return Some(wait),
            Due::Now if self.writing.is_none() => {
                self.autosave.started(state.clone());
                self.writing = host.keep(jobs, state);
            }
            Due::Now | Due::Never => {}
        }
        None
    }

    pub fn is_changed(&self, state: &State) -> bool {
        self.autosave.is_changed(state)
    }

    /// Saves `state` now.
    pub fn flush(&mut self, state: &State, host: &dyn Host, jobs: &Jobs) -> Result<(), Message> {
        if let Some(writing) = self.writing.take() {
            self.autosave.ended(matches!(writing.wait(), Some(Ok(()))));
        }
        if !self.autosave.is_behind(state) {
            return Ok(());
        }
        self.autosave.started(state.clone());
        let result = host.keep(jobs, state.clone()).and_then(Job::wait).unwrap_or(Ok(()));
        self.autosave.ended(result.is_ok());
        result
    }

    /// Refuses once if the state can't be kept.
    pub fn may_close(&mut self, state: &State, host: &dyn Host, jobs: &Jobs, notices: &mut Notices) -> bool {
        if !self.has_warned
            && let Err(failure) = self.flush(state, host, jobs)
        {
            notices.complain(Cause::Autosave, message!("notice-close-anyway", failure));
            self.has_warned = true;
            return false;
        }
        true
    }
}
