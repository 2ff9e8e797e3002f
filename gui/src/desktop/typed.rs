//! Paths and command lines as people type them.

use std::ffi::OsString;
use std::path::PathBuf;

/// File managers copy paths in quotes, and people type `~`.
pub fn path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches('"');
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}

/// The words of a command line, or `None` if a quote is left open. The path of something that exists needs no quotes.
pub fn words(line: &str) -> Option<Vec<OsString>> {
    if path(line).exists() {
        return Some(vec![path(line).into()]);
    }
    let line = if cfg!(windows) { line.replace('\\', "\\\\") } else { line.to_owned() };
    let expand = |word: String| if word.starts_with("~/") { path(&word).into() } else { word.into() };
    Some(shlex::split(&line)?.into_iter().map(expand).collect())
}
