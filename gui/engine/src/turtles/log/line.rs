//! One of a log's first lines, as the survey sees it.

use super::Place;
use super::lexicon::{Lexicon, Meaning};
use super::numerals::Number;
use super::tokens::{Gap, Kind, Token};

pub const SURVEYED_TOKENS: usize = 200;

/// What a number on its own stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// Colours go by their names.
    Counts,
    Colours,
    /// Each digit is a colour.
    Runs,
    /// A colour, and then its count.
    Pairs,
}

/// A line's tokens, without its label, its lucky colour and its total.
pub struct Line<'a> {
    pub place: Place,
    pub tokens: Vec<Token<'a>>,
    pub names_lucky_colour: bool,
}

impl<'a> Line<'a> {
    pub fn new(lexicon: &'a Lexicon, text: &'a str, place: Place) -> Self {
        let mut tokens = Vec::new();
        let mut names_lucky_colour = false;
        let mut all = lexicon
            .tokens(lexicon.split_label(text).1)
            .take(SURVEYED_TOKENS)
            .filter(|token| token.kind != Kind::Colon)
            .peekable();
        while let Some(token) = all.next() {
            match token.kind {
                Kind::Word(Meaning::Lucky) => names_lucky_colour |= all.next().is_some(),
                Kind::Word(Meaning::Total) => {
                    all.next_if(|next| next.number().is_some());
                    all.next_if(|next| next.means(Meaning::Measure));
                }
                Kind::Ordinal | Kind::Moment | Kind::Percentage => {}
                _ => tokens.push(token),
            }
        }
        Self { place, tokens, names_lucky_colour }
    }

    pub fn numbers(&self) -> impl Iterator<Item = Number> + Clone {
        self.tokens.iter().filter_map(Token::number)
    }

    pub fn names(&self) -> impl Iterator<Item = &Token<'a>> + Clone {
        self.tokens.iter().filter(|token| token.is_colour() || token.kind == Kind::Unknown)
    }

    pub fn has_colour(&self) -> bool {
        self.tokens.iter().any(Token::is_colour)
    }

    pub fn has_run(&self) -> bool {
        self.tokens.windows(2).any(|pair| pair.iter().all(Token::is_colour) && pair[1].gap == Gap::None)
    }
}
