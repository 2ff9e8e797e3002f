//! The files in a folder, without the clutter that systems and archivers leave there.

use std::io;
use std::path::{Path, PathBuf};

use ternion_engine::check::CheckError;
use walkdir::{DirEntry, WalkDir};

const CLUTTER: [&str; 4] = ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"];

/// The files at any depth, in order of name. Links to folders are not followed.
pub fn all_below(folder: &Path) -> Result<Vec<PathBuf>, CheckError> {
    // A walk takes a file for a folder with nothing in it.
    folder.read_dir().map_err(|error| CheckError::of_file(folder, &error))?;
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !name.starts_with('.') && !CLUTTER.contains(&&*name)
    };
    let unreadable = |error: walkdir::Error| {
        let path = error.path().unwrap_or(folder).to_owned();
        CheckError::of_file(path, &error.into_io_error().unwrap_or_else(|| io::ErrorKind::Other.into()))
    };
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let paths = walk.filter_entry(is_wanted).map(|entry| entry.map(DirEntry::into_path).map_err(unreadable));
    paths.filter(|path| !path.as_ref().is_ok_and(|path| path.is_dir())).collect()
}
