//! Turtles: the purchase and then the boxes, or the other way round where only that makes sense.

use arrayvec::ArrayVec;

use super::Output;
use super::counter::Counter;
use crate::chip;
use crate::text::event::advanced;
use crate::text::log::Stop;
use crate::text::word::Word;
use crate::text::{Breach, Event, Item, MAX_BOUGHT, MAX_FILLER, Problem, Remark, Span, skim};
use crate::turtles::{Colour, Game, Rules};

/// A second number of more digits than this is taken for boxes, never for a purchase.
const PURCHASE_DIGITS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    FirstWord,
    /// The order is still open: the digits after the first word are held back.
    SecondWord,
    /// The purchase is known, and boxes go straight into the game.
    Playing,
}

#[derive(Debug)]
pub(in crate::text) struct SaleFormat<'a> {
    pub(in crate::text) rules: Rules,
    /// Holds the digits of the first word, in case they are the boxes.
    pub(in crate::text) room: &'a mut [u8],
    stage: Stage,
    first: Word,
    second: ArrayVec<Colour, PURCHASE_DIGITS>,
    words: u8,
    game: Counter,
    boxes: u64,
    /// The latest word.
    last: Word,
}

impl SaleFormat<'_> {
    pub(super) const fn new() -> Self {
        Self {
            rules: Rules::STATEMENT,
            room: &mut [],
            stage: Stage::FirstWord,
            first: Word::new(),
            second: ArrayVec::new_const(),
            words: 0,
            game: Counter::Grid(Game::new(Rules::STATEMENT, 0)),
            boxes: 0,
            last: Word::new(),
        }
    }

    pub(super) const fn expects(&self) -> Item {
        if matches!(self.stage, Stage::FirstWord) { Item::Purchase } else { Item::Colour }
    }

    pub(super) fn may_end(&self) -> bool {
        self.words >= 2 && (self.stage == Stage::SecondWord || self.game.progress().1 == 0)
    }

    /// Whether that many more boxes would let the first number be the purchase, which it now can't be.
    /// In any other case the game is over or fails whatever they are.
    pub(super) fn could_use(&self, boxes: u32) -> bool {
        let held = u32::try_from(self.second.len()).unwrap_or(0);
        self.stage == Stage::SecondWord
            && self.first.number.is_some_and(|bought| held < bought && bought - held <= boxes)
    }

    /// Returns whether the digit may be a box.
    pub(super) fn digit(&mut self, digit: u8, word: &Word, out: &mut Output<'_>) -> Result<bool, Stop> {
        if self.stage == Stage::FirstWord {
            return if word.number.is_some() {
                self.hold(digit, word, out).map(|()| true)
            } else {
                Ok(false)
            };
        }
        if self.is_third_on_first_line(word) {
            // The error waits for the whole word, to quote it.
            return Ok(false);
        }
        if self.stage == Stage::SecondWord {
            if self.words == 1 && self.second.try_push(Colour(digit)).is_ok() {
                return Ok(true);
            }
            if self.words == 2 && self.last.len == 3 && self.first.len <= 3 && !self.last.starts_line {
                return Err(out.log.reject(Problem::GroupedDigits, &self.last));
            }
            self.play_in_order(out)?;
        }
        self.open(&[Colour(digit)], out);
        Ok(true)
    }

    /// Keeps the latest digit of the first word.
    fn hold(&mut self, digit: u8, word: &Word, out: &mut Output<'_>) -> Result<(), Stop> {
        match usize::try_from(word.len - 1).ok().and_then(|index| self.room.get_mut(index)) {
            Some(slot) => *slot = digit,
            // No purchase is this long, so these are boxes.
            None if word.len > MAX_FILLER.into() => return lack_room(self.room, &word.span, out),
            None => {}
        }
        Ok(())
    }

    /// Takes plain boxes from the middle of `word`. Returns the bytes taken.
    pub(in crate::text) fn skim(&mut self, bytes: &[u8], word: &Word, out: &mut Output<'_>) -> usize {
        if !bytes.first().is_some_and(u8::is_ascii_digit) {
            return 0;
        }
        let mut batch = [Colour(0); skim::BATCH];
        match self.stage {
            Stage::FirstWord if word.number.is_some() => {
                let room = usize::try_from(word.len)
                    .ok()
                    .and_then(|len| self.room.get_mut(len..))
                    .unwrap_or_default();
                let boxes = skim::boxes(bytes.get(..room.len()).unwrap_or(bytes), &mut batch);
                room.iter_mut().zip(boxes).for_each(|(slot, colour)| *slot = colour.number());
                boxes.len()
            }
            Stage::Playing if !self.is_third_on_first_line(word) => {
                let boxes = skim::boxes(bytes, &mut batch);
                self.open(boxes, out);
                boxes.len()
            }
            _ => 0,
        }
    }

    const fn is_third_on_first_line(&self, word: &Word) -> bool {
        self.words >= 2 && word.span.line == self.first.span.line
    }

    pub(super) fn word(&mut self, word: &Word, out: &mut Output<'_>) -> Result<(), Stop> {
        self.words = self.words.saturating_add(1);
        self.last.assign(word);
        let on_first_line = word.span.line == self.first.span.line;
        match self.words {
            1 if word.number.is_none() => {
                return Err(out.log.reject(Problem::Expected(Item::Purchase), word));
            }
            1 => {
                self.first.assign(word);
                self.stage = Stage::SecondWord;
            }
            2 if on_first_line => out.log.note(Remark::OneLine, &word.span)?,
            2 => {}
            _ if on_first_line => return Err(out.log.reject(Problem::CrowdedFirstLine, word)),
            _ if word.starts_line => out.log.breach(Breach::LineBreak, &word.span)?,
            _ => out.log.breach(Breach::Spacing, &word.span)?,
        }
        Ok(())
    }

    pub(super) fn finish(&mut self, end: &Span, out: &mut Output<'_>) -> Result<(), Stop> {
        if self.words < 2 {
            return Err(out.log.fail(Problem::Missing(Item::Colour), end));
        }
        let bought = u64::from(self.first.number.unwrap_or(0));
        if self.stage == Stage::SecondWord {
            let fits_in_order = (1..=self.second.len() as u64).contains(&bought);
            let second = u64::from(self.last.number.unwrap_or(0));
            let fits_swapped = (1..=self.first.len).contains(&second);
            if fits_swapped && !fits_in_order {
                self.play_swapped(out)?;
                return self.answer(&self.first, out);
            }
            if !fits_in_order && self.first.len > 4 && second / 2 <= self.first.len {
                // Boxes, and a purchase that only just fails to fit them.
                return Err(out.log.reject(Problem::TooFewBoxes { boxes: self.first.len }, &self.last));
            }
            self.play_in_order(out)?;
        }
        if bought > self.boxes {
            return Err(out.log.reject(Problem::TooFewBoxes { boxes: self.boxes }, &self.first));
        }
        self.answer(&self.last, out)
    }

    fn play_in_order(&mut self, out: &mut Output<'_>) -> Result<(), Stop> {
        let bought = self.first.number.unwrap_or(0);
        if bought == 0 {
            return Err(out.log.reject(Problem::Expected(Item::Purchase), &self.first));
        }
        if bought > MAX_BOUGHT {
            return Err(out
                .log
                .reject(Problem::TooLarge { item: Item::Purchase, limit: MAX_BOUGHT }, &self.first));
        }
        if self.first.has_leading_zero() {
            out.log.breach(Breach::LeadingZero, &self.first.span)?;
        }
        self.start(bought, out);
        let held = self.second.take();
        self.open(&held, out);
        Ok(())
    }

    fn play_swapped(&mut self, out: &mut Output<'_>) -> Result<(), Stop> {
        let room = core::mem::take(&mut self.room);
        let Some(digits) = usize::try_from(self.first.len).ok().and_then(|len| room.get(..len)) else {
            return lack_room(room, &self.first.span, out);
        };
        out.log.note(Remark::BoxesFirst, &self.first.span)?;
        self.start(self.last.number.unwrap_or(0), out);
        let (batches, rest) =
            if chip::IS_SMALL { (&[][..], digits) } else { digits.as_chunks::<{ skim::BATCH }>() };
        for batch in batches {
            self.open(&batch.map(Colour), out);
        }
        for &digit in rest {
            self.open(&[Colour(digit)], out);
        }
        Ok(())
    }

    fn start(&mut self, bought: u32, out: &mut Output<'_>) {
        self.stage = Stage::Playing;
        self.game = Counter::new(self.rules, bought);
        (out.emit)(Event::Purchase(bought));
    }

    fn open(&mut self, boxes: &[Colour], out: &mut Output<'_>) {
        self.boxes += boxes.len() as u64;
        self.game.open_all(boxes);
        (out.emit)(Event::Boxes(boxes));
    }

    /// `boxes` is the word that has the last box.
    fn answer(&self, boxes: &Word, out: &mut Output<'_>) -> Result<(), Stop> {
        let (opened, owed) = self.game.progress();
        if owed > 0 {
            return Err(out.log.fail(Problem::BoxesRunOut { owed }, &just_after(boxes)));
        }
        (out.emit)(Event::Turtles(opened));
        Ok(())
    }
}

/// Refuses boxes that come first and don't fit `room`.
fn lack_room(room: &[u8], boxes: &Span, out: &mut Output<'_>) -> Result<(), Stop> {
    out.log.breach(Breach::Note(Remark::BoxesFirst), boxes)?;
    Err(out.log.fail(Problem::SwapLines { room: room.len() as u64 }, boxes))
}

/// The place just after a word.
const fn just_after(word: &Word) -> Span {
    Span { column: advanced(word.span.column, word.len), start: word.span.end, ..word.span }
}
