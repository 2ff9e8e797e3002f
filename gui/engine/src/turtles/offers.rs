//! Comparing purchases of different sizes.

use serde::{Deserialize, Serialize};
use ternion_core::Watcher;
use ternion_core::turtles::Seller;

use super::odds::{Caveat, Method, WorkOutOdds};
use crate::message;
use crate::task::{Cancelled, Control, Task};
use crate::words::Message;

/// Every purchase up to this is charted, since that is where the value of a box swings.
pub const SMALL_PURCHASES: u32 = 20;
/// A smaller saving, in per cent, would be shown as none.
const LEAST_SAVING: f64 = 0.05;

/// It is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub boxes: u32,
    pub price: f64,
}

impl Offer {
    pub const HIGHEST_PRICE: u32 = 1_000_000_000;

    pub(crate) fn is_in_range(self) -> bool {
        (1..=super::MOST_BOUGHT).contains(&self.boxes)
            && (0.0..=Self::HIGHEST_PRICE.into()).contains(&self.price)
    }

    /// What a turtle costs, if the boxes win `mean` on average.
    pub fn cost_a_turtle(self, mean: f64) -> f64 {
        self.price / mean
    }

    /// The same for another purchase, at the same price a box.
    pub fn cost_a_turtle_of(self, purchase: &MeanOfPurchase) -> f64 {
        self.price / f64::from(self.boxes) / purchase.turtles_a_box()
    }
}

/// Which of two offers costs less a turtle.
#[derive(Debug, PartialEq)]
pub struct Bargain {
    pub offer: usize,
    pub percent_saved: f64,
}

impl Bargain {
    /// `None` if they cost the same.
    pub fn between([first, second]: [f64; 2]) -> Option<Self> {
        let percent_saved = 100.0 * (1.0 - first.min(second) / first.max(second));
        (percent_saved >= LEAST_SAVING).then_some(Self { offer: usize::from(second < first), percent_saved })
    }
}

/// The means of small purchases, and of a few larger ones up to `most`.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct ChartMeans {
    pub seller: Seller,
    pub most: u32,
}

#[derive(Serialize, Deserialize)]
pub struct ChartedMeans {
    /// In order of size, as far as they have a mean.
    pub purchases: Vec<MeanOfPurchase>,
    /// The first that has none, and whether that is because its game may never end.
    pub without_mean: Option<(u32, bool)>,
}

#[derive(Serialize, Deserialize)]
pub struct MeanOfPurchase {
    pub bought: u32,
    pub method: Method,
    pub mean: f64,
    /// The 10th and the 90th percentile.
    pub usual: [usize; 2],
}

impl MeanOfPurchase {
    pub fn turtles_a_box(&self) -> f64 {
        self.mean / f64::from(self.bought)
    }
}

impl Task for ChartMeans {
    type Output = ChartedMeans;

    fn activity(&self) -> Message {
        message!("activity-charting")
    }

    fn run(self, control: &Control) -> Result<Self::Output, Cancelled> {
        self.means(WorkOutOdds::SEED, &mut |share| control.report(share))
    }
}

impl ChartMeans {
    pub fn means(self, seed: u64, watcher: &mut Watcher<'_>) -> Result<ChartedMeans, Cancelled> {
        let larger = (1..=6).map(|sixth| self.most * sixth / 6).filter(|&bought| bought > SMALL_PURCHASES);
        let purchases: Vec<u32> = (1..=SMALL_PURCHASES).chain(larger).collect();
        let mut means = Vec::new();
        for (index, &bought) in purchases.iter().enumerate() {
            let watcher = &mut |share| watcher((index as f32 + share) / purchases.len() as f32);
            let odds = WorkOutOdds { seed, ..WorkOutOdds::new(self.seller, bought) }.distribution(watcher)?;
            // Where one purchase has no mean, larger ones have none either.
            let (Some(mean), Some(low), Some(high)) = (odds.mean, odds.percentile(10), odds.percentile(90))
            else {
                let is_endless = odds.caveat.is_some_and(Caveat::may_never_end);
                return Ok(ChartedMeans { purchases: means, without_mean: Some((bought, is_endless)) });
            };
            means.push(MeanOfPurchase { bought, method: odds.method, mean, usual: [low, high] });
        }
        Ok(ChartedMeans { purchases: means, without_mean: None })
    }
}
