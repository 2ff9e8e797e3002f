//! Reading files within bounds, and saving without ever leaving half a file.

mod drafts;
mod listing;
mod set;

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use ternion_engine::message;

pub use drafts::clear_abandoned_drafts;
#[cfg(feature = "window")]
pub use drafts::reminders;
pub use listing::all_below;
pub use set::save_set;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// UTF-8, or whatever a byte-order mark says. `None` if the file is too large.
pub fn read_text(path: &Path, most_megabytes: u64) -> io::Result<Option<String>> {
    // A pipe would keep us waiting.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other(message!("file-not-ordinary")));
    }
    let most = most_megabytes * 1_000_000;
    let mut bytes = Vec::new();
    File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= most).then(|| encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
}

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
