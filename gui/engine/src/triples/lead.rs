//! Who leads after each draw.

use serde::{Deserialize, Serialize};
use ternion_core::triples::{Game, Outcome, Player, Score};

use super::stocks::{Stocks, draw};
use crate::message;
use crate::task::{Cancelled, Control, Shared, Task};
use crate::words::Message;

/// Ten times the statement's longest stock.
const MOST_POINTS: usize = 100_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ChartLead {
    pub stocks: Shared<Stocks>,
    pub case: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Lead {
    /// The cards from one point to the next.
    pub stride: usize,
    /// The cards drawn, and both players' best scores then.
    pub scores: Vec<(usize, [Score; 2])>,
    /// The cards drawn at the first point from which the result never changes.
    pub decided_at: usize,
    /// The value of the last of those cards, unless nobody ever leads.
    pub decided_by: Option<u8>,
    pub end: Game,
}

impl Task for ChartLead {
    type Output = Lead;

    fn activity(&self) -> Message {
        message!("activity-charting")
    }

    fn run(self, control: &Control) -> Result<Lead, Cancelled> {
        let stock = self.stocks.stock(self.case);
        let stride = stock.len().div_ceil(MOST_POINTS);
        let mut lead = Lead { stride, scores: Vec::new(), decided_at: 0, decided_by: None, end: Game::new() };
        let (mut drawn, mut standing) = (0, Outcome::Tie);
        for cards in stock.chunks(stride) {
            control.step(drawn, stock.len())?;
            draw(&mut lead.end, cards);
            drawn += cards.len();
            lead.scores.push((drawn, Player::BOTH.map(|player| lead.end.hand(player).score())));
            let outcome = lead.end.outcome();
            if std::mem::replace(&mut standing, outcome) != outcome {
                (lead.decided_at, lead.decided_by) = (drawn, cards.last().map(|card| card.value()));
            }
        }
        Ok(lead)
    }
}
