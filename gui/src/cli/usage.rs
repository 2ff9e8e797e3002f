//! Help and usage errors. clap writes them in English, and a phrase book puts them into another language.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::process::ExitCode;

use ternion_engine::words::{Language, language};

const CHINESE: &str = include_str!("usage.zh.txt");

/// Prints what clap has to say, and gives the exit status that goes with it.
pub fn print(error: &clap::Error) -> ExitCode {
    // The reader may have gone.
    let _ = match language() {
        Language::English => error.print(),
        Language::Chinese => {
            let text = translate(&error.to_string(), &phrases(CHINESE));
            if error.use_stderr() { write!(io::stderr(), "{text}") } else { write!(io::stdout(), "{text}") }
        }
    };
    ExitCode::from(error.exit_code() as u8)
}

/// Each English phrase and its translation. The longest come first, as they may hold shorter ones.
fn phrases(book: &str) -> Vec<[&str; 2]> {
    let lines: Vec<_> = book.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let mut phrases = lines.as_chunks().0.to_vec();
    phrases.sort_by_key(|[english, _]| Reverse(english.len()));
    phrases
}

fn translate(text: &str, phrases: &[[&str; 2]]) -> String {
    let line = |line: &str| {
        phrases.iter().fold(line.to_owned(), |line, &phrase| reword(&line, phrase).unwrap_or(line))
    };
    text.split_inclusive('\n').map(line).collect()
}

/// `None` if the line doesn't have the phrase. Whatever stands at a `{}` is kept.
fn reword(mut line: &str, [english, translation]: [&str; 2]) -> Option<String> {
    let mut reworded = String::new();
    for (theirs, ours) in english.split("{}").zip(translation.split("{}")) {
        let (kept, rest) = line.split_once(theirs)?;
        reworded.extend([kept, ours]);
        line = rest;
    }
    Some(reworded + line)
}

#[cfg(test)]
mod tests {
    use clap::{Command, CommandFactory};

    use super::*;
    use crate::cli::Arguments;

    const MISUSES: [&str; 19] = [
        "chess",
        "maximus input solve",
        "solve",
        "solve turtle",
        "solve turtles --explian",
        "solve turtles --zzz",
        "solve turtles --explain --explain",
        "solve turtles --explain=1",
        "solve turtles --pair",
        "solve turtles --pair=",
        "solve turtles --pair x",
        "solve turtles --pair 65536",
        "generate turtles --seed 99999999999999999999",
        "generate turtles --out a --zip b",
        "generate turtles --out a --zip b --package c",
        "audit turtle",
        "odds t",
        "odds --bought 9 turtles",
        "check turtles --cases=-1",
    ];

    fn commands(command: &Command) -> Vec<Command> {
        command.get_subcommands().flat_map(commands).chain([command.clone()]).collect()
    }

    fn all_commands() -> Vec<Command> {
        let mut root = Arguments::command();
        root.build();
        commands(&root)
    }

    fn usage_errors() -> [String; MISUSES.len()] {
        MISUSES.map(|words| {
            let words = ["ternion"].into_iter().chain(words.split(' '));
            Arguments::command().try_get_matches_from(words).unwrap_err().to_string()
        })
    }

    #[test]
    fn every_command_and_flag_has_chinese_help() {
        let phrases = phrases(CHINESE);
        for command in all_commands() {
            let about = [command.get_about(), command.get_long_about(), command.get_after_help()];
            let flags = command.get_arguments().flat_map(|flag| [flag.get_help(), flag.get_long_help()]);
            let texts = about.into_iter().chain(flags).flatten().map(ToString::to_string);
            let headings =
                command.get_arguments().filter_map(|flag| Some(format!("{}:", flag.get_help_heading()?)));
            for text in texts.chain(headings) {
                for line in text.lines() {
                    assert!(phrases.iter().any(|[english, _]| *english == line), "no Chinese for: {line}");
                }
            }
        }
    }

    #[test]
    fn every_phrase_is_used_and_keeps_its_gaps() {
        let pages = all_commands().into_iter().map(|mut command| command.render_help().to_string());
        let everything: String = pages.chain(usage_errors()).collect();
        for phrase @ [english, chinese] in phrases(CHINESE) {
            assert!(everything.lines().any(|line| reword(line, phrase).is_some()), "unused: {english}");
            assert!(!chinese.is_ascii(), "not Chinese: {chinese}");
            assert_eq!(english.matches("{}").count(), chinese.matches("{}").count(), "{english}");
        }
    }

    /// It also shows when a new clap words one differently.
    #[test]
    fn usage_errors_have_no_english_left() {
        for error in usage_errors().map(|error| translate(&error, &phrases(CHINESE))) {
            let mut words = error.split(|letter: char| !letter.is_ascii_alphabetic());
            let english =
                ["a", "argument", "for", "in", "is", "the", "tip", "to", "value", "values", "Usage"];
            assert!(error.starts_with("error: ") && !words.any(|word| english.contains(&word)), "{error}");
        }
    }
}
