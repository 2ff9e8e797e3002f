//! Finding a program by its name. On Windows the standard library tries only `.exe`, and never `.cmd` or `.bat`.
//!
//! Windows runs those through `cmd.exe`. The standard library escapes their arguments, and refuses any that it can't.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// A compiler. It is never taken from the current folder, which may hold other people's files.
pub fn installed(name: &str) -> Option<PathBuf> {
    which::which_global(name).ok().filter(|path| path.is_absolute())
}

/// A program that the user named. At Windows's command prompt it may be in the current folder.
pub fn users(name: &OsStr) -> PathBuf {
    let found = || which::which(name).or_else(|_| which::which(Path::new(".").join(name))).ok();
    // Elsewhere the system's own search is the right one.
    cfg!(windows).then(found).flatten().unwrap_or_else(|| name.into())
}
