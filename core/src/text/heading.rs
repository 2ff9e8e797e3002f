//! Tells a heading's label, as in `Sample Input 1`, from data on the same line, as in `Input: 3`.
//!
//! A heading may have one number. It must follow `#`, follow a word such as `Case`, or be part of a
//! file's name. Anything else may be data: a wrong refusal is mended in a moment, and a wrong answer isn't.

use super::character::{Class, narrow};

/// A longer number is more likely data than a label.
const LABEL_DIGITS: u8 = 3;

const LABEL_WORDS: [u32; 5] =
    [packed(b"sample"), packed(b"example"), packed(b"case"), packed(b"test"), packed(b"testcase")];
/// It may come between such a word and the label, but announces none by itself.
const INPUT: u32 = packed(b"input");

/// What has become of the line's number.
#[derive(Clone, Copy, Debug)]
enum Stage {
    NoNumber,
    /// Inside a label, with the digits so far.
    Label(u8),
    /// Inside a number that nothing announced, so only a file's extension can excuse it.
    Bare,
    /// In the rest of what may be a file's name.
    Stem,
    Dot,
    /// After a label or an extension.
    Excused,
    MayBeData,
}

#[derive(Debug)]
pub(super) struct Heading {
    stage: Stage,
    /// The ASCII word in progress, [`packed`].
    letters: u32,
    after_label_word: bool,
    after_hash: bool,
}

impl Heading {
    pub(super) const fn new() -> Self {
        Self { stage: Stage::NoNumber, letters: 0, after_label_word: false, after_hash: false }
    }

    pub(super) fn push(&mut self, character: char, class: Class) {
        self.stage = match (self.stage, narrow(character)) {
            (Stage::NoNumber, character) => self.before_number(character, class),
            (Stage::Label(digits @ ..LABEL_DIGITS), '0'..='9') => Stage::Label(digits + 1),
            (Stage::Label(_) | Stage::Bare, '0'..='9') => Stage::Bare,
            (_, '0'..='9') => Stage::MayBeData,
            (Stage::Bare | Stage::Stem, 'a'..='z' | 'A'..='Z' | '_' | '-') => Stage::Stem,
            (Stage::Bare | Stage::Stem, '.') => Stage::Dot,
            (Stage::Label(_) | Stage::Excused, _) | (Stage::Dot, 'a'..='z' | 'A'..='Z') => Stage::Excused,
            _ => Stage::MayBeData,
        };
    }

    /// Whether skipping the line so far might drop data.
    pub(super) const fn may_hold_data(&self) -> bool {
        !matches!(self.stage, Stage::NoNumber | Stage::Label(_) | Stage::Excused)
    }

    fn before_number(&mut self, character: char, class: Class) -> Stage {
        let after_hash = core::mem::replace(&mut self.after_hash, character == '#');
        if character.is_ascii_alphabetic() {
            self.letters = with_letter(self.letters, character as u8);
            return Stage::NoNumber;
        }
        let word = core::mem::take(&mut self.letters);
        if word != 0 && word != INPUT {
            self.after_label_word = LABEL_WORDS.contains(&word);
        }
        match character {
            '0'..='9' if after_hash || self.after_label_word => return Stage::Label(1),
            '0'..='9' => return Stage::Bare,
            // These end the Chinese and Japanese for "sample" and "test", and the next three spell "input".
            '例' | '试' => self.after_label_word = true,
            '输' | '輸' | '入' | '#' | '_' => {}
            _ => self.after_label_word &= character != ';' && class == Class::Space,
        }
        Stage::NoNumber
    }
}

/// A word's last six letters, in five bits each and whatever their case.
const fn packed(word: &[u8]) -> u32 {
    match word {
        [start @ .., last] => with_letter(packed(start), *last),
        [] => 0,
    }
}

const fn with_letter(word: u32, letter: u8) -> u32 {
    (word << 5 | (letter & 31) as u32) & ((1 << 30) - 1)
}
