//! A Triples input as data, and back as text.

use std::fmt::Write;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use ternion_core::text::{Event, Puzzle};
use ternion_core::triples::{Card, Game, Outcome, Player};

use super::margin::Margin;
use crate::cases::{CaseFacts, CaseList};
use crate::contents::{Extent, Record, closed, contents_of};
use crate::document::{CaseChange, selected_among, spliced};
use crate::play::by_number;

use crate::testing::{InputSize, TestInput};

/// What "add a case" adds.
const NEW_CASE: &str = "6\n3 5 4 5 5 5";

/// Every case of an input.
#[derive(Default, Serialize, Deserialize)]
pub struct Stocks {
    #[serde(with = "by_number::as_bytes")]
    cards: Vec<Card>,
    cases: Vec<Case>,
}

#[derive(Serialize, Deserialize)]
struct Case {
    /// Where its cards end in `Stocks::cards`.
    end: u32,
    extent: Extent,
    outcome: Outcome,
    margin: Margin,
}

impl Record for Stocks {
    fn record(&mut self, event: Event<'_>) {
        match event {
            Event::Cards(cards) => self.cards.extend(cards),
            Event::Stock { game, span, .. } => {
                let end = self.cards.len() as u32;
                let extent = Extent::of(span);
                self.cases.push(Case { end, extent, outcome: game.outcome(), margin: Margin::of(game) });
            }
            _ => {}
        }
    }
}

impl CaseList for Stocks {
    fn cases(&self) -> usize {
        self.cases.len()
    }

    fn facts(&self, case: usize) -> CaseFacts {
        let group = Self::GROUPS.iter().position(|&outcome| outcome == self.outcome(case)).unwrap_or(0);
        CaseFacts { size: self.stock(case).len() as u32, group, margin: self.margin(case).rank() }
    }

    fn bytes(&self, case: usize) -> Range<usize> {
        self.cases[case].extent.bytes()
    }
}

impl Stocks {
    pub const GROUPS: [Outcome; 3] =
        [Outcome::Win(Player::First), Outcome::Win(Player::Second), Outcome::Tie];

    pub fn stock(&self, case: usize) -> &[Card] {
        let start = case.checked_sub(1).map_or(0, |previous| self.cases[previous].end);
        &self.cards[start as usize..self.cases[case].end as usize]
    }

    /// A case with every card drawn.
    pub fn game(&self, case: usize) -> Game {
        let mut game = Game::new();
        draw(&mut game, self.stock(case));
        game
    }

    pub fn outcome(&self, case: usize) -> Outcome {
        self.cases[case].outcome
    }

    pub fn margin(&self, case: usize) -> Margin {
        self.cases[case].margin
    }

    /// `text`, which these were read from, after a change to the `selected` case.
    pub fn changed(&self, text: &str, selected: usize, change: StockChange) -> Option<String> {
        let case = selected_among(selected, self.cases());
        match change {
            StockChange::Case(change) => change.apply(text, case.map(|case| self.bytes(case)), NEW_CASE),
            StockChange::Cards { from, to } => {
                let case = case.filter(|&case| self.stock(case) == from && !to.is_empty())?;
                let has_letters =
                    text[self.bytes(case)].contains(|letter: char| letter.is_ascii_alphabetic());
                Some(spliced(text, self.bytes(case), &stock_text(&to, has_letters)))
            }
        }
    }
}

pub enum StockChange {
    /// Nothing happens if the case is no longer `from`, or if `to` is empty, which would be the closing 0.
    Cards {
        from: Vec<Card>,
        to: Vec<Card>,
    },
    Case(CaseChange),
}

/// One case, with no line break at its end.
fn stock_text(cards: &[Card], has_letters: bool) -> String {
    let mut text = cards.len().to_string();
    for (index, card) in cards.iter().enumerate() {
        text.push(if index == 0 { '\n' } else { ' ' });
        match letter_of(*card).filter(|_| has_letters) {
            Some(letter) => text.push(letter),
            None => drop(write!(text, "{card}")),
        }
    }
    text
}

pub const fn letter_of(card: Card) -> Option<char> {
    match card.value() {
        1 => Some('A'),
        11 => Some('J'),
        12 => Some('Q'),
        13 => Some('K'),
        _ => None,
    }
}

pub(super) fn stocks_in(input: &str) -> Vec<Vec<Card>> {
    let read: Stocks = contents_of(input, Puzzle::Triples);
    (0..read.cases()).map(|case| read.stock(case).to_vec()).collect()
}

pub(super) fn test_input(stocks: &[Vec<Card>]) -> TestInput {
    let size = InputSize {
        cases: stocks.len(),
        items: stocks.iter().map(Vec::len).sum(),
        magnitude: stocks.iter().flatten().map(|card| u64::from(card.value())).sum(),
    };
    TestInput { text: closed(stocks.iter().map(|stock| stock_text(stock, false))), size }
}

pub(super) fn draw(game: &mut Game, cards: &[Card]) {
    for &card in cards {
        // The reader's limit is too few cards to fill a hand.
        let _ = game.draw(card);
    }
}
