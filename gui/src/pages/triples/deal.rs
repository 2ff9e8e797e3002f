//! One stock, dealt once so that any moment of it can be shown at once.

use std::sync::Arc;

use ternion_core::triples::{Card, Game, Player, Score};

use super::Stocks;
use crate::jobs::Control;
use crate::widgets::chart::{Chart, Ink, Style};
use crate::words::grouped;

/// The most moments that are kept and charted.
const MOMENTS: usize = 1000;

pub struct Deal {
    stocks: Arc<Stocks>,
    pub case: usize,
    /// The game after every `stride` cards, from none.
    moments: Vec<Game>,
    stride: usize,
    pub end: Game,
    pub charts: [Arc<Chart>; 2],
}

impl Deal {
    pub(super) fn new(stocks: Arc<Stocks>, case: usize, control: &Control) -> Option<Self> {
        let stock = stocks.stock(case);
        let stride = stock.len().div_ceil(MOMENTS);
        let (mut end, mut moments) = (Game::new(), vec![Game::new()]);
        for cards in stock.chunks(stride) {
            control.step(moments.len(), MOMENTS)?;
            draw(&mut end, cards);
            moments.push(end.clone());
        }
        let charts = [counts_chart(&end), scores_chart(&moments, stride)].map(Arc::new);
        Some(Self { stocks, case, moments, stride, end, charts })
    }

    pub fn stock(&self) -> &[Card] {
        self.stocks.stock(self.case)
    }

    pub fn after(&self, drawn: usize) -> Game {
        let mut game = self.moments[drawn / self.stride].clone();
        draw(&mut game, &self.stock()[drawn - drawn % self.stride..drawn]);
        game
    }
}

fn draw(game: &mut Game, cards: &[Card]) {
    for &card in cards {
        // The reader's limit is too few cards to fill a hand.
        let _ = game.draw(card);
    }
}

fn counts_chart(game: &Game) -> Chart {
    let counts =
        |player| Card::all().map(move |card| [card.value().into(), game.hand(player).count(card).into()]);
    Chart::new("Each hand by value", "Card value", "Cards held")
        .with("Player 1", Ink::Blue, Style::Bars { width: 0.36, offset: -0.19 }, counts(Player::First))
        .with("Player 2", Ink::Orange, Style::Bars { width: 0.36, offset: 0.19 }, counts(Player::Second))
}

fn scores_chart(moments: &[Game], stride: usize) -> Chart {
    let summary = |game: &Game| {
        let hands = Player::BOTH.map(|player| game.hand(player));
        (f64::from(hands[0].len() + hands[1].len()), hands.map(ternion_core::triples::Hand::score))
    };
    let scores: Vec<_> = moments.iter().map(summary).collect();
    let line = |hand: usize, part: fn(Score) -> u32| {
        scores.iter().map(move |(drawn, both)| [*drawn, part(both[hand]).into()])
    };
    let sampling = if stride > 1 { format!(", every {} cards", grouped(stride)) } else { String::new() };
    Chart::new(format!("Best scores as the stock is drawn{sampling}"), "Cards drawn", "Triples")
        .with("1: perfect", Ink::Blue, Style::Line, line(0, |score| score.perfect))
        .with("1: common", Ink::Blue, Style::Dashes, line(0, |score| score.common))
        .with("2: perfect", Ink::Orange, Style::Line, line(1, |score| score.perfect))
        .with("2: common", Ink::Orange, Style::Dashes, line(1, |score| score.common))
}
