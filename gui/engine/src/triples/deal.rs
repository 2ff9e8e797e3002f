//! One stock, dealt once so that the game after any card can be shown at once.

use serde::{Deserialize, Serialize};
use ternion_core::triples::{Card, Game, Player};

use super::draw_change::DrawChange;
use super::stocks::{Stocks, draw};
use crate::message;
use crate::task::{Cancelled, Control, Shared, Task};
use crate::words::Message;

const MOST_CHECKPOINTS: usize = 1000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DealStock {
    pub stocks: Shared<Stocks>,
    pub case: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Deal {
    #[serde(skip)]
    stocks: Shared<Stocks>,
    pub case: usize,
    /// The game after every `stride` cards, from none.
    checkpoints: Vec<Game>,
    stride: usize,
    pub end: Game,
}

impl Task for DealStock {
    type Output = Deal;

    fn activity(&self) -> Message {
        message!("activity-dealing")
    }

    fn run(self, control: &Control) -> Result<Deal, Cancelled> {
        let stock = self.stocks.stock(self.case);
        let stride = stock.len().div_ceil(MOST_CHECKPOINTS);
        let mut end = Game::new();
        let mut checkpoints = vec![Game::new()];
        for cards in stock.chunks(stride) {
            control.step(checkpoints.len(), MOST_CHECKPOINTS)?;
            draw(&mut end, cards);
            checkpoints.push(end.clone());
        }
        Ok(Deal { stocks: self.stocks, case: self.case, checkpoints, stride, end })
    }

    fn rejoin(self, deal: &mut Deal) {
        deal.stocks = self.stocks;
    }
}

impl Deal {
    pub fn stock(&self) -> &[Card] {
        self.stocks.stock(self.case)
    }

    /// What the last of so many draws did.
    pub fn change_at(&self, drawn: usize) -> Option<DrawChange> {
        let last = drawn.checked_sub(1)?;
        Some(DrawChange::new(
            &self.after(last),
            &self.after(drawn),
            Player::drawing(last),
            self.stock()[last],
        ))
    }

    pub fn after(&self, drawn: usize) -> Game {
        let mut game = self.checkpoints[drawn / self.stride].clone();
        draw(&mut game, &self.stock()[drawn - drawn % self.stride..drawn]);
        game
    }
}
