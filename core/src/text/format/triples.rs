//! Triples: a count, that many cards, and again until a count of 0.

use super::{Next, Output, case_size};
use crate::text::log::Stop;
use crate::text::word::Word;
use crate::text::{Breach, Event, Item, MAX_CARDS, Problem, Remark, STATEMENT_CARDS, Span, skim};
use crate::triples::{Card, Game};
use crate::vectors::{Level, with_vectors};

#[derive(Debug)]
pub(in crate::text) struct StockFormat {
    game: Game,
    /// The current case's count, and where it is written.
    size: u32,
    size_span: Span,
    /// The cards still to come.
    left: u32,
}

impl StockFormat {
    pub(super) const fn new() -> Self {
        Self { game: Game::new(), size: 0, size_span: Span::START, left: 0 }
    }

    pub(super) const fn expects(&self) -> Item {
        if self.left == 0 { Item::StockSize } else { Item::Card }
    }

    pub(super) fn word(&mut self, word: &Word, out: &mut Output<'_>) -> Result<Next, Stop> {
        if self.left > 0 {
            return self.card(word, out).map(|()| Next::More);
        }
        let size = case_size(word, Item::StockSize, MAX_CARDS, out.log)?;
        if size == 0 {
            return Ok(Next::Nothing);
        }
        if !STATEMENT_CARDS.contains(&size) {
            out.log.note(Remark::StockSize, &word.span)?;
        }
        self.game = Game::new();
        self.size = size;
        self.size_span = word.span;
        self.left = size;
        Ok(Next::More)
    }

    /// Takes plain cards, but never the first or the last of a case. Returns the bytes taken.
    pub(in crate::text) fn skim(&mut self, bytes: &[u8], out: &mut Output<'_>) -> usize {
        if self.left < 2 || self.left == self.size || !bytes.first().is_some_and(u8::is_ascii_digit) {
            return 0;
        }
        let mut batch = [Card::ACE; skim::BATCH];
        let most = usize::try_from(self.left - 1).unwrap_or(usize::MAX);
        let (count, len) =
            with_vectors!(Level::best(), vectors => skim::cards(vectors, bytes, &mut batch, most));
        if let Some(cards @ [_, ..]) = batch.get(..count) {
            self.game.draw_all(cards);
            self.left -= u32::try_from(count).unwrap_or(0);
            (out.emit)(Event::Cards(cards));
        }
        len
    }

    fn card(&mut self, word: &Word, out: &mut Output<'_>) -> Result<(), Stop> {
        let card = parse_card(word).ok_or_else(|| out.log.reject(Problem::Expected(Item::Card), word))?;
        match (self.left == self.size, word.starts_line) {
            (true, false) => out.log.breach(Breach::LineBreakMissing, &word.span)?,
            (false, true) => out.log.breach(Breach::LineBreak, &word.span)?,
            _ if word.has_leading_zero() => out.log.breach(Breach::LeadingZero, &word.span)?,
            _ => {}
        }
        // `MAX_CARDS` is too few to fill a hand.
        let _ = self.game.draw(card);
        self.left -= 1;
        (out.emit)(Event::Cards(&[card]));
        if self.left == 0 {
            (out.emit)(Event::Stock {
                game: &self.game,
                span: Span { end: word.span.end, ..self.size_span },
            });
        }
        Ok(())
    }

    pub(super) fn finish(&self, out: &mut Output<'_>) -> Result<(), Stop> {
        if self.left > 0 {
            let problem = Problem::CutShort { expected: self.size, found: self.size - self.left };
            return Err(out.log.fail(problem, &self.size_span));
        }
        Ok(())
    }
}

fn parse_card(word: &Word) -> Option<Card> {
    Card::new(match (word.number, word.len, word.first.to_ascii_uppercase()) {
        (Some(number), ..) => u8::try_from(number).ok()?,
        (_, 1, 'A') => 1,
        (_, 1, 'J') => 11,
        (_, 1, 'Q') => 12,
        (_, 1, 'K') => 13,
        _ => return None,
    })
}
