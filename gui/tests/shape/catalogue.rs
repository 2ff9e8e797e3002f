//! Every message that the code names is in the catalogue with the same blanks, and every entry is used.
//! Every language has the same entries.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use ternion_engine::words::{Argument, Language, Message};

use crate::{GUI, first_word, items, sources};

/// Each entry's text as it is written.
fn entries(language: Language) -> BTreeMap<&'static str, String> {
    let catalogue = match language {
        Language::English => include_str!("../../engine/src/words/en.ftl"),
        Language::Chinese => include_str!("../../engine/src/words/zh.ftl"),
    };
    let (mut entries, mut id) = (BTreeMap::<_, String>::new(), "");
    for mut line in catalogue.lines().filter(|line| !line.starts_with(['#', '-']) && !line.is_empty()) {
        if line.starts_with(char::is_alphabetic) {
            (id, line) = line.split_once(" =").unwrap();
        }
        entries.entry(id).or_default().extend([line, "\n"]);
    }
    entries
}

fn blanks(entry: &str) -> BTreeSet<&str> {
    entry.split('$').skip(1).map(first_word).collect()
}

/// Each blank that is printed, and whether it is in `PLAIN`. The others only choose a variant.
fn printed(entry: &str) -> BTreeSet<(&str, bool)> {
    let uses = entry.split('$').skip(1).map(|rest| (first_word(rest), &rest[first_word(rest).len()..]));
    uses.filter(|(_, after)| !after.starts_with(" ->"))
        .map(|(name, after)| (name, after.starts_with(')')))
        .collect()
}

/// The keys of its variants, but for those of a plural.
fn variants(entry: &str) -> BTreeSet<&str> {
    let keys = entry
        .lines()
        .filter_map(|line| line.trim_start_matches([' ', '*']).strip_prefix('[')?.split_once(']'));
    keys.map(|(key, _)| key).filter(|key| !["1", "one", "other"].contains(key)).collect()
}

/// With a number in every blank. In a debug build, any error of Fluent's panics.
fn filled(id: &'static str, entry: &str, number: u64, language: Language) -> String {
    let values = blanks(entry).into_iter().map(|name| (&*name.to_owned().leak(), Argument::Number(number)));
    Message::new(id, values.collect()).text_in(language)
}

#[test]
fn the_code_and_the_catalogue_agree() {
    let (entries, mut used) = (entries(Language::English), BTreeSet::new());
    for (path, code) in
        ["src", "engine/src", "ui/src", "web/src"].iter().flat_map(|part| sources(&Path::new(GUI).join(part)))
    {
        let calls = ["message!(", "say!("].into_iter().flat_map(|start| code.match_indices(start));
        for call in calls.map(|(at, start)| items(&code[at + start.len()..])) {
            let Some(id) = call[0].strip_prefix('"').and_then(|id| id.strip_suffix('"')) else { continue };
            let given: BTreeSet<_> = call[1..].iter().map(|argument| first_word(argument)).collect();
            assert_eq!(entries.get(id).map(|entry| blanks(entry)), Some(given), "{id} in {}", path.display());
            used.insert(id.to_owned());
        }
    }
    assert_eq!(entries.keys().filter(|id| !used.contains(**id)).collect::<Vec<_>>(), [""; 0].each_ref());
}

#[test]
fn every_language_has_the_same_entries_with_the_same_blanks() {
    let english = entries(Language::English);
    for language in Language::ALL {
        let translated = entries(language);
        let ids = [&english, &translated].map(|entries| entries.keys().collect::<BTreeSet<_>>());
        assert!(ids[0] == ids[1], "missing or unused in {language:?}: {:?}", &ids[0] ^ &ids[1]);
        for (id, entry) in &translated {
            assert_eq!(printed(entry), printed(&english[id]), "{id} in {language:?}");
            assert_eq!(variants(entry), variants(&english[id]), "{id} in {language:?}");
            assert!(blanks(entry).is_subset(&blanks(&english[id])), "{id} in {language:?}");
        }
    }
}

#[test]
fn every_entry_can_be_written_in_every_language() {
    for (id, entry) in entries(Language::English) {
        for (language, number) in
            Language::ALL.into_iter().flat_map(|one| [0, 1, 2, 100].map(|number| (one, number)))
        {
            let text = filled(id, &entry, number, language);
            assert!(!text.is_empty() && !text.contains(['{', '}', '$']), "{id} in {language:?}: {text}");
        }
    }
}

#[test]
fn no_chinese_entry_is_left_in_english() {
    let is_chinese = |letter| ('一'..='鿿').contains(&letter);
    for (id, entry) in entries(Language::Chinese) {
        let text = filled(id, &entry, 2, Language::Chinese);
        // Symbols such as MB, C1 and N are the same in Chinese.
        let has_a_word = text
            .split(|letter: char| !letter.is_ascii_alphabetic())
            .any(|word| word.len() > 2 || word.len() == 2 && word != "MB");
        assert!(text.contains(is_chinese) || !has_a_word, "{id}: {text}");
        let mut neighbours = text.chars().zip(text.chars().skip(1));
        assert!(
            !neighbours.any(|(one, next)| is_chinese(one) && ",.:;?!(".contains(next)),
            "{id} needs full-width punctuation"
        );
        assert!(!entry.contains("[one]"), "{id}: Chinese has no plural, so only [1] can match");
    }
}

/// Every font for Simplified Chinese has all of GB 2312, which is where GBK has two bytes from A1 on.
#[test]
fn chinese_uses_only_characters_that_every_font_has() {
    let is_common = |letter: char| {
        let bytes = encoding_rs::GBK.encode(&letter.to_string()).0.into_owned();
        bytes.len() == 2 && bytes.iter().all(|&byte| byte >= 0xA1)
    };
    let [english, chinese] = [Language::English, Language::Chinese]
        .map(|language| entries(language).into_values().collect::<String>());
    let rare = chinese
        .chars()
        .filter(|&letter| !letter.is_ascii() && !english.contains(letter) && !is_common(letter));
    assert_eq!(rare.collect::<String>(), "");
}
