//! What a purchase is worth.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ternion_core::turtles::{Ending, Odds, Seller, SellerGame};
use ternion_core::{Share, Watcher};

use crate::message;
use crate::task::{Cancelled, Control, Task};
use crate::words::{Message, estimate, percent};

pub const MOST_BOUGHT: u32 = 1000;
pub const PERCENTILES: [u8; 7] = [1, 10, 25, 50, 75, 90, 99];
/// Longer games are cut off, and the figures say so.
const MOST_TURTLES: usize = 100_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WorkOutOdds {
    /// It may be under way.
    pub game: SellerGame,
    /// For odds that are simulated.
    pub seed: u64,
    /// The numbers of turtles whose chance of being reached is wanted.
    pub targets: Vec<usize>,
}

/// The turtles that a purchase wins. A figure is `None` where the games that were cut off decide it.
#[derive(Serialize, Deserialize)]
pub struct Distribution {
    /// With any boxes that the game had earned already.
    pub bought: u32,
    pub method: Method,
    /// For each number of turtles, from 0.
    pub chances: Vec<f64>,
    pub mean: Option<f64>,
    /// The 95% confidence interval of a simulated mean.
    pub mean_interval: Option<[f64; 2]>,
    pub standard_deviation: Option<f64>,
    /// For each of `PERCENTILES`.
    pub percentiles: [Option<usize>; PERCENTILES.len()],
    pub targets: Vec<(usize, AtLeast)>,
    pub caveat: Option<Caveat>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Method {
    Exact { left_out: f64 },
    Simulated { games: u32, seed: u64 },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum AtLeast {
    Exact(f64),
    Estimated(Share),
    Unknown,
}

/// Why there is no mean.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Caveat {
    /// If the game may never end, the boxes that a box earns in the long run.
    gift_rate: Option<f64>,
    is_estimated: bool,
    /// The share of games that outlast so many turtles.
    unfinished: (f64, usize),
}

impl WorkOutOdds {
    /// The seed that is used unless another is asked for.
    pub const SEED: u64 = 1;

    pub const fn new(seller: Seller, bought: u32) -> Self {
        Self::of(SellerGame::new(seller, bought))
    }

    pub const fn of(game: SellerGame) -> Self {
        Self { game, seed: Self::SEED, targets: Vec::new() }
    }

    pub fn distribution(&self, watcher: &mut Watcher<'_>) -> Result<Distribution, Cancelled> {
        let seller = self.game.terms();
        let bought = (self.game.opened() + self.game.owed()) as u32;
        let mut storage = vec![0.0; Odds::storage_for_seller(seller, MOST_TURTLES.max(bought as usize))];
        let odds = Odds::of_game(&self.game, self.seed, &mut storage, watcher)?;
        let at_least = |turtles| match (odds.share_at_least(turtles), odds.at_least(turtles)) {
            (Some(share), _) => AtLeast::Estimated(share),
            (_, Some(chance)) => AtLeast::Exact(chance),
            _ => AtLeast::Unknown,
        };
        Ok(Distribution {
            bought,
            method: odds.games().map_or(Method::Exact { left_out: odds.left_out() }, |games| {
                Method::Simulated { games, seed: self.seed }
            }),
            chances: odds.chances().to_vec(),
            mean: odds.mean(),
            mean_interval: odds.mean_interval(),
            standard_deviation: odds.standard_deviation(),
            percentiles: PERCENTILES.map(|percent| odds.percentile(percent)),
            targets: self.targets.iter().map(|&turtles| (turtles, at_least(turtles))).collect(),
            caveat: (odds.ending() != Ending::Covered).then(|| Caveat {
                gift_rate: (odds.ending() == Ending::MayNeverEnd).then(|| odds.gift_rate()),
                is_estimated: odds.games().is_some(),
                unfinished: (
                    odds.left_out(),
                    (odds.chances().len() - 1).max((bought as usize).saturating_sub(1)),
                ),
            }),
        })
    }
}

impl Task for WorkOutOdds {
    type Output = Distribution;

    fn activity(&self) -> Message {
        message!("activity-odds")
    }

    fn run(self, control: &Control) -> Result<Distribution, Cancelled> {
        self.distribution(&mut |share| control.report(share))
    }
}

impl Distribution {
    /// The middle half of the results, and the exact chance of landing among them.
    pub fn likely(&self) -> Option<(RangeInclusive<usize>, f64)> {
        let turtles = self.percentile(25)?..=self.percentile(75)?;
        Some((turtles.clone(), self.chances[turtles].iter().sum()))
    }

    /// One of `PERCENTILES`.
    pub fn percentile(&self, percent: u8) -> Option<usize> {
        self.percentiles[PERCENTILES.iter().position(|&listed| listed == percent)?]
    }
}

impl AtLeast {
    pub const fn value(self) -> Option<f64> {
        match self {
            Self::Exact(chance) => Some(chance),
            Self::Estimated(share) => Some(share.value()),
            Self::Unknown => None,
        }
    }

    pub fn message(self) -> Message {
        match self {
            Self::Exact(chance) => percent(chance),
            Self::Estimated(share) => estimate(share),
            Self::Unknown => message!("unknown"),
        }
    }
}

impl Caveat {
    pub const fn may_never_end(self) -> bool {
        self.gift_rate.is_some()
    }

    pub fn message(self) -> Message {
        let unfinished =
            message!("odds-unfinished", share = percent(self.unfinished.0), turtles = self.unfinished.1);
        match self.gift_rate.map(|rate| format!("{rate:.3}")) {
            Some(rate) if self.is_estimated => message!("odds-may-never-end-estimated", rate, unfinished),
            Some(rate) => message!("odds-may-never-end", rate, unfinished),
            None => message!("odds-too-long", unfinished),
        }
    }
}
