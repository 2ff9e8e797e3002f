//! The names that Java needs, whatever a submission's file is called.

use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use ternion_engine::check::CheckError;

use crate::files;

/// The compiler insists that the file is named after it.
pub fn public_class(source: &str) -> Option<String> {
    let code = without_comments(source);
    let words = code.split(|letter: char| !letter.is_alphanumeric() && !"_$".contains(letter));
    let words: Vec<_> = words.filter(|word| !["", "final", "abstract"].contains(word)).collect();
    words.windows(3).find(|words| words[..2] == ["public", "class"]).map(|words| words[2].to_owned())
}

fn without_comments(mut source: &str) -> String {
    let mut code = String::new();
    while let Some((before, after)) = source.split_once('/') {
        code.extend([before, " "]);
        let past = |end| after[1..].split_once(end).map_or("", |(_, rest)| rest);
        source = match after.chars().next() {
            Some('/') => past("\n"),
            Some('*') => past("*/"),
            _ => after,
        };
    }
    code + source
}

/// The full name of a compiled class that has a `main`: the one named like the `source` file, if that has.
pub fn main_class(classes: &Path, source: &OsString) -> Result<Option<String>, CheckError> {
    let has_main = |path: &PathBuf| {
        let class = String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned();
        class.contains("\0\u{4}main") && class.contains("([Ljava/lang/String;)V")
    };
    // A source with no class in it leaves no folder.
    let compiled = if classes.exists() { files::all_below(classes)? } else { Vec::new() };
    let main = compiled
        .into_iter()
        .filter(has_main)
        .min_by_key(|path| path.file_stem() != Path::new(source).file_stem());
    Ok(main.and_then(|path| {
        let name = path.strip_prefix(classes).ok()?.with_extension("");
        Some(name.to_string_lossy().replace(MAIN_SEPARATOR, "."))
    }))
}
