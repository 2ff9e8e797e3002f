//! Help in Chinese. The English is in the comments on the commands and flags, so no command starts by reading a catalogue.

use std::ffi::OsString;

use clap::builder::{PossibleValue, Resettable, StyledStr};
use clap::{Arg, Command};

const PHRASE_BOOK: &str = include_str!("help.zh.txt");

/// The help that `words` ask for. `command` must have been built, so that clap's own flags are in it.
pub fn page_in_chinese(command: Command, words: &[OsString]) -> String {
    let help = in_chinese(command).try_get_matches_from(words).err();
    // clap puts its own colon after each heading.
    help.map(|help| help.to_string().replace(":\n", "：\n")).unwrap_or_default()
}

fn in_chinese(command: Command) -> Command {
    let template =
        format!("{{about-with-newline}}\n{}{{usage}}\n\n{{all-args}}{{after-help}}", chinese("Usage:"));
    let about = Resettable::from(command.get_about().map(translated));
    let after_help = Resettable::from(command.get_after_help().map(translated));
    command
        .help_template(template)
        .subcommand_help_heading(chinese("Commands"))
        .about(about)
        .after_help(after_help)
        .mut_args(flag_in_chinese)
        .mut_subcommands(in_chinese)
}

fn flag_in_chinese(flag: Arg) -> Arg {
    if flag.is_hide_set() {
        return flag;
    }
    let usual_heading = if flag.is_positional() { "Arguments" } else { "Options" };
    let heading = chinese(flag.get_help_heading().unwrap_or(usual_heading));
    let order = flag.get_index().unwrap_or(flag.get_display_order());
    let help = flag.get_help().map(translated).unwrap_or_default();
    let flag = flag.help_heading(heading).display_order(order);
    if !flag.get_action().takes_values() {
        return flag.help(help);
    }
    let defaults = note("default:", flag.get_default_values().iter().map(|value| value.display()));
    let choices = note("possible values:", flag.get_possible_values().iter().map(PossibleValue::get_name));
    let help = format!("{help}{defaults}{choices}").trim_start().to_owned();
    flag.help(help).hide_default_value(true).hide_possible_values(true)
}

fn note(label: &str, values: impl Iterator<Item = impl ToString>) -> String {
    let values: Vec<_> = values.map(|value| value.to_string()).collect();
    if values.is_empty() { String::new() } else { format!(" [{}{}]", chinese(label), values.join(", ")) }
}

fn translated(text: &StyledStr) -> StyledStr {
    text.to_string().lines().map(chinese).collect::<Vec<_>>().join("\n").into()
}

fn phrases() -> Vec<[&'static str; 2]> {
    let lines: Vec<_> =
        PHRASE_BOOK.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    lines.as_chunks().0.to_vec()
}

fn chinese(english: &str) -> &'static str {
    let found = phrases().into_iter().find(|&[known, _]| known == english);
    found.unwrap_or_else(|| panic!("a test has every line of help translated: {english}"))[1]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::built_command;

    fn pages(command: &mut Command) -> String {
        command.render_help().to_string() + &command.get_subcommands_mut().map(pages).collect::<String>()
    }

    #[test]
    fn every_line_of_help_has_a_phrase_and_every_phrase_is_used() {
        let translated = pages(&mut in_chinese(built_command()));
        for [english, chinese] in phrases() {
            assert!(!chinese.is_ascii() && translated.contains(chinese), "unused: {english}");
        }
    }
}
