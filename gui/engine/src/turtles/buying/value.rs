//! Whether a price is fair, and how to get the most for it.

use serde::{Deserialize, Serialize};
use ternion_core::Watcher;
use ternion_core::turtles::{Colour, Seller};

use crate::message;
use crate::task::{Cancelled, Control, Task};
use crate::turtles::{ChartedMeans, HouseRules, MeanOfPurchase, Offer, WorkOutOdds};
use crate::words::Message;

#[derive(Clone, Copy, PartialEq)]
pub struct Prices {
    pub offer: Offer,
    /// Of one turtle on its own.
    pub turtle: f64,
}

impl Prices {
    /// The fewest turtles that are worth more than the price. Breaking even is not coming out ahead. `None` if
    /// they are worth nothing, or so little that it would take billions.
    pub fn turtles_to_come_out_ahead(self) -> Option<usize> {
        // Prices are decimal, so a quotient that is a hair under a whole number is that number.
        let even = self.offer.price / self.turtle * (1.0 + 1e-12);
        (even < 2e9).then(|| even as usize + 1)
    }

    /// What the buyer gains on average, or loses if it is negative.
    pub fn gain(self, mean: f64) -> f64 {
        mean * self.turtle - self.offer.price
    }
}

#[derive(Clone, Copy)]
pub enum BestPurchase<'a> {
    Priced(&'a MeanOfPurchase),
    /// With this many or more the game may never end, which no mean can match.
    Endless(u32),
    /// Some games are too long to follow, and they may be the best.
    Unknown,
}

/// The purchases that win the most turtles a box.
pub struct BestPurchases<'a> {
    /// Among those that spend no more.
    pub within: BestPurchase<'a>,
    pub overall: BestPurchase<'a>,
}

impl<'a> BestPurchases<'a> {
    /// Of equals, the smaller purchase.
    pub fn among(means: &'a ChartedMeans, bought: u32) -> Self {
        let best = |most: u32| match means.without_mean.filter(|&(bought, _)| bought <= most) {
            Some((bought, true)) => BestPurchase::Endless(bought),
            Some((_, false)) => BestPurchase::Unknown,
            None => {
                let allowed = means.purchases.iter().filter(|purchase| purchase.bought <= most);
                let best = allowed.reduce(|best, next| {
                    if next.turtles_a_box() > best.turtles_a_box() + 1e-9 { next } else { best }
                });
                best.map_or(BestPurchase::Unknown, BestPurchase::Priced)
            }
        };
        Self { within: best(bought), overall: best(u32::MAX) }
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
