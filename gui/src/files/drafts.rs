//! Temporary files that a later run can tell to be abandoned: each is locked while its writer lives.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const PREFIX: &str = ".ternion-";
const RANDOM_LETTERS: usize = 6;

pub(super) fn create(folder: &Path) -> io::Result<NamedTempFile> {
    // Not `tempfile_in`, whose files only their owner may read.
    let draft = tempfile::Builder::new()
        .prefix(PREFIX)
        .rand_bytes(RANDOM_LETTERS)
        .make_in(folder, |path| File::create_new(path))?;
    // Where locks don't work, neither does clearing.
    let _ = draft.as_file().try_lock();
    Ok(draft)
}

/// Removes the drafts that a killed process left in `folder`.
pub fn clear_abandoned_drafts(folder: &Path) {
    for draft in abandoned(folder) {
        let _ = fs::remove_file(draft);
    }
}

fn abandoned(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_draft = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let letters = name.to_str().and_then(|name| name.strip_prefix(PREFIX)).unwrap_or_default();
        letters.len() == RANDOM_LETTERS
            && letters.bytes().all(|letter| letter.is_ascii_alphanumeric())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
    };
    let drafts =
        fs::read_dir(folder).into_iter().flatten().flatten().filter(is_draft).map(|entry| entry.path());
    drafts.filter(|path| File::open(path).is_ok_and(|file| file.try_lock().is_ok()))
}

/// Reminders of where drafts are being written, so that the next start knows which folders to clear.
#[cfg(feature = "window")]
pub mod reminders {
    use std::io::Write;

    use super::{NamedTempFile, Path, abandoned, clear_abandoned_drafts, create, fs, io};

    /// The reminder lasts until it is dropped.
    pub fn leave(reminders: &Path, draft_folder: &Path) -> io::Result<NamedTempFile> {
        fs::create_dir_all(reminders)?;
        let mut reminder = create(reminders)?;
        reminder.write_all(draft_folder.to_string_lossy().as_bytes())?;
        Ok(reminder)
    }

    pub fn follow_up(reminders: &Path) {
        for draft_folder in abandoned(reminders).filter_map(|reminder| fs::read_to_string(reminder).ok()) {
            clear_abandoned_drafts(Path::new(&draft_folder));
        }
        clear_abandoned_drafts(reminders);
    }
}
