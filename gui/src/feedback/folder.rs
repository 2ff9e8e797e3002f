//! A folder in which only our own, untouched files are ever replaced. A teacher may have written in the others.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use ternion_engine::message;
use ternion_engine::words::{Message, system_error};
use uuid::Uuid;

use crate::files;

/// A line for each file that we have written: its fingerprint, a space and its name.
const LEDGER: &str = ".ternion-feedback";

pub struct FeedbackFolder {
    path: PathBuf,
    fingerprints: BTreeMap<String, String>,
    saved: Saved,
}

#[derive(Default)]
pub struct Saved {
    /// The files that were left alone, and where the new ones went.
    pub spared: Vec<Message>,
    pub failures: Vec<Message>,
}

impl FeedbackFolder {
    /// It is made and written to now, so that a fault is found before a whole class has been graded.
    pub fn open(path: &Path) -> Result<Self, Message> {
        let ledger = fs::read_to_string(path.join(LEDGER)).unwrap_or_default();
        let entries = ledger.lines().filter_map(|line| line.split_once(' '));
        let fingerprints =
            entries.map(|(fingerprint, name)| (name.to_owned(), fingerprint.to_owned())).collect();
        let folder = Self { path: path.to_owned(), fingerprints, saved: Saved::default() };
        fs::create_dir_all(path)
            .and_then(|()| folder.save_ledger())
            .map_err(|error| cannot_write(path, &error))?;
        Ok(folder)
    }

    /// With no `text`, what we left under that name is out of date, and goes.
    pub(super) fn put(&mut self, name: &str, text: Option<&str>) {
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
        let mut free = name.to_owned();
        let mut spared = 0;
        while self.is_someone_elses(&free, text) {
            spared += 1;
            free = if spared == 1 {
                format!("{stem}.new.{ending}")
            } else {
                format!("{stem}.new{spared}.{ending}")
            };
        }
        let path = self.path.join(&free);
        let result = match text {
            Some(text) => files::save(&path, text.as_bytes()),
            None if path.is_file() => fs::remove_file(&path),
            None => Ok(()),
        };
        match (result, text) {
            (Err(error), _) => self.saved.failures.push(cannot_write(&path, &error)),
            (Ok(()), None) => drop(self.fingerprints.remove(&free)),
            (Ok(()), Some(text)) => {
                let kept = &*self.path.join(name);
                self.saved
                    .spared
                    .extend((spared > 0).then(|| message!("feedback-spared", kept, new = &*free)));
                self.fingerprints.insert(free, fingerprint(text.as_bytes()));
            }
        }
    }

    /// A link is never ours, and would lead a write out of the folder.
    fn is_someone_elses(&self, name: &str, new_text: Option<&str>) -> bool {
        let path = self.path.join(name);
        let is_ours = |bytes: Vec<u8>| {
            self.fingerprints.get(name) == Some(&fingerprint(&bytes))
                || new_text.is_some_and(|text| text.as_bytes() == bytes)
        };
        path.is_symlink() || path.is_file() && !fs::read(&path).is_ok_and(is_ours)
    }

    pub(super) fn close(mut self) -> Saved {
        let failure = self.save_ledger().err().map(|error| cannot_write(&self.path.join(LEDGER), &error));
        self.saved.failures.extend(failure);
        self.saved
    }

    fn save_ledger(&self) -> io::Result<()> {
        let path = self.path.join(LEDGER);
        if path.is_symlink() {
            return Err(io::Error::other(message!("file-not-ordinary")));
        }
        let lines = self.fingerprints.iter().flat_map(|(name, fingerprint)| [fingerprint, " ", name, "\n"]);
        files::save(&path, lines.collect::<String>().as_bytes())
    }
}

fn fingerprint(bytes: &[u8]) -> String {
    Uuid::new_v5(&Uuid::NAMESPACE_OID, bytes).simple().to_string()
}

fn cannot_write(path: &Path, error: &io::Error) -> Message {
    message!("cli-cannot-write", path, error = system_error(error))
}
