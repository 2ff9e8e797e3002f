//! A line or a cell, as the words and numbers in it.

use super::lexicon::{Lexicon, Meaning, Name};
use super::numerals::{self, Number};

const PUNCTUATION: &str = ",，、;；.。．!！/|\"“”'‘’()（）[]【】+＋-—–•·~～_>→";
/// What editors and emoji leave in a text unseen.
const UNSEEN: &str = "\u{FEFF}\u{200B}\u{200E}\u{2060}\u{FE0F}\u{1A}";
/// It makes a digit into an emoji.
const KEYCAP: char = '\u{20E3}';
/// A run of letters counts as names if so many of them are, or all.
const TELLING_PIECES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word(Meaning),
    Unknown,
    Number(Number),
    Percentage,
    Colon,
    /// It numbers an order or a box, or is a price.
    Ordinal,
    Moment,
}

/// What comes before a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Space,
    Punctuation,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub gap: Gap,
}

impl Token<'_> {
    pub const fn name(&self) -> Option<Name> {
        if let Kind::Word(Meaning::Name(name)) = self.kind { Some(name) } else { None }
    }

    pub const fn number(&self) -> Option<Number> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    pub fn means(&self, meaning: Meaning) -> bool {
        self.kind == Kind::Word(meaning)
    }

    pub fn is_emoji(&self) -> bool {
        self.is_colour() && !self.text.as_bytes()[0].is_ascii() && !self.text.starts_with(char::is_alphabetic)
    }

    /// Whether it is a colour's name, or two.
    pub const fn is_colour(&self) -> bool {
        matches!(self.kind, Kind::Word(Meaning::Name(_) | Meaning::Ambiguous))
    }
}

#[derive(Clone)]
pub struct Tokens<'a> {
    lexicon: &'a Lexicon,
    /// What has yet to be read.
    pub rest: &'a str,
    is_at_start: bool,
    is_within_a_run: bool,
    /// The last token, if it was a colour's emoji.
    emoji: Option<Kind>,
}

impl Lexicon {
    /// The cell's one token, if it has just one.
    pub fn only_token<'a>(&'a self, cell: &'a str) -> Option<Token<'a>> {
        let mut tokens = self.tokens(cell);
        tokens.next().filter(|_| tokens.next().is_none())
    }

    pub fn starts_with_colour(&self, cell: &str) -> bool {
        self.tokens(cell).find(|token| token.number().is_none()).is_some_and(|token| token.is_colour())
    }

    pub fn tokens<'a>(&'a self, text: &'a str) -> Tokens<'a> {
        Tokens { lexicon: self, rest: text, is_at_start: true, is_within_a_run: false, emoji: None }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut gap = if self.is_at_start { Gap::Punctuation } else { Gap::None };
        loop {
            let first = self.rest.chars().next()?;
            if let Some(skipped) = self.gap_of(first) {
                gap = gap.max(skipped);
                self.rest = &self.rest[first.len_utf8()..];
                self.is_within_a_run = false;
                continue;
            }
            let (kind, length) = self.token_here(first, gap);
            let (text, rest) = self.rest.split_at(length);
            self.rest = rest;
            self.is_within_a_run =
                text.ends_with(char::is_alphabetic) && rest.starts_with(char::is_alphabetic);
            let token = Token { kind, text, gap };
            if kind != Kind::Word(Meaning::Filler) && !self.only_names_an_emoji(&token) {
                self.is_at_start = false;
                self.emoji = token.is_emoji().then_some(kind);
                return Some(token);
            }
        }
    }
}

impl Tokens<'_> {
    /// `🔴 red` and `red: 🔴` are one box.
    fn only_names_an_emoji(&self, token: &Token<'_>) -> bool {
        if token.name().is_none() || token.is_emoji() {
            return false;
        }
        let next = self.rest.trim_start_matches([' ', ':', '：', '色']);
        let is_before_one = next.starts_with(|first: char| !first.is_ascii() && !first.is_alphabetic())
            && self.lexicon.look_up(next, false).is_some_and(|(meaning, _)| token.means(meaning));
        is_before_one || self.emoji == Some(token.kind) && token.gap < Gap::Punctuation
    }

    fn gap_of(&self, letter: char) -> Option<Gap> {
        if letter == ' ' || letter == ',' {
            Some(if letter == ' ' { Gap::Space } else { Gap::Punctuation })
        } else if letter.is_alphanumeric() {
            None
        } else if letter.is_whitespace() && letter != '\t' || letter == KEYCAP {
            Some(Gap::Space)
        } else if UNSEEN.contains(letter) {
            Some(Gap::None)
        } else {
            let is_bullet = self.is_at_start && "*＊☐☑✓✔✅".contains(letter);
            // Strokes of a tally would otherwise go unread.
            let is_punctuation = (letter == '\t' || PUNCTUATION.contains(letter))
                && !self.rest.starts_with("||")
                && !self.rest.starts_with("//");
            (is_bullet || is_punctuation && self.lexicon.look_up(self.rest, false).is_none())
                .then_some(Gap::Punctuation)
        }
    }

    fn token_here(&self, first: char, gap: Gap) -> (Kind, usize) {
        let unknown_letters =
            || self.rest.find(|letter: char| !letter.is_alphabetic()).unwrap_or(self.rest.len());
        if let Some(token) = self.plain_word().or_else(|| self.plain_number()) {
            token
        } else if gap == Gap::Punctuation
            && let Some(length) = self.name_of_several_words()
        {
            (Kind::Unknown, length)
        } else if first.is_alphabetic() && !self.is_within_a_run && !self.is_all_known() {
            (Kind::Unknown, unknown_letters())
        } else if let Some(piece) = self.piece(self.rest, self.is_within_a_run) {
            piece
        } else if let Some(length) = numerals::moment(self.rest) {
            (Kind::Moment, length)
        } else if let Some(length) = numerals::list_marker(self.rest).filter(|_| self.is_at_start) {
            (Kind::Ordinal, length)
        } else if let Some((number, length)) = numerals::in_digits(self.rest) {
            self.with_ending(number, length)
        } else if ":：=＝".contains(first) {
            (Kind::Colon, first.len_utf8())
        } else {
            (Kind::Unknown, unknown_letters().max(first.len_utf8()))
        }
    }

    /// Whether a word that takes so many bytes is followed by a comma, a tab or nothing.
    fn ends_a_cell(&self, length: usize) -> bool {
        matches!(self.rest.as_bytes().get(length), None | Some(b',' | b'\t'))
    }

    /// Most of a long log is such words and numbers, which can be nothing else.
    fn plain_word(&self) -> Option<(Kind, usize)> {
        let (meaning, length) = self.lexicon.look_up(self.rest, self.is_within_a_run)?;
        (matches!(meaning, Meaning::Name(_)) && self.ends_a_cell(length))
            .then_some((Kind::Word(meaning), length))
    }

    fn plain_number(&self) -> Option<(Kind, usize)> {
        numerals::in_digits(self.rest)
            .filter(|&(_, length)| self.ends_a_cell(length))
            .map(|(number, length)| (Kind::Number(number), length))
    }

    /// A known word at the start of `text`.
    fn piece(&self, text: &str, is_within_a_run: bool) -> Option<(Kind, usize)> {
        match self.lexicon.look_up(text, is_within_a_run) {
            Some((meaning @ Meaning::Name(_), length)) => Some((Kind::Word(meaning), length)),
            _ if numerals::starts_with_digit(text) => None,
            word => numerals::ordinal(text)
                .map(|length| (Kind::Ordinal, length))
                .or(word.map(|(meaning, length)| (Kind::Word(meaning), length)))
                .or_else(|| {
                    numerals::in_chinese(text).map(|(number, length)| (Kind::Number(number), length))
                }),
        }
    }

    /// Whether the letters ahead are known words and nothing else. 小红 is a person, not a red box.
    fn is_all_known(&self) -> bool {
        let mut rest = self.rest;
        for pieces in 0..TELLING_PIECES {
            let Some((_, length)) = self.piece(rest, pieces > 0) else { return false };
            rest = &rest[length..];
            if !rest.starts_with(char::is_alphabetic) {
                break;
            }
        }
        true
    }

    /// Where any name will do, two or three words between commas are one name, unless each is a known colour.
    fn name_of_several_words(&self) -> Option<usize> {
        if !self.lexicon.is_anonymous {
            return None;
        }
        let length =
            self.rest.bytes().take(60).take_while(|&byte| byte.is_ascii_alphabetic() || byte == b' ').count();
        let phrase = self.rest[..length].trim_end();
        let meanings =
            || phrase.split(' ').map(|word| self.lexicon.look_up(word, false).map(|found| found.0));
        let is_one_name = (2..=3).contains(&phrase.split(' ').count())
            && self.piece(self.rest, false).is_none_or(|(kind, length)| {
                kind != Kind::Ordinal && !phrase[..length.min(phrase.len())].contains(' ')
            })
            && meanings().all(|meaning| matches!(meaning, None | Some(Meaning::Name(_))))
            && meanings().any(|meaning| meaning.is_none());
        is_one_name.then_some(phrase.len())
    }

    /// A spreadsheet may have written 3 as `3.0`.
    fn with_ending(&self, number: Number, length: usize) -> (Kind, usize) {
        let after = &self.rest[length..];
        let decimals = after.strip_prefix('.').and_then(numerals::in_digits);
        let length = length + decimals.map_or(0, |(_, length)| 1 + length);
        let after = &self.rest[length..];
        if let Some(rest) = after.strip_prefix(['%', '％']) {
            (Kind::Percentage, self.rest.len() - rest.len())
        } else if decimals.is_some_and(|(decimals, _)| decimals.value > 0) {
            let exponent =
                after.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'+').count();
            (Kind::Unknown, length + exponent)
        } else if let Some(word) =
            numerals::other_unit(after).filter(|_| after.starts_with(char::is_alphabetic))
        {
            (Kind::Ordinal, length + word)
        } else {
            (Kind::Number(number), length)
        }
    }
}
