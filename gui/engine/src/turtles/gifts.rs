//! Which rule paid each box, round by round.

use serde::{Deserialize, Serialize};
use ternion_core::turtles::{Seller, SellerGame};

use super::ledger::BoxSource;
use super::sale::Sale;
use crate::message;
use crate::task::{Cancelled, Control, Shared, Task};
use crate::words::Message;

const MOST_ROUNDS: usize = 250_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ChartGifts {
    pub sale: Shared<Sale>,
    pub seller: Seller,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Gifts {
    /// Each rule that paid anything, and what it paid in every round.
    pub paid: Vec<(BoxSource, Vec<u32>)>,
    /// After each round.
    pub opened: Vec<u64>,
    pub owed: Vec<u64>,
    /// The first round that paid most, from 1, and its boxes.
    pub best: Option<(usize, u32)>,
    /// Whether later rounds are left out.
    pub is_cut_short: bool,
}

impl Task for ChartGifts {
    type Output = Gifts;

    fn activity(&self) -> Message {
        message!("activity-charting")
    }

    fn run(self, control: &Control) -> Result<Gifts, Cancelled> {
        let paid = BoxSource::GIFTS.map(|source| (source, Vec::new())).into();
        let mut gifts = Gifts { paid, ..Gifts::default() };
        let mut game = SellerGame::new(self.seller, self.sale.bought);
        for &colour in &self.sale.boxes {
            let Ok(ended) = game.open(colour) else { break };
            let Some(round) = ended else { continue };
            control.step(game.opened() as usize, self.sale.boxes.len())?;
            gifts.is_cut_short = gifts.opened.len() == MOST_ROUNDS;
            if gifts.is_cut_short {
                break;
            }
            let matches: Vec<_> = round.matches().iter().map(|found| (found.pattern, found.gift)).collect();
            let totals = BoxSource::totals(&self.seller, 0, &matches);
            for (source, rounds) in &mut gifts.paid {
                rounds.push(totals.iter().find(|total| total.0 == *source).map_or(0, |total| total.1));
            }
            gifts.opened.push(game.opened());
            gifts.owed.push(game.owed());
            let boxes = totals.iter().map(|total| total.1).sum();
            if boxes > gifts.best.map_or(0, |best| best.1) {
                gifts.best = Some((gifts.opened.len(), boxes));
            }
        }
        gifts.paid.retain(|(_, rounds)| rounds.iter().any(|&boxes| boxes > 0));
        Ok(gifts)
    }
}
