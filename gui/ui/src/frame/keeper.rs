//! Having the Host keep the state, and telling the user when it can't.

use std::time::Duration;

use ternion_engine::message;
use ternion_engine::state::{Autosave, Due, SellerNews, State, Stored};
use ternion_engine::task::{Job, Jobs};
use ternion_engine::words::Message;

use super::notices::{Cause, Notices};
use crate::host::{Browser, Host};

pub struct Keeper {
    autosave: Autosave,
    writing: Option<Job<Result<Stored, Message>>>,
    /// Whether the user has been told that closing loses something, and may close anyway.
    has_warned: bool,
}

impl Keeper {
    pub const fn new(autosave: Autosave) -> Self {
        Self { autosave, writing: None, has_warned: false }
    }

    pub const fn expect_news(&mut self) {
        self.autosave.expect_news();
    }

    pub const fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// Sees how the last save ended. Returns what other windows have stored, which must be taken in at once.
    pub fn hear(&mut self, notices: &mut Notices) -> Option<SellerNews> {
        let result = Job::take(&mut self.writing)?;
        match self.ended(&result) {
            Ok(()) => {
                self.has_warned = false;
                notices.withdraw(&Cause::Autosave);
            }
            Err(failure) => notices.complain(Cause::Autosave, failure),
        }
        self.autosave.news_in(result.ok()?.state)
    }

    fn ended(&mut self, result: &Result<Stored, Message>) -> Result<(), Message> {
        let stored = result.as_ref().inspect_err(|_| self.autosave.fail()).map_err(Clone::clone)?;
        self.autosave.succeed(stored);
        stored.shortfall.clone().map_or(Ok(()), Err)
    }

    /// Saves `state` in the background, soon after it changes. Returns when to be called again.
    pub fn keep(&mut self, state: State, host: &dyn Host, jobs: &Jobs) -> Option<Duration> {
        match self.autosave.due(&state, jobs.now()) {
            Due::In(wait) => return Some(wait),
            Due::Now if self.writing.is_none() => self.start(state, host, jobs),
            Due::Now | Due::Never => {}
        }
        None
    }

    fn start(&mut self, state: State, host: &dyn Host, jobs: &Jobs) {
        self.writing = host.keep(jobs, self.autosave.start(state));
        if self.writing.is_none() {
            self.autosave.fail();
        }
    }

    /// A browser's page can't wait for a save. Returns whether nothing would be lost if it went now.
    pub fn leave_note(&mut self, state: State, host: &dyn Host, browser: &dyn Browser, jobs: &Jobs) -> bool {
        let is_behind = self.autosave.is_behind(&state);
        let is_safe = browser.leave_note(&self.autosave.update(&state), is_behind);
        if is_behind && self.writing.is_none() {
            self.start(state, host, jobs);
        }
        is_safe
    }

    /// Saves `state`, and waits for that.
    pub fn flush(&mut self, state: &State, host: &dyn Host, jobs: &Jobs) -> Result<(), Message> {
        // If the one under way fails, so will the next.
        let _ = self.finish_writing();
        if self.autosave.is_behind(state) {
            self.start(state.clone(), host, jobs);
        }
        self.finish_writing()
    }

    fn finish_writing(&mut self) -> Result<(), Message> {
        self.writing.take().and_then(Job::wait).map_or(Ok(()), |result| self.ended(&result))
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
