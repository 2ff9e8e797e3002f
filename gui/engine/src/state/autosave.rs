//! When the state is written: soon after it changes, and not for every keystroke.

use std::time::Duration;

use super::State;

/// How long a change may wait to be saved.
const DELAY: Duration = Duration::from_secs(1);

#[derive(Debug, PartialEq, Eq)]
pub enum Due {
    Never,
    In(Duration),
    Now,
}

pub struct Autosave {
    /// What was last written, or tried.
    written: State,
    failed: bool,
    changed_at: Option<Duration>,
}

impl Autosave {
    pub const fn new(stored: State) -> Self {
        Self { written: stored, failed: false, changed_at: None }
    }

    /// When to write `state`. After a failure that waits for the next change, rather than try for ever.
    pub fn due(&mut self, state: &State, now: Duration) -> Due {
        if !self.is_changed(state) {
            self.changed_at = None;
            return Due::Never;
        }
        let waited = now.saturating_sub(*self.changed_at.get_or_insert(now));
        if waited < DELAY { Due::In(DELAY.saturating_sub(waited)) } else { Due::Now }
    }

    pub fn is_changed(&self, state: &State) -> bool {
        *state != self.written
    }

    /// Whether closing now would lose anything.
    pub fn is_behind(&self, state: &State) -> bool {
        self.failed || self.is_changed(state)
    }

    pub fn started(&mut self, state: State) {
        self.written = state;
        self.changed_at = None;
    }

    pub const fn ended(&mut self, succeeded: bool) {
        self.failed = !succeeded;
    }
}
