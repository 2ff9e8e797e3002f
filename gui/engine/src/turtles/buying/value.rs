//! Whether a price is fair, and how to get the most for it.

use serde::{Deserialize, Serialize};
use ternion_core::Watcher;
use ternion_core::turtles::{Colour, Seller};

use crate::message;
use crate::task::{Cancelled, Control, Task};
use crate::turtles::{HouseRules, MeanOfPurchase, Offer, WorkOutOdds};
use crate::words::Message;

#[derive(Clone, Copy, PartialEq)]
pub struct Prices {
    pub offer: Offer,
    /// Of one turtle on its own.
    pub turtle: f64,
}

impl Prices {
    /// The fewest turtles that are worth more than the price. Breaking even is not coming out ahead.
    pub fn turtles_to_come_out_ahead(self) -> usize {
        // Prices are decimal, so a quotient that is a hair under a whole number is that number.
        ((self.offer.price / self.turtle * (1.0 + 1e-12)) as usize).min(1_000_000_000) + 1
    }

    /// What the buyer gains on average, or loses if it is negative.
    pub fn gain(self, mean: f64) -> f64 {
        mean * self.turtle - self.offer.price
    }
}

/// The purchases that win the most turtles a box.
pub struct BestPurchases<'a> {
    /// Among those that spend no more.
    pub within: &'a MeanOfPurchase,
    pub overall: &'a MeanOfPurchase,
    /// The largest purchase that was compared.
    pub largest: u32,
}

impl<'a> BestPurchases<'a> {
    /// Of equals, the smaller purchase. `None` if none has a mean.
    pub fn among(purchases: &'a [MeanOfPurchase], bought: u32) -> Option<Self> {
        let best = |most: u32| {
            let allowed = purchases.iter().filter(|purchase| purchase.bought <= most);
            allowed.reduce(
                |best, next| if next.turtles_a_box() > best.turtles_a_box() + 1e-9 { next } else { best },
            )
        };
        let largest = purchases.last()?.bought;
        Some(Self { within: best(bought)?, overall: best(largest)?, largest })
    }
}

/// Tries each lucky colour that the buyer could pick.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ComparePicks {
    /// Colours that are alike, and the rules with one of them picked.
    picks: Vec<(Vec<Colour>, Seller)>,
    bought: u32,
    seed: u64,
}

#[derive(Serialize, Deserialize)]
pub enum BestPick {
    NoPick,
    AllAlike,
    /// There is no mean if the game may then run on and on.
    Colours(Vec<Colour>, Option<f64>),
}

impl ComparePicks {
    pub fn new(rules: &HouseRules, bought: u32, seed: u64) -> Self {
        let plain = rules.picking(None);
        let mut picks = Vec::<(Vec<Colour>, Seller)>::new();
        let kind = |colour| (plain.share(colour).to_bits(), plain.gift(colour));
        for colour in plain.colours().filter(|_| rules.pick().is_some() && rules.lucky_bonus > 0) {
            match picks.iter_mut().find(|(alike, _)| kind(alike[0]) == kind(colour)) {
                Some((alike, _)) => alike.push(colour),
                None => picks.push((vec![colour], rules.picking(Some(colour)))),
            }
        }
        Self { picks, bought, seed }
    }

    pub fn best(self, watcher: &mut Watcher<'_>) -> Result<BestPick, Cancelled> {
        let count = self.picks.len();
        let mut means = Vec::new();
        if count == 1 {
            return Ok(BestPick::AllAlike);
        }
        for (index, (colours, seller)) in self.picks.into_iter().enumerate() {
            let task = WorkOutOdds { seed: self.seed, ..WorkOutOdds::new(seller, self.bought) };
            means.push((
                colours,
                task.distribution(&mut |share| watcher((index as f32 + share) / count as f32))?.mean,
            ));
        }
        let worth = |mean: Option<f64>| mean.unwrap_or(f64::INFINITY);
        let best =
            means.into_iter().reduce(|best, next| if worth(next.1) > worth(best.1) { next } else { best });
        Ok(best.map_or(BestPick::NoPick, |(colours, mean)| BestPick::Colours(colours, mean)))
    }
}

impl Task for ComparePicks {
    type Output = BestPick;

    fn activity(&self) -> Message {
        message!("activity-odds")
    }

    fn run(self, control: &Control) -> Result<BestPick, Cancelled> {
        self.best(&mut |share| control.report(share))
    }
}
