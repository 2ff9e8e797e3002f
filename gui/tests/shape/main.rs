//! What the compiler can't hold the sources to: a catalogue that fits them, and modules with no cycle.

mod catalogue;
mod layers;

use std::fs;
use std::path::{Path, PathBuf};

const GUI: &str = env!("CARGO_MANIFEST_DIR");

/// Every Rust file under `folder`, without its unit tests and comments.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") && !path.ends_with("tests.rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().take_while(|line| *line != "#[cfg(test)]");
            found.push((
                path,
                code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"),
            ));
        }
    }
    found
}

/// The name at the start of `text`.
fn first_word(text: &str) -> &str {
    text.trim_start().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap()
}

/// The items between the commas of a list that `text` is already inside.
fn items(text: &str) -> Vec<&str> {
    let (mut items, mut start, mut depth, mut is_quoted) = (Vec::new(), 0, 0, false);
    for (index, letter) in text.char_indices() {
        is_quoted ^= letter == '"';
        match letter {
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ')' | ']' | '}' | ',' if depth == 0 => {
                items.extend(Some(text[start..index].trim()).filter(|item| !item.is_empty()));
                start = index + 1;
                if letter != ',' {
                    break;
                }
            }
            _ => {}
        }
    }
    items
}
