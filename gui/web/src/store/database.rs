//! The desktop's files, as the entries of one `IndexedDB` store. A transaction stands for its lock.

use std::collections::BTreeSet;
use std::sync::Arc;

use idb::{Database, DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, TransactionMode};
use js_sys::Uint8Array;
use ternion_engine::message;
use ternion_engine::records::RecordId;
use ternion_engine::state::{LongTexts, Restored, State, Update};
use ternion_engine::words::Message;
use wasm_bindgen::{JsCast, JsValue};

const FILES: &str = "files";
const STATE: &str = "state.json";

pub struct Kept {
    pub state: State,
    pub is_changed: bool,
    /// What was there could not be read.
    pub warning: Option<Message>,
}

fn text_key(id: RecordId) -> JsValue {
    format!("texts/{}.txt", id.to_hex()).into()
}

/// Anew for each use, as Safari drops the connection of a page in the background.
async fn connect() -> Result<Database, idb::Error> {
    let mut request = Factory::new()?.open("ternion", Some(1))?;
    request.on_upgrade_needed(|event| {
        let _ = event
            .database()
            .and_then(|database| database.create_object_store(FILES, ObjectStoreParams::new()));
    });
    request.await
}

/// All of `work` is stored, or none of it.
async fn transact<T>(work: impl AsyncFnOnce(&ObjectStore) -> Result<T, idb::Error>) -> Result<T, Message> {
    let attempt = async {
        let database = connect().await?;
        let transaction = database.transaction(&[FILES], TransactionMode::ReadWrite)?;
        // It closes once the transaction has ended.
        database.close();
        match work(&transaction.object_store(FILES)?).await {
            Ok(result) => Ok(transaction.await?.is_committed().then_some(result)),
            Err(error) => {
                let _ = transaction.abort();
                Err(error)
            }
        }
    };
    match attempt.await {
        Ok(Some(result)) => Ok(result),
        // A browser finds that it has no room only as it commits.
        Ok(None) => Err(message!("store-out-of-room")),
        Err(error) if format!("{error:?}").contains("QuotaExceeded") => Err(message!("store-out-of-room")),
        Err(_) => Err(message!("store-refused")),
    }
}

/// One that can't be read is set aside, with a warning.
async fn read_state(files: &ObjectStore) -> Result<(Option<State>, Option<Message>), idb::Error> {
    let Some(stored) = files.get(JsValue::from(STATE))?.await? else { return Ok((None, None)) };
    let why = match State::parse(stored.as_string().unwrap_or_default().as_bytes()) {
        Ok(state) => return Ok((Some(state), None)),
        Err(why) => why.message(),
    };
    let names = files.get_all_keys(None, None)?.await?;
    let mut asides = (1..=names.len()).map(|number| format!("state.unread-{number}.json"));
    let path = asides.find(|name| !names.contains(&name.into())).unwrap_or_default();
    files.put(&stored, Some(&path.as_str().into()))?.await?;
    files.delete(JsValue::from(STATE))?.await?;
    Ok((None, Some(message!("state-set-aside", why, path))))
}

/// With the long texts that it names, and those that the tab's `own` work does.
pub async fn read(own: Option<&State>) -> Result<Restored, Message> {
    transact(async |files| {
        let (state, warning) = read_state(files).await?;
        let named: BTreeSet<_> = state.iter().chain(own).flat_map(State::long_texts).collect();
        let mut texts = LongTexts::default();
        for id in named {
            let bytes = files.get(text_key(id))?.await?.and_then(|bytes| bytes.dyn_into::<Uint8Array>().ok());
            let text = bytes.and_then(|bytes| String::from_utf8(bytes.to_vec()).ok());
            texts.0.extend(text.map(|text| (id, Arc::new(text))));
        }
        Ok(Restored { state: state.unwrap_or_default(), texts, warning })
    })
    .await
}

pub async fn keep(update: &Update) -> Result<Kept, Message> {
    transact(async |files| {
        let (stored, warning) = read_state(files).await?;
        let state = update.laid_over(stored.as_ref());
        let named = state.long_texts();
        let before: BTreeSet<_> = stored.iter().flat_map(State::long_texts).collect();
        for &id in before.difference(&named) {
            files.delete(text_key(id))?.await?;
        }
        for id in named.difference(&before) {
            if let Some(text) = update.texts.0.get(id) {
                files.put(&Uint8Array::from(text.as_bytes()), Some(&text_key(*id)))?.await?;
            }
        }
        let is_changed = stored.as_ref() != Some(&state);
        if is_changed {
            files
                .put(&serde_json::to_string(&state).expect("plain data").into(), Some(&STATE.into()))?
                .await?;
        }
        Ok(Kept { state, is_changed, warning })
    })
    .await
}
