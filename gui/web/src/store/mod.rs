//! The state, as a browser keeps it. All tabs share a database, and each also notes its own work for a reload.

mod database;
mod notes;

use std::cell::Cell;
use std::rc::Rc;

use ternion_engine::message;
use ternion_engine::state::{KeptText, Restored, State, Stored, Update};
use ternion_engine::words::Message;
use web_sys::BroadcastChannel;

use crate::dom;
use notes::Notes;
pub use notes::note_own_work;

pub struct Store {
    restored: Cell<Restored>,
    /// Whether the database could be opened, and holds nothing that writing would destroy.
    pub is_usable: bool,
    pub notes: Notes,
    /// Tabs tell each other on it that they have stored something.
    pub channel: Option<BroadcastChannel>,
    is_promised: Cell<bool>,
    has_asked_for_promise: Cell<bool>,
}

impl Store {
    /// Finishes what pages that have gone left unsaved, and reads the state.
    pub async fn open() -> Rc<Self> {
        let notes = Notes::new();
        let (left, mut warning) = Notes::left_by_others();
        let mut unsaved = Vec::new();
        for (key, update) in left {
            match database::keep(&update).await {
                Ok(kept) => {
                    notes::remove(&key);
                    warning = warning.or(kept.warning);
                }
                Err(_) => unsaved.push(update),
            }
        }

        let own = notes::own_work();
        let read = database::read(own.as_ref()).await;
        let is_usable = read.is_ok();
        let mut restored = read
            .unwrap_or_else(|_| Restored { warning: Some(message!("store-blocked")), ..Restored::default() });
        for mut update in unsaved {
            restored.state = update.laid_over(Some(&restored.state));
            restored.texts.0.append(&mut update.texts.0);
        }
        if let Some(own) = own {
            let is_stored = |text: &KeptText| text.id().is_none_or(|id| restored.texts.0.contains_key(&id));
            restored.state = own.resumed_over(restored.state, is_stored);
        }
        restored.warning = restored.warning.or(warning);
        Rc::new(Self {
            restored: Cell::new(restored),
            is_usable,
            notes,
            channel: BroadcastChannel::new("ternion").ok(),
            is_promised: Cell::new(ask_about_storage(false).await),
            has_asked_for_promise: Cell::new(false),
        })
    }

    pub fn restore(&self) -> Restored {
        self.restored.take()
    }

    pub fn has_promised_to_keep(&self) -> bool {
        self.is_promised.get()
    }

    pub async fn keep(&self, update: Update) -> Result<Stored, Message> {
        note_own_work(&update.mine);
        let notes_before = self.notes.written();
        // A long input must not cost a buyer their log, so the rest goes first.
        let rest = if update.has_new_long_texts() {
            self.write(&update.without_long_texts()).await.ok()
        } else {
            None
        };
        match (self.write(&update).await, rest) {
            (Ok(state), _) => {
                if self.notes.written() == notes_before {
                    self.notes.withdraw();
                }
                Ok(Stored { state, shortfall: None })
            }
            (Err(why), Some(state)) => {
                Ok(Stored { state, shortfall: Some(message!("store-without-long-texts", why)) })
            }
            (Err(why), None) => Err(message!("store-full", why)),
        }
    }

    async fn write(&self, update: &Update) -> Result<State, Message> {
        let kept = database::keep(update).await?;
        if let Some(channel) = self.channel.as_ref().filter(|_| kept.is_changed) {
            let _ = channel.post_message(&true.into());
        }
        Ok(kept.state)
    }

    /// Firefox puts the question to the user, so it waits until there is a seller whose log is worth it.
    pub async fn ask_for_promise(&self) {
        if !self.is_promised.get() && !self.has_asked_for_promise.replace(true) {
            self.is_promised.set(ask_about_storage(true).await);
        }
    }
}

/// Whether the storage is persistent, after asking that it be if `is_request`.
async fn ask_about_storage(is_request: bool) -> bool {
    let storage = dom::window().navigator().storage();
    // Only a secure site has it.
    if storage.is_undefined() {
        return false;
    }
    let Ok(answer) = (if is_request { storage.persist() } else { storage.persisted() }) else { return false };
    answer.await.is_ok_and(|answer| answer.is_truthy())
}
