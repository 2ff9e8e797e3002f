//! Finding a program by its name. On Windows the standard library tries only `.exe`, and never `.cmd` or `.bat`.
//!
//! Windows runs those through `cmd.exe`. The standard library escapes their arguments, and refuses any that it can't.

use std::ffi::OsStr;
use std::path::PathBuf;

/// A compiler. It is never taken from the current folder, which may hold other people's files.
#[cfg(windows)]
pub fn installed(name: &OsStr) -> PathBuf {
    which::which(name).unwrap_or_else(|_| name.into())
}

/// A program that the user named. As at the command prompt, it may be in the current folder.
#[cfg(windows)]
pub fn users(name: &OsStr) -> PathBuf {
    let here = || which::which(std::path::Path::new(".").join(name));
    which::which(name).or_else(|_| here()).unwrap_or_else(|_| name.into())
}

/// Elsewhere the system's own search is the right one.
#[cfg(not(windows))]
pub fn installed(name: &OsStr) -> PathBuf {
    name.into()
}

#[cfg(not(windows))]
pub use installed as users;
