//! What is written at once, for a page that may be gone before the database answers.
//!
//! Unsaved changes go to local storage, where the next page to open finds them. A tab's own work goes to its
//! session storage, which a reload keeps and no other tab sees.

use std::cell::Cell;

use ternion_engine::message;
use ternion_engine::state::{State, Update};
use ternion_engine::words::Message;
use web_sys::Storage;

use crate::dom;

const UNSAVED: &str = "ternion/unsaved/";
const OWN_WORK: &str = "ternion/tab.json";
/// Where the whole state was kept in format 1.
const FORMAT_1: &str = "ternion/state.json";
/// Browsers keep about five million characters for a site.
const MOST_BYTES: usize = 5_000_000;

pub struct Notes {
    key: String,
    written: Cell<u32>,
}

fn local() -> Option<Storage> {
    dom::window().local_storage().ok()?
}

fn session() -> Option<Storage> {
    dom::window().session_storage().ok()?
}

fn write(storage: Option<Storage>, key: &str, json: serde_json::Result<String>) -> bool {
    storage.zip(json.ok()).is_some_and(|(storage, json)| storage.set_item(key, &json).is_ok())
}

pub fn remove(key: &str) {
    let _ = local().map(|storage| storage.remove_item(key));
}

pub fn own_work() -> Option<State> {
    State::parse(session()?.get_item(OWN_WORK).ok()??.as_bytes()).ok()
}

pub fn note_own_work(state: &State) {
    if !write(session(), OWN_WORK, serde_json::to_string(&state.of_this_tab())) {
        // An older one would hide what the database has.
        let _ = session().map(|storage| storage.remove_item(OWN_WORK));
    }
}

impl Notes {
    pub fn new() -> Self {
        // They sort by when their pages opened.
        let key = format!("{UNSAVED}{:016}-{}", js_sys::Date::now(), js_sys::Math::random());
        Self { key, written: Cell::new(0) }
    }

    /// It grows with each note.
    pub const fn written(&self) -> u32 {
        self.written.get()
    }

    /// Returns whether there was room for all of `update`.
    pub fn leave(&self, update: &Update) -> bool {
        self.written.set(self.written.get() + 1);
        let whole = update.clone().without_stored_texts();
        let may_fit = whole.texts.0.values().map(|text| text.len()).sum::<usize>() < MOST_BYTES;
        if may_fit && write(local(), &self.key, serde_json::to_string(&whole)) {
            return true;
        }
        write(local(), &self.key, serde_json::to_string(&update.without_long_texts()));
        false
    }

    pub fn withdraw(&self) {
        remove(&self.key);
    }

    /// Each with its key, the oldest first; and a warning if a state in format 1 can't be read.
    pub fn left_by_others() -> (Vec<(String, Update)>, Option<Message>) {
        let Some(storage) = local() else { return (Vec::new(), None) };
        let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        let mut keys: Vec<_> = keys.filter(|key| key.starts_with(UNSAVED)).collect();
        keys.sort();
        let read =
            |key: String| Some((key.clone(), serde_json::from_str(&storage.get_item(&key).ok()??).ok()?));
        let mut left: Vec<_> = keys.into_iter().filter_map(read).collect();

        let Ok(Some(text)) = storage.get_item(FORMAT_1) else { return (left, None) };
        match State::parse(text.as_bytes()) {
            Ok(state) => {
                left.insert(0, (FORMAT_1.to_owned(), Update::of_everything(state)));
                (left, None)
            }
            Err(why) => (left, Some(set_aside(&storage, &text, why.message()))),
        }
    }
}

fn set_aside(storage: &Storage, text: &str, why: Message) -> Message {
    let mut keys = (1..10_000).map(|number| format!("ternion/state.unread-{number}.json"));
    let aside =
        keys.find(|key| storage.get_item(key) == Ok(None)).filter(|key| storage.set_item(key, text).is_ok());
    if aside.is_some() {
        remove(FORMAT_1);
    }
    message!("state-set-aside", why, path = aside.as_deref().unwrap_or(FORMAT_1))
}
