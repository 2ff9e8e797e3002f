//! What a window sends to the store, and what it gets when it starts.

use serde::{Deserialize, Serialize};

use super::State;
use super::text::LongTexts;
use crate::words::Message;

#[derive(Default)]
pub struct Restored {
    pub state: State,
    /// All that it names and the store still has.
    pub texts: LongTexts,
    /// Why it isn't what was kept.
    pub warning: Option<Message>,
}

/// The store, once it has taken an update.
pub struct Stored {
    pub state: State,
    /// Why it took only the update [without long texts](Update::without_long_texts).
    pub shortfall: Option<Message>,
}

/// A window's changes. Other windows share the store, so it is read, merged and written in one go.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Update {
    pub(super) base: State,
    pub mine: State,
    /// The long texts that `mine` names.
    pub texts: LongTexts,
}

impl Update {
    /// All of `state`, as if a window had just made it.
    pub fn of_everything(state: State) -> Self {
        Self { mine: state, ..Self::default() }
    }

    /// What is to be stored. If nothing is, the store was emptied, and no window deleted anything.
    pub fn laid_over(&self, stored: Option<&State>) -> State {
        self.mine.laid_over(&self.base, stored.unwrap_or(&self.base))
    }

    /// Gives up the changes to each page that needs a long text, so that the rest can be kept without it.
    pub fn without_long_texts(&self) -> Self {
        let mut update = Self { texts: LongTexts::default(), ..self.clone() };
        update.mine.pages.retain(|puzzle, page| {
            let is_known = |text| {
                self.base.pages.get(puzzle).is_some_and(|base| base.texts().any(|known| known == text))
            };
            page.texts().all(|text| text.id().is_none() || is_known(text))
        });
        update
    }

    pub fn has_new_long_texts(&self) -> bool {
        !self.mine.long_texts().is_subset(&self.base.long_texts())
    }

    /// Leaves out the long texts that were stored before.
    pub fn without_stored_texts(mut self) -> Self {
        let stored = self.base.long_texts();
        self.texts.0.retain(|id, _| !stored.contains(id));
        self
    }
}
