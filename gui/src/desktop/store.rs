//! The folder in which the state is kept, and which any number of windows share.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ternion_engine::message;
use ternion_engine::records::RecordId;
use ternion_engine::state::{LongTexts, Restored, State, Stored, Unreadable, Update};
use ternion_engine::task::{Cancelled, Control, Task};
use ternion_engine::words::{Message, system_error};

use crate::files::{self, reminders};

pub struct Store {
    /// `None` if there is no home folder.
    folder: Option<Folder>,
    /// The file could be neither read nor set aside, so writing would destroy it.
    is_untouchable: Cell<bool>,
}

#[derive(Clone)]
struct Folder(PathBuf);

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder: folder.map(Folder), is_untouchable: Cell::new(false) }
    }

    /// Where saves in progress are noted.
    pub fn reminders(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.0.join("saving"))
    }

    /// Also clears what a killed run left behind.
    pub fn restore(&self) -> Restored {
        let afresh = |warning| Restored { warning, ..Restored::default() };
        let Some(folder) = &self.folder else { return afresh(Some(message!("state-no-home"))) };
        let file = folder.file();
        self.reminders().inspect(|folder| reminders::follow_up(folder));
        let _ = files::draft_folder(&file).inspect(|folder| files::clear_abandoned_drafts(folder));
        files::clear_abandoned_drafts(&folder.texts());
        let _lock = folder.lock();
        let why = match folder.read() {
            Ok(Some(state)) => return Restored { texts: folder.read_texts(&state), state, warning: None },
            Ok(None) => return afresh(None),
            Err(why) => why.message(),
        };
        afresh(Some(if let Ok(aside) = folder.set_aside() {
            message!("state-set-aside", why, path = &*aside)
        } else {
            self.is_untouchable.set(true);
            message!("state-left-alone", why, path = &*file)
        }))
    }

    pub fn writer(&self, update: Update) -> Option<WriteState> {
        self.folder.clone().filter(|_| !self.is_untouchable.get()).map(|folder| WriteState { folder, update })
    }
}

impl Folder {
    fn file(&self) -> PathBuf {
        self.0.join("state.json")
    }

    fn texts(&self) -> PathBuf {
        self.0.join("texts")
    }

    fn text(&self, id: RecordId) -> PathBuf {
        self.texts().join(id.to_hex() + ".txt")
    }

    /// Other windows wait until it is dropped. Where locks don't work, the state is still kept.
    fn lock(&self) -> Option<File> {
        let lock =
            File::options().create(true).append(true).read(true).open(self.0.join("state.lock")).ok()?;
        lock.lock().ok().map(|()| lock)
    }

    fn read(&self) -> Result<Option<State>, Unreadable> {
        match fs::read(self.file()) {
            Ok(bytes) => State::parse(&bytes).map(Some),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Unreadable::Damaged(error)),
        }
    }

    fn read_texts(&self, state: &State) -> LongTexts {
        let read = |id| Some((id, Arc::new(fs::read_to_string(self.text(id)).ok()?)));
        LongTexts(state.long_texts().into_iter().filter_map(read).collect())
    }

    /// Its long texts stay, as only those that a readable state has let go of are ever removed.
    fn set_aside(&self) -> io::Result<PathBuf> {
        let mut names = (1..10_000).map(|number| self.0.join(format!("state.unread-{number}.json")));
        let aside = names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(self.file(), &aside).map(|()| aside)
    }

    fn keep(&self, update: &Update) -> io::Result<State> {
        fs::create_dir_all(&self.0)?;
        let _lock = self.lock();
        let stored = self.read().or_else(|_| self.set_aside().map(|_| None))?;
        let merged = update.laid_over(stored.as_ref());
        let named = merged.long_texts();
        // The state never names a text that isn't there, wherever this is cut short.
        for (&id, text) in update.texts.0.iter().filter(|(id, _)| named.contains(id)) {
            write_once(&self.text(id), text)?;
        }
        if stored.as_ref() != Some(&merged) {
            files::save_with(&self.file(), |file| merged.write(file))?;
        }
        let before: BTreeSet<_> = stored.iter().flat_map(State::long_texts).collect();
        for &id in before.difference(&named) {
            let _ = fs::remove_file(self.text(id));
        }
        Ok(merged)
    }
}

fn write_once(path: &Path, text: &str) -> io::Result<()> {
    if path.exists() {
        return Ok(());
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    files::save(path, text.as_bytes())
}

pub struct WriteState {
    folder: Folder,
    update: Update,
}

impl Task for WriteState {
    type Output = Result<Stored, Message>;

    fn activity(&self) -> Message {
        message!("activity-keeping")
    }

    fn run(self, _: &Control) -> Result<Self::Output, Cancelled> {
        let failure = match self.folder.keep(&self.update) {
            Ok(state) => return Ok(Ok(Stored { state, shortfall: None })),
            Err(error) => {
                message!("state-not-kept", path = &*self.folder.file(), error = system_error(&error))
            }
        };
        // A long input must not cost a buyer their log.
        Ok(match self.folder.keep(&self.update.without_long_texts()) {
            Ok(state) => Ok(Stored { state, shortfall: Some(failure) }),
            Err(_) => Err(failure),
        })
    }
}
