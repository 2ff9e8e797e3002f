//! Names of files, as they arrive and as they can be written.

use std::collections::HashSet;

use ternion_engine::legacy_text::legacy_text;

/// File systems allow 255 bytes, and endings are added.
const LONGEST: usize = 200;
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub text: String,
    /// It wasn't in UTF-8, so its letters are a guess.
    pub is_guessed: bool,
}

impl Name {
    pub fn of(bytes: &[u8]) -> Self {
        if let Ok(text) = str::from_utf8(bytes) {
            return Self { text: text.to_owned(), is_guessed: false };
        }
        // A name is too short to tell its encoding by, and this is the one that our users' archivers write.
        let chinese = encoding_rs::GBK.decode_without_bom_handling_and_without_replacement(bytes);
        Self { text: chinese.unwrap_or_else(|| legacy_text(bytes)).into_owned(), is_guessed: true }
    }
}

pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name)
}

/// In lower case, and empty if there is none.
pub fn ending(name: &str) -> String {
    name[stem(name).len()..].trim_start_matches('.').to_ascii_lowercase()
}

/// In lower case. `TurtlesTest2.java` has `turtles`, `test` and `java`.
pub fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for letter in name.chars() {
        if last.is_lowercase() && letter.is_uppercase() || last.is_ascii() != letter.is_ascii() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// One that any system takes for a plain file in the folder where it is put.
pub fn safe_name(name: &str) -> String {
    let is_special = |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter);
    let name = name.replace(is_special, "_");
    let name = &name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST))..];
    let start =
        name.split('.').next().unwrap_or_default().trim_end_matches(|letter: char| letter.is_ascii_digit());
    let is_device = cfg!(windows) && DEVICES.iter().any(|device| start.eq_ignore_ascii_case(device));
    if is_device || name.trim_matches(['.', ' ']).is_empty() { format!("_{name}_") } else { name.to_owned() }
}

/// Gives out names that differ, even to a file system that ignores case.
#[derive(Default)]
pub struct Names(HashSet<String>);

impl Names {
    pub fn distinct(&mut self, name: &str) -> String {
        let (stem, ending) = name.split_at(stem(name).len());
        let mut candidate = name.to_owned();
        let mut number = 1;
        while !self.0.insert(candidate.to_lowercase()) {
            number += 1;
            candidate = format!("{stem} ({number}){ending}");
        }
        candidate
    }
}
