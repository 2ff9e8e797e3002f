//! When the state is written, and what of it: soon after it changes, and only this window's changes.

use std::time::Duration;

use ternion_core::Dice;

use super::text::LongTexts;
use super::{State, Stored, Update};
use crate::turtles::KeptSeller;

/// How long a change may wait to be saved.
const DELAY: Duration = Duration::from_secs(1);

#[derive(Debug, PartialEq, Eq)]
pub enum Due {
    Never,
    In(Duration),
    Now,
}

/// The sellers as this window last knew them, and as they are stored.
#[derive(Clone)]
pub struct SellerNews {
    pub known: Vec<KeptSeller>,
    pub stored: Vec<KeptSeller>,
}

pub struct Autosave {
    /// What was last written, or tried.
    written: State,
    /// What this window's changes count from, with its long texts apart.
    base: State,
    /// What is on its way to the store, likewise.
    sent: Option<State>,
    texts: LongTexts,
    dice: Dice,
    has_failed: bool,
    /// Whether another window may have stored something.
    expects_news: bool,
    changed_at: Option<Duration>,
}

impl Autosave {
    /// `opening` is the window as it opened, so that what it merely shows overwrites no one's work.
    pub fn new(opening: State, texts: LongTexts, dice: Dice) -> Self {
        let mut base = opening.clone();
        base.texts_mut().for_each(|text| texts.put_apart(text));
        Self {
            written: opening,
            base,
            sent: None,
            texts,
            dice,
            has_failed: false,
            expects_news: false,
            changed_at: None,
        }
    }

    pub const fn expect_news(&mut self) {
        self.expects_news = true;
    }

    /// When to write `state`. After a failure that waits for the next change, rather than try for ever.
    pub fn due(&mut self, state: &State, now: Duration) -> Due {
        if self.expects_news {
            return Due::Now;
        }
        if *state == self.written {
            self.changed_at = None;
            return Due::Never;
        }
        let waited = now.saturating_sub(*self.changed_at.get_or_insert(now));
        if waited < DELAY { Due::In(DELAY.saturating_sub(waited)) } else { Due::Now }
    }

    /// Whether closing now would lose anything.
    pub fn is_behind(&self, state: &State) -> bool {
        self.has_failed || self.sent.is_some() || *state != self.written
    }

    /// All in `state` that is not known to be stored.
    pub fn update(&mut self, state: &State) -> Update {
        let mut mine = state.clone();
        for text in mine.texts_mut() {
            self.texts.take_in(text, &mut self.dice);
            self.texts.put_apart(text);
        }
        let named = mine.long_texts();
        self.texts.0.retain(|id, _| named.contains(id));
        Update { base: self.base.clone(), mine, texts: self.texts.clone() }
    }

    pub fn start(&mut self, state: State) -> Update {
        let update = self.update(&state);
        self.sent = Some(update.mine.clone());
        self.written = state;
        self.changed_at = None;
        self.expects_news = false;
        update
    }

    pub fn fail(&mut self) {
        self.sent = None;
        self.has_failed = true;
    }

    pub fn succeed(&mut self, stored: &Stored) {
        self.has_failed = stored.shortfall.is_some();
        match self.sent.take() {
            Some(sent) if self.has_failed => self.base.settings = sent.settings,
            Some(sent) => self.base = sent,
            None => {}
        }
    }

    /// The window must take these in before it next says what its state is.
    pub fn news_in(&mut self, stored: State) -> Option<SellerNews> {
        let stored = stored.settings.sellers;
        let known = self.base.settings.sellers.clone();
        self.base.settings.take_sellers(stored.clone());
        (known != stored).then_some(SellerNews { known, stored })
    }
}
