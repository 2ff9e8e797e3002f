//! The boxes that have been read so far, and the totals that they are held to.

use ternion_core::turtles::Colour;

use super::lexicon::Name;
use super::numerals::Number;
use super::remarks::MOST_BOXES;
use super::tokens::{Kind, Token};
use super::{Batch, BoxLog, LogError, LogFault, LogNote, LoggedBox, Place, quotable};
use crate::turtles::HouseRules;
use crate::turtles::stock::name_key;

const MOST_QUOTED: usize = 5;

/// A name that an anonymous stock's next colour has been given.
struct NewName {
    /// `None` for a word that isn't known as a colour.
    known_as: Option<Name>,
    text: String,
    place: Place,
}

pub struct Counter {
    batch: Batch,
    /// The lucky colour of the boxes to come.
    pub pick: Option<Colour>,
    pub boxes: u64,
    /// The boxes that there were at the last total.
    totalled: u64,
    /// A total that came before its boxes.
    promised: Option<(u64, Place)>,
    /// In order of colour. `None` unless the stock is anonymous.
    new_names: Option<Vec<NewName>>,
    /// Colours are named by numbers of the seller's own.
    has_numbers_for_names: bool,
    notes: Vec<LogNote>,
}

impl Counter {
    pub fn new(claim: &HouseRules, is_anonymous: bool) -> Self {
        let mut names = claim.stock.colours().filter_map(|colour| claim.stock.name(colour));
        Self {
            batch: Batch::new(claim.clone()),
            pick: claim.pick(),
            boxes: 0,
            totalled: 0,
            promised: None,
            new_names: is_anonymous.then(Vec::new),
            has_numbers_for_names: names.any(|name| name.parse::<u64>().is_ok()),
            notes: Vec::new(),
        }
    }

    pub fn colours(&self) -> usize {
        self.batch.claim.stock.entries().len()
    }

    /// For a table that gives each colour's name beside its place in the stock.
    pub const fn go_by_place(&mut self) {
        self.has_numbers_for_names = false;
    }

    pub fn numbered(&self, Number { value, digits }: Number, text: &str) -> Result<Colour, LogFault> {
        let stock = &self.batch.claim.stock;
        if self.has_numbers_for_names {
            let unnamed = || {
                stock.numbered(usize::try_from(value).ok()?).filter(|&colour| stock.name(colour).is_none())
            };
            return stock
                .named(&value.to_string())
                .or_else(unnamed)
                .ok_or_else(|| LogFault::UnknownName(quotable(text)));
        }
        let colour =
            u8::try_from(value).ok().and_then(Colour::new).filter(|&colour| digits < 3 && stock.has(colour));
        colour.ok_or_else(|| LogFault::NotInStock { found: quotable(text), colours: self.colours() })
    }

    /// The numbers of two digits that are colours.
    pub fn long_numbers(&self) -> Vec<u64> {
        let is_colour = |&value: &u64| self.numbered(Number { value, digits: 2 }, "").is_ok();
        (10..100).filter(is_colour).collect()
    }

    pub fn named(&mut self, token: &Token<'_>, place: Place) -> Result<Colour, LogFault> {
        let found = || quotable(token.text);
        let known_as = token.name();
        let colours = self.colours();
        match (known_as, &mut self.new_names) {
            (Some(Name::InStock(colour)), _) => Ok(colour),
            (None, _) if token.kind != Kind::Unknown => Err(LogFault::NamesRunTogether(found())),
            _ if token.text.starts_with(|first: char| first.is_numeric() || first.is_ascii_punctuation()) => {
                Err(LogFault::NotAColour(found()))
            }
            (_, None) => Err(LogFault::UnknownName(found())),
            (_, Some(names)) => {
                let key = if known_as.is_none() { name_key(&found()) } else { String::new() };
                let is_same =
                    |name: &NewName| name.known_as == known_as && (known_as.is_some() || name.text == key);
                let number = names.iter().position(is_same).unwrap_or_else(|| {
                    names.push(NewName { known_as, text: name_key(&found()), place });
                    names.len() - 1
                });
                self.batch
                    .claim
                    .stock
                    .numbered(number)
                    .ok_or_else(|| LogFault::TooManyNames { found: found(), colours })
            }
        }
    }

    /// One box in its order, or else a `count` from a tally.
    pub fn add(&mut self, colour: Colour, count: Option<u64>) -> Result<(), LogFault> {
        self.boxes = self.boxes.saturating_add(count.unwrap_or(1));
        let opened = LoggedBox { colour, pick: self.pick };
        match count {
            _ if self.boxes > MOST_BOXES as u64 => return Err(LogFault::TooManyBoxes),
            Some(boxes) => self.batch.tally(opened, boxes as u32),
            None => self.batch.push(opened),
        }
        Ok(())
    }

    pub fn count(&self, colour: Colour) -> u64 {
        self.batch.count(colour) as u64
    }

    /// It is of all the boxes, or of those since the last total.
    pub fn check_total(&mut self, stated: u64, place: Place) -> Result<(), LogFault> {
        if self.boxes == 0 {
            self.promised = Some((stated, place));
            return Ok(());
        }
        let since = self.boxes - std::mem::replace(&mut self.totalled, self.boxes);
        self.compare(stated, if stated == since { since } else { self.boxes }, place)
    }

    pub fn compare(&mut self, stated: u64, read: u64, place: Place) -> Result<(), LogFault> {
        self.note_once(LogNote::TotalsAgree { first_line: place.line });
        if stated == read { Ok(()) } else { Err(LogFault::WrongTotal { stated, read }) }
    }

    /// Unless there is a note of its kind.
    pub fn note_once(&mut self, note: LogNote) {
        if self.notes.iter().all(|known| std::mem::discriminant(known) != std::mem::discriminant(&note)) {
            self.notes.push(note);
        }
    }

    pub fn leave_out(&mut self, text: &str) {
        self.note_once(LogNote::LeftOut { texts: Vec::new(), has_more: false });
        let text = quotable(text);
        for note in &mut self.notes {
            match note {
                LogNote::LeftOut { texts, .. } if texts.contains(&text) => {}
                LogNote::LeftOut { texts, .. } if texts.len() < MOST_QUOTED => texts.push(text.clone()),
                LogNote::LeftOut { has_more, .. } => *has_more = true,
                _ => {}
            }
        }
    }

    /// A word that turns up once, among no others like it, may as well be a heading or a remark as a colour. So
    /// may a sign among known colours, or a line of their tally such as `postage 8`.
    fn doubtful_name<'a>(&self, names: &'a [NewName]) -> Option<&'a NewName> {
        let counted = || self.batch.claim.stock.colours().map(|colour| self.count(colour)).zip(names);
        let unknown = || counted().filter(|(_, name)| name.known_as.is_none());
        let is_tally = self.batch.repeats().is_none();
        let is_out_of_place =
            |(_, name): &(u64, &NewName)| is_tally || !name.text.starts_with(char::is_alphabetic);
        if let Some((_, name)) = unknown().find(is_out_of_place).filter(|_| unknown().count() < names.len()) {
            return Some(name);
        }
        let recurring: u64 = unknown().map(|(count, _)| count).filter(|&count| count > 1).sum();
        let is_usual = 2 * recurring >= self.boxes;
        let is_on_its_own_at_the_top = |name: &NewName| {
            names.iter().all(|other| std::ptr::eq(other, name) || other.place.line > name.place.line)
        };
        unknown()
            .find(|&(count, name)| count == 1 && (!is_usual || is_on_its_own_at_the_top(name)))
            .map(|(_, name)| name)
    }

    pub fn finish(mut self) -> Result<BoxLog, LogError> {
        let names = self.new_names.take().unwrap_or_default();
        if let Some(name) = self.doubtful_name(&names) {
            return Err(LogFault::DoubtfulName(name.text.clone()).at(name.place));
        } else if self.boxes == 0 {
            return Err(LogFault::Empty.into());
        } else if let Some((stated, place)) = self.promised {
            self.compare(stated, self.boxes, place).map_err(|fault| fault.at(place))?;
        }
        let mut entries = self.batch.claim.stock.entries().to_vec();
        entries.iter_mut().zip(names).for_each(|(entry, name)| entry.name = name.text);
        self.batch.claim.stock = entries.try_into().expect("only names have changed");
        Ok(BoxLog { batches: vec![self.batch], notes: self.notes })
    }
}
