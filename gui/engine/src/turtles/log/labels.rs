//! The parts of a list or a chat that hold no boxes: titles, senders and labels.

use super::lexicon::{Lexicon, Meaning};
use super::tokens::{Gap, Kind, Token};

/// No title or label has more words.
const MOST_TOKENS: usize = 30;
/// A number this long is a run of boxes rather than a count.
const LEAST_RUN: usize = 5;

impl Lexicon {
    /// A line as its label, if that has words which aren't known, and what follows.
    pub fn split_label<'a>(&'a self, line: &'a str) -> (Option<&'a str>, &'a str) {
        let mut tokens = self.tokens(line);
        let mut label: Vec<Token<'_>> = Vec::new();
        let mut split = (None, line);
        let is_about_boxes = |token: &Token<'_>| {
            token.is_colour() || token.means(Meaning::Total) || token.means(Meaning::Lucky)
        };
        let has_colon = line.chars().take(200).any(|letter| ":：".contains(letter));
        while let Some(token) =
            tokens.next().filter(|token| has_colon && !is_about_boxes(token) && label.len() < MOST_TOKENS)
        {
            if token.kind == Kind::Colon {
                let text = &line[..line.len() - tokens.rest.len() - token.text.len()];
                let has = |kind| label.iter().any(|token| token.kind == kind);
                if !has(Kind::Ordinal) && self.is_a_count(tokens.rest) || self.mentions(text) > 1 {
                    break;
                }
                split = (has(Kind::Unknown).then_some(text), tokens.rest);
            }
            label.push(token);
        }
        split
    }

    /// Whether `text` starts with a number that can only belong to what comes before it.
    fn is_a_count(&self, text: &str) -> bool {
        let mut tokens =
            self.tokens(text).filter(|token| !token.means(Meaning::Measure) && !token.means(Meaning::Times));
        let Some(number) = tokens.next().and_then(|token| token.number()) else { return false };
        let goes_on = match tokens.next() {
            Some(next) if next.number().is_some() => {
                tokens.next().is_none_or(|third| third.kind != Kind::Colon)
            }
            next => next.is_some_and(|next| next.is_colour() && next.gap < Gap::Punctuation),
        };
        number.digits < LEAST_RUN && !goes_on
    }

    /// Whether it could be a title, and couldn't be boxes with a slip of the pen among them.
    pub fn could_be_title(&self, line: &str) -> bool {
        let count = |is_wanted: &dyn Fn(&Token<'_>) -> bool| {
            self.tokens(line).take(MOST_TOKENS).filter(is_wanted).count()
        };
        let unknown = self.tokens(line).take(MOST_TOKENS).filter(|token| token.kind == Kind::Unknown);
        let unknown_words: usize = unknown.map(|token| token.text.split(' ').count()).sum();
        unknown_words > count(&|token| token.is_colour())
            && self.mentions(line) < 2
            && count(&|token| token.number().is_some() || token.means(Meaning::Lucky)) == 0
            && !line.trim_start().starts_with(|first: char| {
                first.is_ascii_digit() && count(&|token| token.kind == Kind::Moment) == 0
            })
    }

    /// Whether it is a name and a time, as a chat puts above a message.
    pub fn is_chat_header(&self, line: &str) -> bool {
        let tokens = || self.tokens(line).take(MOST_TOKENS);
        let first_three: Vec<_> = tokens().take(3).map(|token| token.kind).collect();
        let ends_in_a_time = first_three.first() == Some(&Kind::Unknown)
            && tokens().last().is_some_and(|last| last.kind == Kind::Moment);
        (ends_in_a_time || first_three == [Kind::Moment, Kind::Moment, Kind::Unknown])
            && !tokens().any(|token| token.is_colour() || token.kind == Kind::Colon)
            && self.mentions(line) < 2
    }

    pub fn is_only_a_moment(&self, line: &str) -> bool {
        self.tokens(line).next().is_some() && self.tokens(line).all(|token| token.kind == Kind::Moment)
    }
}
