//! Reading the boxes in a line or a cell: colours, their counts, a lucky colour and a total.

use std::collections::BTreeSet;
use std::iter::Peekable;

use ternion_core::turtles::Colour;

use super::counter::Counter;
use super::lexicon::{Lexicon, Meaning};
use super::line::Numbers;
use super::numerals::{Number, digit};
use super::survey::Survey;
use super::tokens::{Gap, Kind, Token, Tokens};
use super::{LogError, LogFault, LogNote, Place, quotable};
use crate::turtles::HouseRules;

/// A longer line's lucky colour counts only from where it stands.
const LONGEST_ORDER: usize = 10_000;

#[derive(Clone, Copy)]
struct Count<'a> {
    boxes: u64,
    text: &'a str,
    /// It has a word or a sign that makes it a count.
    is_marked: bool,
    /// It starts or ends the line, with no sign of times, so it may be about the whole line.
    is_at_an_edge: bool,
}

/// What one line or cell has held.
#[derive(Default)]
pub struct Phrase<'a> {
    /// The colours that had a count, and that had none.
    pub counted: usize,
    pub uncounted: usize,
    edge_count: Option<&'a str>,
    has_bare_count: bool,
    last_colour: &'a str,
    total: Option<u64>,
}

pub struct Phrases<'a> {
    lexicon: &'a Lexicon,
    survey: &'a Survey,
    pub counter: Counter,
    long_numbers: Vec<u64>,
    /// The colours that have had a bare count since the last gap or label. A tally has each once.
    tallied: BTreeSet<Colour>,
    /// If the last line was one colour, whether it had a bare count.
    was_tallied: Option<bool>,
    last_line: usize,
    /// What follows sums up what has been read, and is checked against it.
    is_summing_up: bool,
}

fn is_alone_in_brackets(line: &str, word: &str) -> bool {
    const OPENING: [char; 4] = ['(', '（', '[', '【'];
    let inside = line.split_once(OPENING).and_then(|(_, rest)| rest.split_once([')', '）', ']', '】']));
    inside.is_some_and(|(inside, after)| {
        inside.trim().trim_end_matches('色') == word && !after.trim_start().starts_with(OPENING)
    })
}

impl<'a> Phrases<'a> {
    pub fn new(lexicon: &'a Lexicon, survey: &'a Survey, claim: &HouseRules) -> Self {
        let counter = Counter::new(claim, lexicon.is_anonymous && survey.numbers == Numbers::Counts);
        let long_numbers = counter.long_numbers();
        Self {
            lexicon,
            survey,
            counter,
            long_numbers,
            tallied: BTreeSet::new(),
            was_tallied: None,
            last_line: 0,
            is_summing_up: false,
        }
    }

    pub fn read_line(&mut self, text: &str, place: Place) -> Result<(), LogError> {
        let (label, rest) = self.lexicon.split_label(text);
        let is_title = place.line < self.survey.first_line && self.lexicon.could_be_title(rest);
        if std::mem::replace(&mut self.last_line, place.line) + 1 < place.line {
            self.start_afresh();
        }
        if is_title || self.survey.is_chatter(self.lexicon, text) {
            self.counter.leave_out(text);
            self.start_afresh();
            return Ok(());
        }
        label.inspect(|label| self.counter.leave_out(label));
        let phrase = self.read(rest, place).map_err(|fault| fault.at(place))?;
        let is_tallied = (phrase.counted + phrase.uncounted == 1).then_some(phrase.has_bare_count);
        match (std::mem::replace(&mut self.was_tallied, is_tallied), is_tallied) {
            (_, None) => self.start_afresh(),
            (Some(true), _) if phrase.uncounted == 1 => {
                return Err(LogFault::NoCount(quotable(phrase.last_colour)).at(place));
            }
            _ => {}
        }
        Ok(())
    }

    pub fn start_afresh(&mut self) {
        self.tallied.clear();
        self.was_tallied = None;
    }

    pub fn read<'t>(&mut self, text: &'t str, place: Place) -> Result<Phrase<'t>, LogFault>
    where
        'a: 't,
    {
        if self.survey.names_lucky_colour {
            self.take_lucky_colour(text, place)?;
        }
        let before = self.counter.boxes;
        let mut phrase = Phrase::default();
        let mut tokens = self.lexicon.tokens(text).peekable();
        let mut numbers = 0;
        while let Some(token) = tokens.next() {
            match token.kind {
                Kind::Number(number) => {
                    if !self.is_no_box(number, numbers, &phrase, place) {
                        self.number(token, number, &mut tokens, &mut phrase, place)?;
                    }
                    numbers += 1;
                }
                Kind::Word(Meaning::Total) => self.total(&mut tokens, &mut phrase),
                Kind::Word(Meaning::Lucky) => {
                    self.counter.pick = Some(self.lucky_colour(&mut tokens, place)?);
                }
                Kind::Ordinal | Kind::Moment => {}
                Kind::Colon if phrase.uncounted == 1 && numbers == 0 => {
                    return Err(LogFault::DoubtfulLabel(quotable(phrase.last_colour)));
                }
                Kind::Colon if numbers == 0 || self.survey.numbers == Numbers::Counts => {}
                Kind::Percentage if phrase.counted > 0 => {}
                _ => {
                    let colour = self.colour(&token, place)?;
                    let count = self.count_after(&mut tokens, &phrase);
                    let is_first = phrase.counted + phrase.uncounted == 0;
                    if count.is_none()
                        && is_first
                        && tokens.peek().is_some_and(Token::is_colour)
                        && is_alone_in_brackets(text, token.text)
                    {
                        return Err(LogFault::DoubtfulLabel(quotable(token.text)));
                    } else if count.is_none()
                        && token.is_emoji()
                        && phrase.counted > 0
                        && phrase.last_colour.starts_with(char::is_alphabetic)
                    {
                        // It may only be a feeling.
                        return Err(LogFault::NoCount(quotable(token.text)));
                    }
                    self.add(colour, token.text, count, &mut phrase, place)?;
                }
            }
        }
        if let Some(text) = phrase.edge_count.filter(|_| phrase.counted == 1 && phrase.uncounted > 0) {
            return Err(LogFault::StrayNumber(quotable(text)));
        }
        match (phrase.total, self.counter.boxes - before) {
            (Some(stated), read @ 1..) if stated != self.counter.boxes => {
                self.counter.compare(stated, read, place)?;
            }
            (Some(stated), _) => self.counter.check_total(stated, place)?,
            (None, _) => {}
        }
        Ok(phrase)
    }

    /// Whether the number at this `index` among the line's is a puzzle's purchase, or numbers the line.
    fn is_no_box(&mut self, number: Number, index: usize, phrase: &Phrase<'_>, place: Place) -> bool {
        let note = if self.survey.purchase == Some((place.line, index)) {
            LogNote::Purchase { line: place.line, bought: number.value }
        } else if self.survey.has_row_numbers && index + phrase.counted + phrase.uncounted == 0 {
            LogNote::RowNumbers
        } else {
            return false;
        };
        self.counter.note_once(note);
        true
    }

    pub fn is_a_run(&self, number: Number) -> bool {
        self.survey.numbers == Numbers::Runs && number.digits > 1
    }

    /// One colour, by its name or its number.
    pub fn colour(&mut self, token: &Token<'_>, place: Place) -> Result<Colour, LogFault> {
        match token.kind {
            Kind::Number(number) if self.survey.numbers != Numbers::Counts || !self.lexicon.is_anonymous => {
                self.counter.numbered(number, token.text)
            }
            Kind::Number(_) => Err(LogFault::StrayNumber(quotable(token.text))),
            Kind::Unknown if !self.survey.takes_new_names && token.text.starts_with(char::is_alphabetic) => {
                Err(LogFault::UnknownName(quotable(token.text)))
            }
            Kind::Unknown if self.survey.takes_new_names => self.counter.named(token, place),
            _ if token.is_colour() => self.counter.named(token, place),
            _ => Err(LogFault::NotAColour(quotable(token.text))),
        }
    }

    /// A line's one lucky colour is that of all its boxes, even if it is written after them.
    fn take_lucky_colour(&mut self, text: &str, place: Place) -> Result<(), LogFault> {
        let is_lucky = |token: &Token<'_>| token.means(Meaning::Lucky);
        let mut tokens = self.lexicon.tokens(text).peekable();
        if text.len() <= LONGEST_ORDER
            && tokens.any(|token| is_lucky(&token))
            && !tokens.clone().any(|token| is_lucky(&token))
        {
            self.counter.pick = Some(self.lucky_colour(&mut tokens, place)?);
        }
        Ok(())
    }

    fn lucky_colour(&mut self, tokens: &mut Peekable<Tokens<'_>>, place: Place) -> Result<Colour, LogFault> {
        let token = tokens.find(|token| token.kind != Kind::Colon).ok_or(LogFault::NoLuckyColour)?;
        self.colour(&token, place)
    }

    fn total(&mut self, tokens: &mut Peekable<Tokens<'_>>, phrase: &mut Phrase<'_>) {
        let is_padding = |token: &Token<'_>| {
            matches!(token.kind, Kind::Colon | Kind::Word(Meaning::Measure | Meaning::Total))
        };
        let mut is_of_orders = false;
        while let Some(skipped) = tokens.next_if(|token| is_padding(token) || token.kind == Kind::Ordinal) {
            is_of_orders |= skipped.kind == Kind::Ordinal;
        }
        let mut ahead = tokens.clone().filter(|token| !token.means(Meaning::Measure));
        let number = ahead.next().and_then(|token| token.number());
        let counts_a_colour =
            ahead.next().is_some_and(|next| next.is_colour() && next.gap < Gap::Punctuation);
        if let Some(number) = number.filter(|_| !counts_a_colour) {
            phrase.total = Some(number.value);
            tokens.next();
            while tokens.next_if(is_padding).is_some() {}
        }
        let is_of_colours = if phrase.total.is_some() {
            tokens.peek().is_some_and(Token::is_colour) && phrase.total == Some(self.counter.boxes)
        } else {
            !is_of_orders
        };
        self.is_summing_up |= is_of_colours && self.counter.boxes > 0;
    }

    fn number<'t>(
        &mut self,
        token: Token<'t>,
        number: Number,
        tokens: &mut Peekable<Tokens<'t>>,
        phrase: &mut Phrase<'t>,
        place: Place,
    ) -> Result<(), LogFault> {
        let stray = || LogFault::StrayNumber(quotable(token.text));
        match self.survey.numbers {
            Numbers::Counts => {
                let mark =
                    tokens.next_if(|token| token.means(Meaning::Times) || token.means(Meaning::Measure));
                let stands_apart = tokens.peek().is_none_or(|next| next.gap == Gap::Punctuation);
                if mark.is_some_and(|mark| mark.means(Meaning::Measure))
                    && stands_apart
                    && phrase.total.is_none()
                {
                    phrase.total = Some(number.value);
                    return Ok(());
                }
                let name = tokens
                    .next()
                    .filter(|name| name.is_colour() || name.kind == Kind::Unknown)
                    .ok_or_else(stray)?;
                let is_first = phrase.counted + phrase.uncounted == 0;
                let count = Count {
                    boxes: number.value,
                    text: token.text,
                    is_marked: mark.is_some(),
                    is_at_an_edge: is_first && !mark.is_some_and(|mark| mark.means(Meaning::Times)),
                };
                let colour = self.colour(&name, place)?;
                self.add(colour, name.text, Some(count), phrase, place)
            }
            Numbers::Runs if number.digits > 0 => self.run(token.text, phrase, place),
            Numbers::Runs | Numbers::Colours | Numbers::Pairs => {
                let colour = self.counter.numbered(number, token.text)?;
                let count = self.count_after(tokens, phrase);
                // `0: 9` may be a tally, or the first box.
                if count.is_none() && tokens.peek().is_some_and(|next| next.kind == Kind::Colon) {
                    return Err(LogFault::OddColumn);
                }
                self.add(colour, token.text, count, phrase, place)
            }
        }
    }

    fn run<'t>(&mut self, text: &'t str, phrase: &mut Phrase<'t>, place: Place) -> Result<(), LogFault> {
        let mut last = 0;
        for (at, letter) in text.char_indices() {
            let Some(value) = digit(letter) else { break };
            if self.long_numbers.contains(&u64::from(10 * last + value)) {
                return Err(LogFault::DigitsRunTogether(10 * last + value));
            }
            last = value;
            let text = &text[at..at + letter.len_utf8()];
            let colour = self.counter.numbered(Number { value: value.into(), digits: 1 }, text)?;
            self.add(colour, text, None, phrase, place)?;
        }
        Ok(())
    }

    /// The count that follows a colour, unless it keeps closer to the next one.
    fn count_after<'t>(&self, tokens: &mut Peekable<Tokens<'t>>, phrase: &Phrase<'_>) -> Option<Count<'t>> {
        let is_sign = |token: &Token<'_>| token.kind == Kind::Colon || token.means(Meaning::Times);
        tokens.peek().filter(|&next| is_sign(next) || next.number().is_some())?;
        let mut ahead = tokens.clone();
        let sign = ahead.next_if(is_sign);
        let token = ahead.next()?;
        let boxes = token.number()?.value;
        let is_times = sign.is_some_and(|sign| sign.means(Meaning::Times));
        let is_marked = ahead.next_if(|token| token.means(Meaning::Measure)).is_some() || is_times;
        let belongs_to_next = sign.is_none()
            && ahead
                .peek()
                .is_some_and(|next| (next.is_colour() || next.means(Meaning::Times)) && next.gap < token.gap);
        let is_the_lines_total =
            is_marked && sign.is_none() && token.gap == Gap::Punctuation && phrase.uncounted > 0;
        let is_count = match self.survey.numbers {
            Numbers::Counts => !belongs_to_next && !is_the_lines_total,
            Numbers::Pairs => true,
            Numbers::Colours | Numbers::Runs => is_marked,
        };
        let is_at_an_edge = !is_times && ahead.peek().is_none();
        is_count.then(|| {
            *tokens = ahead;
            Count { boxes, text: token.text, is_marked, is_at_an_edge }
        })
    }

    fn add<'t>(
        &mut self,
        colour: Colour,
        text: &'t str,
        count: Option<Count<'t>>,
        phrase: &mut Phrase<'t>,
        place: Place,
    ) -> Result<(), LogFault> {
        phrase.last_colour = text;
        match count {
            None => phrase.uncounted += 1,
            Some(count) => {
                phrase.counted += 1;
                phrase.has_bare_count |= !count.is_marked;
                phrase.edge_count = phrase.edge_count.or(count.is_at_an_edge.then_some(count.text));
            }
        }
        match count {
            Some(count) if self.is_summing_up => {
                self.counter.compare(count.boxes, self.counter.count(colour), place)
            }
            None if self.is_summing_up => Err(LogFault::NoCount(quotable(text))),
            Some(count) if !count.is_marked && !self.tallied.insert(colour) => {
                Err(LogFault::CountedTwice(quotable(text)))
            }
            _ => self.counter.add(colour, count.map(|count| count.boxes)),
        }
    }
}
