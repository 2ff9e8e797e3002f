//! Every message that the code names is in the catalogue with the same blanks, and every entry is used.
//! Every language has the same entries.

use std::collections::{BTreeMap, BTreeSet};

use ternion_engine::words::{Argument, Language, Message};

use crate::NONE;
use crate::sources::Crate;

/// Each entry's text as it is written, by its id.
type Entries = BTreeMap<&'static str, String>;

fn entries(language: Language) -> Entries {
    parse(match language {
        Language::English => include_str!("../../engine/src/words/en.ftl"),
        Language::Chinese => include_str!("../../engine/src/words/zh.ftl"),
    })
}

fn parse(catalogue: &'static str) -> Entries {
    let mut entries = Entries::new();
    let mut id = "";
    for mut line in catalogue.lines().filter(|line| !line.starts_with(['#', '-']) && !line.is_empty()) {
        if line.starts_with(char::is_alphabetic) {
            (id, line) = line.split_once(" =").unwrap();
        }
        entries.entry(id).or_default().extend([line, "\n"]);
    }
    entries
}

fn first_word(text: &str) -> &str {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap()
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

/// The ids that the code and the catalogue differ on.
fn disagreements(crates: &[Crate], entries: &Entries) -> Vec<String> {
    let mut faults = Vec::new();
    let mut unused: BTreeSet<_> = entries.keys().copied().collect();
    let calls = crates.iter().flat_map(|sources| sources.0.values()).flat_map(|module| &module.calls);
    for (_, arguments) in calls.filter(|(name, _)| name == "message" || name == "say") {
        let Some(id) = arguments[0].strip_prefix('"').and_then(|id| id.strip_suffix('"')) else { continue };
        unused.remove(id);
        if entries.get(id).map(|entry| blanks(entry))
            != Some(arguments[1..].iter().map(String::as_str).collect())
        {
            faults.push(id.to_owned());
        }
    }
    faults.into_iter().chain(unused.into_iter().map(str::to_owned)).collect()
}

#[test]
fn the_code_and_the_catalogue_agree() {
    let crates = ["src", "engine/src", "ui/src", "web/src"].map(Crate::read);
    assert_eq!(disagreements(&crates, &entries(Language::English)), NONE);

    let code = r#"#[cfg(test)] mod tests {} fn f() { say!("right", n); say!("unknown"); say!("blank", m = message!("inner", n)); }"#;
    let planted = parse("right = { $n }\nblank = { $n }\ninner = text\nunused = text");
    assert_eq!(disagreements(&[Crate::planted(code)], &planted), ["unknown", "blank", "inner", "unused"]);
}

/// The ids that only one has, or whose blanks or variants differ.
fn mistranslations(english: &Entries, translated: &Entries) -> Vec<String> {
    let is_faithful = |id: &str| {
        english.get(id).zip(translated.get(id)).is_some_and(|(english, entry)| {
            printed(entry) == printed(english)
                && variants(entry) == variants(english)
                && blanks(entry).is_subset(&blanks(english))
        })
    };
    let ids: BTreeSet<_> = english.keys().chain(translated.keys()).copied().collect();
    ids.into_iter().filter(|id| !is_faithful(id)).map(str::to_owned).collect()
}

#[test]
fn every_language_has_the_same_entries_with_the_same_blanks() {
    for language in Language::ALL {
        assert_eq!(mistranslations(&entries(Language::English), &entries(language)), NONE, "{language:?}");
    }
    let english = parse("a = { $n }\nb = text\nc = { $n ->\n [red] x\n }\nd = { $n }");
    let planted = parse("a = 字\nc = { $n ->\n [blue] x\n }\nd = { $n }\ne = 字");
    assert_eq!(mistranslations(&english, &planted), ["a", "b", "c", "e"]);
}

#[test]
fn every_entry_can_be_written_in_every_language() {
    let is_written = |text: String| !text.is_empty() && !text.contains(['{', '}', '$']);
    for (id, entry) in entries(Language::English) {
        for (language, number) in
            Language::ALL.into_iter().flat_map(|one| [0, 1, 2, 100].map(|number| (one, number)))
        {
            assert!(is_written(filled(id, &entry, number, language)), "{id} in {language:?}");
        }
    }
    let with_a_blank_unfilled = std::panic::catch_unwind(|| filled("verbatim", "", 0, Language::English));
    assert!(!with_a_blank_unfilled.is_ok_and(is_written));
}

/// What is wrong with the Chinese `text` of an `entry`.
fn flaw_in_chinese(entry: &str, text: &str) -> Option<&'static str> {
    let is_chinese = |letter| ('一'..='鿿').contains(&letter);
    // Symbols such as MB, C1 and N are the same in Chinese.
    let has_a_word =
        text.split(|letter: char| !letter.is_ascii_alphabetic()).any(|word| word.len() > 1 && word != "MB");
    let mut neighbours = text.chars().zip(text.chars().skip(1));
    if has_a_word && !text.contains(is_chinese) {
        Some("it is left in English")
    } else if neighbours.any(|(one, next)| is_chinese(one) && ",.:;?!(".contains(next)) {
        Some("it needs full-width punctuation")
    } else {
        entry.contains("[one]").then_some("Chinese has no plural, so only [1] can match")
    }
}

#[test]
fn no_chinese_entry_is_left_in_english() {
    for (id, entry) in entries(Language::Chinese) {
        assert_eq!(flaw_in_chinese(&entry, &filled(id, &entry, 2, Language::Chinese)), None, "{id}");
    }
    for planted in ["no", "乌龟, 盲盒", "[one] 乌龟"] {
        assert!(flaw_in_chinese(planted, planted).is_some(), "{planted}");
    }
}

/// Every font for Simplified Chinese has all of GB 2312, which is where GBK has two bytes from A1 on.
fn rare_characters(chinese: &str) -> String {
    let english: String = entries(Language::English).into_values().collect();
    let is_common = |letter: char| {
        let bytes = encoding_rs::GBK.encode(&letter.to_string()).0.into_owned();
        bytes.len() == 2 && bytes.iter().all(|&byte| byte >= 0xA1)
    };
    chinese
        .chars()
        .filter(|&letter| !letter.is_ascii() && !english.contains(letter) && !is_common(letter))
        .collect()
}

#[test]
fn chinese_uses_only_characters_that_every_font_has() {
    assert_eq!(rare_characters(&entries(Language::Chinese).into_values().collect::<String>()), "");
    assert_eq!(rare_characters("乌龟烏"), "烏");
}
