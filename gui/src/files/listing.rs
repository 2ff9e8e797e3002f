//! The files in a folder, without the clutter that systems and archivers leave there.

use std::io;
use std::path::{Path, PathBuf};

/// In order of name.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_clutter = |name: &str| {
        name.starts_with('.') || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&name)
    };
    let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !path.file_name().is_some_and(|name| is_clutter(&name.to_string_lossy())));
    paths.sort();
    Ok(paths)
}

/// The files at any depth. Links to folders are not followed.
pub fn all_below(folder: &Path) -> Vec<PathBuf> {
    let inside = |path: PathBuf| match (path.is_dir(), path.is_symlink()) {
        (true, false) => all_below(&path),
        (true, true) => Vec::new(),
        (false, _) => vec![path],
    };
    entries(folder).unwrap_or_default().into_iter().flat_map(inside).collect()
}
