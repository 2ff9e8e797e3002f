//! The folder in which the state is kept.

use std::cell::Cell;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use ternion_engine::message;
use ternion_engine::state::{State, Unreadable};
use ternion_engine::task::{Cancelled, Control, Task};
use ternion_engine::words::{Message, system_error};

use crate::files::{self, reminders};

pub struct Store {
    /// `None` if there is no home folder.
    file: Option<PathBuf>,
    /// The file could be neither read nor set aside, so writing would destroy it.
    is_untouchable: Cell<bool>,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { file: folder.map(|folder| folder.join("state.json")), is_untouchable: Cell::new(false) }
    }

    /// Where saves in progress are noted.
    pub fn reminders(&self) -> Option<PathBuf> {
        Some(self.file.as_ref()?.with_file_name("saving"))
    }

    /// Also clears what a killed run left behind.
    pub fn restore(&self) -> (State, Option<Message>) {
        let Some(file) = &self.file else { return (State::default(), Some(message!("state-no-home"))) };
        self.reminders().inspect(|folder| reminders::follow_up(folder));
        let _ = files::draft_folder(file).inspect(|folder| files::clear_abandoned_drafts(folder));
        let why = match fs::read(file).map_err(Unreadable::Damaged).and_then(|bytes| State::parse(&bytes)) {
            Ok(state) => return (state, None),
            Err(Unreadable::Damaged(error)) if error.kind() == ErrorKind::NotFound => {
                return (State::default(), None);
            }
            Err(why) => why.message(),
        };
        let warning = if let Ok(aside) = set_aside(file) {
            message!("state-set-aside", why, path = &*aside)
        } else {
            self.is_untouchable.set(true);
            message!("state-left-alone", why, path = &**file)
        };
        (State::default(), Some(warning))
    }

    pub fn writer(&self, state: State) -> Option<WriteState> {
        self.file.clone().filter(|_| !self.is_untouchable.get()).map(|file| WriteState { file, state })
    }
}

fn set_aside(file: &Path) -> io::Result<PathBuf> {
    let mut names = (1..10_000).map(|number| file.with_file_name(format!("state.unread-{number}.json")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(file, &aside).map(|()| aside)
}

pub struct WriteState {
    file: PathBuf,
    state: State,
}

impl Task for WriteState {
    type Output = Result<(), Message>;

    fn activity(&self) -> Message {
        message!("activity-keeping")
    }

    fn run(self, _: &Control) -> Result<Self::Output, Cancelled> {
        let folder = self.file.parent().map_or(Ok(()), fs::create_dir_all);
        let written = folder.and_then(|()| files::save_with(&self.file, |file| self.state.write(file)));
        Ok(written
            .map_err(|error| message!("state-not-kept", path = &*self.file, error = system_error(&error))))
    }
}
