//! `--lang`. It is read before clap reads the rest, so that help and usage errors follow it.

use std::ffi::OsString;

use clap::builder::PossibleValuesParser;
use ternion_engine::words::Language;

pub const HELP: &str =
    "With any command, --lang zh or --lang en chooses the language [default: the system's]";

/// All that is left for clap is to refuse a bad value.
pub fn argument() -> clap::Arg {
    let tags = PossibleValuesParser::new(Language::ALL.map(Language::tag));
    clap::Arg::new("lang").long("lang").value_name("LANG").value_parser(tags).global(true).hide(true)
}

/// Takes each `--lang` that names a language out of `words`. The last one counts.
pub fn take(words: &mut Vec<OsString>) -> Option<Language> {
    let (mut chosen, mut place) = (None, 1);
    // Words after `--` belong to the user's program.
    while let Some(word) = words.get(place).filter(|&word| word != "--") {
        let (tag, length) = if word == "--lang" {
            (words.get(place + 1).and_then(|tag| tag.to_str()), 2)
        } else {
            (word.to_str().and_then(|word| word.strip_prefix("--lang=")), 1)
        };
        if let Some(language) = Language::ALL.into_iter().find(|language| Some(language.tag()) == tag) {
            chosen = Some(language);
            words.drain(place..place + length);
        } else {
            place += 1;
        }
    }
    chosen
}
