//! Saving without ever leaving half a file.

mod drafts;

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use ternion_engine::message;

pub use drafts::clear_abandoned_drafts;
#[cfg(feature = "window")]
pub use drafts::reminders;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes a draft beside `path` and renames it, so the old file stays whole unless `write` succeeds.
pub fn save_with<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let path = destination(path)?;
    let permissions = permissions_to_keep(&path)?;
    let mut draft = drafts::create(folder_of(&path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    let mut buffer = BufWriter::new(draft.as_file_mut());
    write(&mut buffer)?;
    buffer.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?;
    draft.persist(&path).map_err(|failed| failed.error)?;
    Ok(())
}

pub fn save(path: &Path, contents: &[u8]) -> io::Result<()> {
    save_with(path, |file| file.write_all(contents))
}

/// The folder in which saving to `path` makes its draft.
pub fn draft_folder(path: &Path) -> io::Result<PathBuf> {
    destination(path).map(|path| folder_of(&path).to_owned())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Where `path` leads, whether or not a file is there yet. A link is followed rather than replaced.
fn destination(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = folder_of(&path).join(target);
    }
    Err(io::Error::other(message!("file-link-loop")))
}

/// Refuses to replace a file that could not be written to, since a rename would ask no one.
fn permissions_to_keep(path: &Path) -> io::Result<Option<fs::Permissions>> {
    let old = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        old => old?,
    };
    if !old.is_file() {
        return Err(io::Error::other(message!("file-not-ordinary")));
    }
    if old.permissions().readonly() {
        return Err(io::Error::other(message!("file-read-only")));
    }
    File::options().write(true).open(path).map(|_| Some(old.permissions()))
}
