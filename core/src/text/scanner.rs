//! Characters to words, with headings above the data and stray text below it set aside.

use super::character::{BYTE_ORDER_MARK, Class, PROSE, classify, prose_weight};
use super::decode::Decoded;
use super::event::advanced;
use super::format::{Format, Next, Output};
use super::heading::Heading;
use super::log::Stop;
use super::word::Word;
use super::{Breach, Item, MAX_FILLER, Problem, Puzzle, Remark, Span};

/// Which part of the input the reader is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Data,
    /// A line that may be prose, with the evidence so far.
    Prose(u8),
    /// After a line of prose that follows a Turtles game. The scanner's word is still that line.
    Below,
    /// After the closing 0.
    Closed,
    /// The rest has been noted or finished, and is not looked at.
    Ignored,
}

#[derive(Debug)]
pub(super) struct Scanner<'a> {
    pub(super) format: Format<'a>,
    pub(super) part: Part,
    /// Where the current character is. Between characters it is empty and marks the next.
    pub(super) place: Span,
    word: Word,
    heading: Heading,
    previous: char,
    /// The characters since data last began or ended.
    filler: u32,
    /// The digits in the text that follows a Turtles game.
    digits_below: u32,
    has_data: bool,
    has_end_mark: bool,
    /// A comma has followed the digits of a count. The next character tells `5,000` from `5, 6`.
    held_comma: bool,
}

impl Scanner<'_> {
    pub(super) const fn new(puzzle: Puzzle) -> Self {
        Self {
            format: Format::new(puzzle),
            part: Part::Data,
            place: Span::START,
            word: Word::new(),
            heading: Heading::new(),
            previous: '\n',
            filler: 0,
            digits_below: 0,
            has_data: false,
            has_end_mark: false,
            held_comma: false,
        }
    }

    pub(super) fn read(&mut self, (character, len): Decoded, out: &mut Output<'_>) -> Result<(), Stop> {
        self.place.end = advanced(self.place.end, len.into());
        let class = classify(character);
        if out.log.strict {
            self.check_strictly(character, out)?;
        }
        self.filler += 1;
        self.interpret(character, class, out)?;
        if self.filler > MAX_FILLER {
            return self.give_up(out);
        }
        if class == Class::LineBreak {
            self.place.line = advanced(self.place.line, ((self.previous, character) != ('\r', '\n')).into());
            self.place.column = 1;
        } else if (character, self.place.start) != (BYTE_ORDER_MARK, 0) {
            self.place.column = advanced(self.place.column, 1);
        }
        self.place.start = self.place.end;
        self.previous = character;
        Ok(())
    }

    /// Takes a plain stretch of ASCII from the front of `bytes`, if it is inside one. Returns its length.
    #[inline]
    pub(super) fn skim(&mut self, bytes: &[u8], out: &mut Output<'_>) -> usize {
        if self.part != Part::Data || self.has_end_mark || self.word.starts_line && self.word.len == 0 {
            return 0;
        }
        let len = match &mut self.format {
            Format::Triples(stocks) if self.previous == ' ' => stocks.skim(bytes, out),
            Format::Turtles(sale) if self.word.is_long() && !self.held_comma => {
                sale.skim(bytes, &self.word, out)
            }
            _ => 0,
        };
        if len > 0 {
            self.place.column = advanced(self.place.column, len as u64);
            self.place.end = advanced(self.place.end, len as u64);
            self.place.start = self.place.end;
            self.filler = 0;
            if self.word.len > 0 {
                self.word.extend(bytes.get(..len).unwrap_or_default());
            }
        }
        len
    }

    pub(super) fn finish(&mut self, out: &mut Output<'_>) -> Result<(), Stop> {
        self.end_line(out)?;
        if matches!(self.part, Part::Data | Part::Below) {
            self.end_data(out)?;
        }
        let was_read = self.part != Part::Ignored;
        self.part = Part::Ignored;
        if was_read && self.previous != '\n' {
            out.log.breach(Breach::NoFinalLineBreak, &self.place)?;
        }
        Ok(())
    }

    /// Refuses an input that has gone too long with no data.
    #[cold]
    fn give_up(&mut self, out: &mut Output<'_>) -> Result<(), Stop> {
        if self.word.is_past_every_limit() {
            // Its own error says more, and no further digit could change it.
            self.end_word(out)?;
        }
        Err(out.log.fail(Problem::NoData { limit: MAX_FILLER }, &self.place))
    }

    fn check_strictly(&self, character: char, out: &mut Output<'_>) -> Result<(), Stop> {
        match (self.previous, character) {
            (_, '0'..='9') | ('0'..='9', ' ' | '\n') => Ok(()),
            (_, ' ' | '\n') => out.log.breach(Breach::Spacing, &self.place),
            _ => out.log.breach(Breach::Character(character), &self.place),
        }
    }

    fn interpret(&mut self, character: char, class: Class, out: &mut Output<'_>) -> Result<(), Stop> {
        if class != Class::Invisible && core::mem::take(&mut self.held_comma) {
            match class {
                Class::Digit(_) => self.word.push(',', None, &self.place),
                _ => self.end_word(out)?,
            }
        }
        match (class, self.part) {
            (Class::Digit(_), Part::Below) => {
                self.digits_below += 1;
                Ok(())
            }
            (Class::Invisible, _) | (_, Part::Below | Part::Ignored) => Ok(()),
            (Class::LineBreak, _) => self.end_line(out),
            (Class::EndMark, _) => {
                self.has_end_mark = true;
                self.end_line(out)
            }
            (Class::Comma, Part::Data) if self.is_in_count() => {
                self.held_comma = true;
                Ok(())
            }
            (Class::Space | Class::Comma, Part::Data | Part::Closed) => self.end_word(out),
            (_, Part::Closed) => {
                self.part = Part::Ignored;
                out.log.note(Remark::TextAfterEnd, &self.place)
            }
            (Class::Binary, _) => Err(out.log.fail(Problem::Binary, &self.place)),
            _ if self.has_end_mark => Err(out.log.fail(Problem::AfterEndMark, &self.place)),
            // Below the data, a run of digits may be boxes with a slip in front of them.
            (Class::Digit(_), Part::Prose(evidence))
                if evidence < PROSE || self.has_data && self.previous.is_ascii_digit() =>
            {
                self.part = Part::Data;
                self.add_other(character, out)
            }
            (_, Part::Prose(evidence)) => {
                self.digits_below += u32::from(self.has_data && matches!(class, Class::Digit(_)));
                self.add_prose(character, class, evidence);
                Ok(())
            }
            (Class::Digit(digit), Part::Data) => {
                self.word.push(character, Some(digit), &self.place);
                if self.format.digit(digit, &self.word, out)? || self.word.len == 1 {
                    self.filler = 0;
                }
                Ok(())
            }
            (Class::Other, Part::Data) if self.may_start_prose() => {
                self.heading = Heading::new();
                self.add_prose(character, class, 0);
                Ok(())
            }
            (Class::Other, Part::Data) => self.add_other(character, out),
        }
    }

    fn is_in_count(&self) -> bool {
        self.word.len > 0 && !matches!(self.format.expects(), Item::Card | Item::Colour)
    }

    fn may_start_prose(&self) -> bool {
        self.word.len == 0 && self.word.starts_line && (!self.has_data || self.format.may_end_unmarked())
    }

    #[cold]
    fn add_prose(&mut self, character: char, class: Class, evidence: u8) {
        self.word.push(character, None, &self.place);
        self.heading.push(character, class);
        self.part = Part::Prose(evidence.saturating_add(prose_weight(character)));
    }

    /// Adds a character that makes the word no number.
    fn add_other(&mut self, character: char, out: &mut Output<'_>) -> Result<(), Stop> {
        let among_boxes = self.format.expects() == Item::Colour;
        if among_boxes && self.word.number.is_some() {
            // Each box stands alone, so point at this character rather than at the whole line.
            self.word.len = 0;
        }
        self.word.push(character, None, &self.place);
        if among_boxes {
            return Err(out.log.reject(Problem::Expected(Item::Colour), &self.word));
        }
        Ok(())
    }

    fn end_word(&mut self, out: &mut Output<'_>) -> Result<(), Stop> {
        if self.word.len > 0 && self.part == Part::Data {
            self.has_data = true;
            self.filler = 0;
            if self.format.word(&self.word, out)? == Next::Nothing {
                self.part = Part::Closed;
            }
            self.word.len = 0;
            self.word.starts_line = false;
        }
        Ok(())
    }

    fn end_line(&mut self, out: &mut Output<'_>) -> Result<(), Stop> {
        self.end_word(out)?;
        self.format.end_line(out);
        if matches!(self.part, Part::Prose(_)) {
            if self.has_data {
                self.part = Part::Below;
            } else if self.heading.may_hold_data() {
                return Err(out.log.reject(Problem::NumberInHeading, &self.word));
            } else {
                out.log.note(Remark::Heading, &self.word.span)?;
                self.part = Part::Data;
            }
        }
        self.word.len = 0;
        self.word.starts_line = true;
        Ok(())
    }

    fn end_data(&mut self, out: &mut Output<'_>) -> Result<(), Stop> {
        if !self.has_data {
            return Err(out.log.fail(Problem::Missing(self.format.expects()), &self.place));
        }
        if self.part == Part::Below {
            if self.format.could_use(self.digits_below) {
                return Err(out.log.reject(Problem::Expected(Item::Colour), &self.word));
            }
            out.log.note(Remark::TextAfterEnd, &self.word.span)?;
        }
        self.format.finish(&self.place, out)
    }
}
