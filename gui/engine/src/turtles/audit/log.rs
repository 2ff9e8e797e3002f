//! The colours that a seller opened, read from digits, a list or a spreadsheet.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use ternion_core::turtles::Colour;

use super::cells::{ColourCell, Sheet};
use super::remarks::{LogError, LogFault, LogNote, MOST_LOG_BYTES};
use crate::turtles::{HouseRules, Stock};

/// No colour's number is this long, so such a number is boxes written one digit each.
const RUN: usize = 3;
/// In characters.
const LONGEST_UNSPACED_NAME: usize = 4;
const LONGEST_QUOTE: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoggedBox {
    pub colour: Colour,
    /// The lucky colour that the buyer had picked.
    pub pick: Option<Colour>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct BoxLog {
    pub boxes: Vec<LoggedBox>,
    pub notes: Vec<LogNote>,
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    cell: &'a ColourCell<'a>,
}

impl BoxLog {
    /// Of a file, in UTF-8 or with a byte-order mark.
    pub fn decode(bytes: &[u8], claim: &HouseRules) -> Result<Self, LogError> {
        if bytes.len() > MOST_LOG_BYTES {
            return Err(LogError { line: 0, fault: LogFault::TooLarge });
        }
        Self::read(&encoding_rs::UTF_8.decode(bytes).0, claim)
    }

    /// A box has the claim's lucky colour, unless the log has a column for that.
    pub fn read(text: &str, claim: &HouseRules) -> Result<Self, LogError> {
        let whole = |fault| Err(LogError { line: 0, fault });
        if text.len() > MOST_LOG_BYTES {
            return whole(LogFault::TooLarge);
        } else if text.contains('\0') {
            return whole(LogFault::NotText);
        }
        let sheet = Sheet::parse(text)?;
        let mut log = Self::default();
        let cells = sheet.colour_cells(&mut log.notes)?;
        let mut words: Vec<Word<'_>> =
            cells.iter().flat_map(|cell| words_of(cell, &claim.stock, sheet.has_headings())).collect();
        if !sheet.has_headings() {
            log.notes.extend(take_purchase(&mut words));
        }
        let numbers = || words.iter().filter_map(|word| digits(word.text)).map(str::len);
        let is_in_runs = 2 * numbers().filter(|&len| len >= RUN).sum::<usize>() > numbers().sum();
        log.notes.extend((is_in_runs && claim.stock.entries().len() > 10).then_some(LogNote::OneDigitEach));
        let mut names = ColourNames::new(claim, numbers().next().is_none());
        for Word { text, cell } in words {
            let mut colour_of =
                |text| names.colour(text).map_err(|fault| LogError { line: cell.line, fault });
            let pick = match cell.lucky {
                None => claim.pick(),
                Some("") => None,
                Some(lucky) => Some(colour_of(lucky)?),
            };
            let pieces = match digits(text).filter(|_| is_in_runs) {
                Some(run) => run.split_inclusive(|_| true).collect(),
                None => vec![text],
            };
            for piece in pieces {
                log.boxes.push(LoggedBox { colour: colour_of(piece)?, pick });
            }
        }
        log.notes.extend(names.new_names.filter(|names| !names.is_empty()).map(LogNote::NamesNumbered));
        if log.boxes.is_empty() { whole(LogFault::Empty) } else { Ok(log) }
    }
}

/// The digits of a whole number, which a spreadsheet may have written as `3.0` or `'012`.
fn digits(word: &str) -> Option<&str> {
    let word = word.trim_start_matches('\'');
    let word = word
        .split_once('.')
        .filter(|(_, decimals)| !decimals.is_empty() && decimals.bytes().all(|byte| byte == b'0'))
        .map_or(word, |parts| parts.0);
    (!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())).then_some(word)
}

/// A name may have a space in it, and Chinese names may have none between them.
fn words_of<'a>(cell: &'a ColourCell<'a>, stock: &Stock, is_in_a_table: bool) -> Vec<Word<'a>> {
    let is_known = |word: &&str| digits(word).is_some() || stock.named(word).is_some();
    let spaced: Vec<_> = cell.text.split_whitespace().collect();
    let words = if is_known(&cell.text) {
        vec![cell.text]
    } else if spaced.iter().all(is_known) || (spaced.len() > 3 && !is_in_a_table) {
        spaced
    } else {
        unspaced_names(cell.text, stock).unwrap_or_else(|| vec![cell.text])
    };
    words.into_iter().map(|text| Word { text, cell }).collect()
}

/// `红蓝隐藏` as its three names, if it is nothing but names. The longest that fits is taken each time.
fn unspaced_names<'a>(mut text: &'a str, stock: &Stock) -> Option<Vec<&'a str>> {
    let mut names = Vec::new();
    while !text.is_empty() {
        // Only names of one letter are run together in English.
        let longest =
            if text.starts_with(|first: char| first.is_ascii()) { 1 } else { LONGEST_UNSPACED_NAME };
        let starts = text.char_indices().take(longest).map(|(at, last)| &text[..at + last.len_utf8()]);
        let name = starts.filter(|start| stock.named(start).is_some()).last()?;
        names.push(name.trim_end());
        text = text[name.len()..].trim_start();
    }
    Some(names)
}

/// Takes out the purchase of a puzzle's input: a short number on a line before the boxes, or after one run of them.
fn take_purchase(words: &mut Vec<Word<'_>>) -> Option<LogNote> {
    let lengths: Vec<usize> =
        words.iter().map(|word| digits(word.text).map(str::len)).collect::<Option<_>>()?;
    let first = words.first()?.cell.line;
    let second = words.get(1)?.cell.line;
    let next_line =
        words.iter().zip(&lengths).filter(|(word, _)| word.cell.line == second).map(|(_, len)| len).sum();
    let (place, boxes_beside) = match lengths[..] {
        [one, other] => (usize::from(one > other), one.max(other)),
        _ if first < second => (0, next_line),
        _ => return None,
    };
    let number = digits(words[place].text)?;
    let boxes = lengths.iter().sum::<usize>() - lengths[place];
    let bought = number.parse().ok().filter(|bought| (1..=boxes).contains(bought))?;
    let is_purchase = !number.starts_with('0') && boxes_beside >= RUN.max(number.len() + 1);
    is_purchase.then(|| LogNote::Purchase { line: words.remove(place).cell.line, bought })
}

/// Which colour each word stands for.
struct ColourNames<'a> {
    stock: &'a Stock,
    seen: HashMap<&'a str, Colour>,
    /// If it can't matter which colour is which, names are numbered as they come.
    new_names: Option<Vec<String>>,
}

impl<'a> ColourNames<'a> {
    fn new(claim: &'a HouseRules, has_only_names: bool) -> Self {
        let stock = &claim.stock;
        let seller = claim.entered();
        let is_plain = |colour| stock.name(colour).is_none() && seller.gift(colour) == 0;
        let are_alike = seller.is_even() && stock.colours().all(is_plain);
        Self { stock, seen: HashMap::new(), new_names: (are_alike && has_only_names).then(Vec::new) }
    }

    fn colour(&mut self, word: &'a str) -> Result<Colour, LogFault> {
        if !self.seen.contains_key(word) {
            let colour = self.look_up(word)?;
            self.seen.insert(word, colour);
        }
        Ok(self.seen[word])
    }

    fn look_up(&mut self, word: &str) -> Result<Colour, LogFault> {
        let found = quotable(word);
        let colours = self.stock.entries().len();
        if let Some(number) = digits(word) {
            let colour = number
                .parse()
                .ok()
                .filter(|_| number.len() < RUN)
                .and_then(|number| self.stock.numbered(number));
            return colour.ok_or(LogFault::NotInStock { found, colours });
        } else if let Some(colour) = self.stock.named(word) {
            return Ok(colour);
        } else if word.contains(char::REPLACEMENT_CHARACTER) {
            return Err(LogFault::NotUnicode);
        } else if word.contains(|character: char| character.is_ascii_digit())
            || !word.starts_with(char::is_alphabetic)
        {
            return Err(LogFault::NotAColour(found));
        }
        let Some(names) = &mut self.new_names else { return Err(LogFault::UnknownName(found)) };
        let name = quotable(&word.to_lowercase());
        if !names.contains(&name) {
            names.push(name.clone());
        }
        let colour =
            names.iter().position(|known| *known == name).and_then(|number| self.stock.numbered(number));
        colour.ok_or(LogFault::TooManyNames { found, colours })
    }
}

/// Short, and harmless on a terminal.
fn quotable(word: &str) -> String {
    let shown = word
        .chars()
        .take(LONGEST_QUOTE)
        .map(|character| if character.is_control() { '?' } else { character });
    shown.chain(word.chars().nth(LONGEST_QUOTE).map(|_| '…')).collect()
}
