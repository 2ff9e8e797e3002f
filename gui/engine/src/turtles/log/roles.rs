//! What a column is for, by the words of its heading alone.

use super::vocabulary::{self, each, headings};
use crate::words::typed_whole_number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Colour,
    /// The name of the colour whose number is beside it.
    Name,
    Count,
    Lucky,
    Order,
    /// Its heading is a colour, and its cells count that colour.
    Tally,
    /// A row's boxes.
    Total,
    /// It is known to say nothing of the boxes.
    Other,
    Unknown,
}

/// Whether a heading has one of these words. Chinese has no spaces to go by.
pub fn has_word(heading: &str, words: &'static str) -> bool {
    let heading = heading.to_lowercase();
    let has = |word: &str| match word {
        _ if !word.is_ascii() || word.len() > 5 || word == "lucky" => heading.contains(word),
        _ => heading.split(|letter: char| !letter.is_ascii_alphabetic()).any(|own| own == word),
    };
    each(words).any(has)
}

pub fn role_of(heading: &str) -> Role {
    let roles = [
        (headings::OTHER, Role::Other),
        (headings::COUNT, Role::Count),
        (vocabulary::LUCKY, Role::Lucky),
        (headings::COLOUR, Role::Colour),
        (vocabulary::TOTALS, Role::Total),
        (headings::NAME, Role::Name),
        (headings::ORDER, Role::Order),
    ];
    let found =
        roles.into_iter().find(|&(words, _)| has_word(heading, words)).map_or(Role::Unknown, |found| found.1);
    match found {
        // `colour no.` numbers a colour, and `lucky count` counts no row's boxes.
        Role::Other if has_word(heading, headings::NUMBERING) && has_word(heading, headings::COLOUR) => {
            if has_word(heading, vocabulary::LUCKY) {
                Role::Lucky
            } else {
                Role::Colour
            }
        }
        Role::Other if has_word(heading, headings::NUMBERING) && has_word(heading, headings::ORDER) => {
            Role::Order
        }
        Role::Count if has_word(heading, vocabulary::LUCKY) => Role::Other,
        _ => found,
    }
}

/// A whole number of boxes, which a spreadsheet may have written as `3.0`.
pub fn count_in(cell: &str) -> Option<u64> {
    let whole = cell.split_once('.').filter(|(_, decimals)| decimals.bytes().all(|byte| byte == b'0'));
    typed_whole_number(whole.map_or(cell, |parts| parts.0).trim_start_matches('\''))?.parse().ok()
}

/// The colour alone, of a heading such as `red (boxes)` or `红色数量`.
pub fn without_unit(heading: &str) -> &str {
    let name = heading.split(['(', '（']).next().unwrap_or_default();
    name.trim_end_matches("数量").trim_end_matches(" count")
}
