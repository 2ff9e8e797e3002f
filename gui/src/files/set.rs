//! Saving many files so that either all arrive or none does.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use ternion_engine::message;
use ternion_engine::test_set::NamedText;
use ternion_engine::words::{Message, system_error};

/// They are written in a hidden folder and then moved. Nothing is overwritten.
pub fn save_set(
    folder: &Path,
    files: impl Iterator<Item = Result<NamedText, Message>>,
) -> Result<(), Message> {
    let cannot_write = |path: &Path, error| message!("cli-cannot-write", path, error = system_error(&error));
    let full = std::path::absolute(folder).map_err(|error| cannot_write(folder, error))?;
    // The nearest folder that exists is on the same disk as the new ones will be.
    let home = full.ancestors().find(|path| path.symlink_metadata().is_ok()).unwrap_or(&full);
    let draft = TempDir::with_prefix_in(".ternion-", home)
        .map_err(|error| cannot_write(folder, error.kind().into()))?;
    let drafted = draft.path().join(full.strip_prefix(home).unwrap_or(&full));
    for file in files {
        let (name, text) = file?;
        let outermost = folder.join(name.split('/').next().unwrap_or_default());
        if outermost.symlink_metadata().is_ok() {
            return Err(message!("cli-exists", path = &*outermost));
        }
        let path = drafted.join(&name);
        fs::create_dir_all(path.parent().unwrap_or(&drafted))
            .and_then(|()| super::save(&path, text.as_bytes()))
            .map_err(|error| cannot_write(&folder.join(name), error))?;
    }
    move_all(draft.path(), home).map_err(|error| cannot_write(folder, error))
}

fn move_all(from: &Path, to: &Path) -> std::io::Result<()> {
    let names: Vec<PathBuf> =
        from.read_dir()?.map(|entry| Ok(entry?.file_name().into())).collect::<std::io::Result<_>>()?;
    for (moved, name) in names.iter().enumerate() {
        fs::rename(from.join(name), to.join(name)).inspect_err(|_| {
            for name in &names[..moved] {
                let _ = fs::rename(to.join(name), from.join(name));
            }
        })?;
    }
    Ok(())
}
