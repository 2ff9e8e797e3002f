//! The state, in the browser's local storage. That is written at once, so nothing is lost when a phone closes the page.

use std::cell::Cell;
use std::sync::Arc;

use ternion_engine::message;
use ternion_engine::state::State;
use ternion_engine::words::Message;
use web_sys::Storage;

use crate::dom;

pub const KEY: &str = "ternion/state.json";
/// Browsers keep about five million characters for a site.
const LONG_INPUT: usize = 500_000;

pub struct Store {
    /// `None` if the browser blocks it.
    storage: Option<Storage>,
    /// The state could be neither read nor set aside, so writing would destroy it.
    is_untouchable: Cell<bool>,
}

impl Store {
    pub fn new() -> Self {
        Self { storage: dom::window().local_storage().ok().flatten(), is_untouchable: Cell::new(false) }
    }

    pub fn restore(&self) -> (State, Option<Message>) {
        let Some(storage) = &self.storage else { return (State::default(), Some(message!("store-blocked"))) };
        let Ok(Some(text)) = storage.get_item(KEY) else { return (State::default(), None) };
        let why = match State::parse(text.as_bytes()) {
            Ok(state) => return (state, None),
            Err(why) => why.message(),
        };
        let mut keys = (1..10_000).map(|number| format!("ternion/state.unread-{number}.json"));
        let aside = keys.find(|key| storage.get_item(key) == Ok(None));
        let warning = if let Some(path) = aside.filter(|key| storage.set_item(key, &text).is_ok()) {
            let _ = storage.remove_item(KEY);
            message!("state-set-aside", why, path)
        } else {
            self.is_untouchable.set(true);
            message!("state-left-alone", why, path = KEY)
        };
        (State::default(), Some(warning))
    }

    /// `None` if there is nowhere to write.
    pub fn write(&self, mut state: State) -> Option<Result<(), Message>> {
        let storage = self.storage.as_ref().filter(|_| !self.is_untouchable.get())?;
        let fits = |state: &State| {
            let mut json = Vec::new();
            state.write(&mut json).is_ok() && storage.set_item(KEY, &String::from_utf8_lossy(&json)).is_ok()
        };
        if fits(&state) {
            return Some(Ok(()));
        }
        // A long input is a copy of some file, and must not cost a buyer their log.
        for page in state.pages.values_mut().filter(|page| page.input.len() > LONG_INPUT) {
            page.input = Arc::default();
        }
        Some(Err(if fits(&state) { message!("store-full-of-inputs") } else { message!("store-full") }))
    }
}
