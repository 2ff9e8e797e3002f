//! What `ternion odds turtles` adds when it is given prices.

use std::io::Write;

use ternion_core::Watcher;
use ternion_engine::message;
use ternion_engine::turtles::{
    AtLeast, BestPick, BestPurchase, BestPurchases, ChartMeans, ComparePicks, Distribution, HouseRules,
    Offer, Prices,
};
use ternion_engine::words::Language::English;
use ternion_engine::words::Message;

use super::stopped;

#[derive(clap::Args)]
pub struct PriceFlags {
    /// What the purchase costs. Adds the cost a turtle, the best purchase size and the best lucky colour
    #[arg(long, value_name = "P", value_parser = price, conflicts_with = "csv")]
    price: Option<f64>,
    /// What one turtle costs on its own. Adds the chance of coming out ahead
    #[arg(long, value_name = "P", value_parser = price, requires = "price")]
    turtle_price: Option<f64>,
}

fn price(text: &str) -> Result<f64, Message> {
    text.parse().ok().filter(|price| (1e-4..=1e9).contains(price)).ok_or_else(|| message!("cli-price"))
}

impl PriceFlags {
    fn prices(&self, boxes: u32) -> Option<Prices> {
        Some(Prices { offer: Offer { boxes, price: self.price? }, turtle: self.turtle_price? })
    }

    pub fn turtles_to_come_out_ahead(&self, bought: u32) -> Option<usize> {
        self.prices(bought).and_then(Prices::turtles_to_come_out_ahead)
    }

    /// `ahead` is that many turtles and their chance. Each line is printed as soon as it is known.
    pub fn print(
        &self,
        rules: &HouseRules,
        (odds, ahead): (&Distribution, Option<(usize, AtLeast)>),
        seed: u64,
        watcher: &mut Watcher<'_>,
        output: &mut dyn Write,
    ) -> Result<(), Box<dyn std::error::Error>> {
        let Some(offer) = self.price.map(|price| Offer { boxes: odds.bought, price }) else { return Ok(()) };
        let mut line = |key: &str, value: Option<String>| {
            writeln!(output, "{key}: {}", value.unwrap_or_else(|| "unknown".to_owned()))
                .and_then(|()| output.flush())
        };
        line("cost a turtle", odds.mean.map(|mean| format!("{:.4}", offer.cost_a_turtle(mean))))?;
        if let Some(prices) = self.prices(odds.bought) {
            line("mean gain", odds.mean.map(|mean| format!("{:.4}", prices.gain(mean))))?;
            let ahead = ahead.map_or_else(
                || message!("none"),
                |(turtles, chance)| {
                    message!("price-ahead", chance = chance.message(), turtles = turtles.to_string())
                },
            );
            line("chance of coming out ahead", Some(ahead.text_in(English)))?;
        }
        let means = ChartMeans { seller: rules.entered(), most: odds.bought }
            .means(seed, watcher)
            .map_err(stopped)?;
        let best = BestPurchases::among(&means, odds.bought);
        for (key, purchase) in
            [("best purchase for no more money", best.within), ("best purchase compared", best.overall)]
        {
            let advice = match purchase {
                BestPurchase::Priced(purchase) => {
                    let cost = format!("{:.4}", offer.cost_a_turtle_of(purchase));
                    message!("price-purchase", bought = purchase.bought.to_string(), cost)
                }
                BestPurchase::Endless(bought) => {
                    message!("price-purchase-endless", bought = bought.to_string())
                }
                BestPurchase::Unknown => message!("unknown"),
            };
            line(key, Some(advice.text_in(English)))?;
        }
        let pick = match ComparePicks::new(rules, odds.bought, seed).best(watcher).map_err(stopped)? {
            BestPick::NoPick => message!("none"),
            BestPick::AllAlike => message!("price-pick-any"),
            BestPick::Colours(colours, mean) => {
                let colours = colours.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
                match mean {
                    Some(mean) => message!("price-pick", colours, mean = format!("{mean:.6}")),
                    None => message!("price-pick-endless", colours),
                }
            }
        };
        Ok(line("best lucky colour", Some(pick.text_in(English)))?)
    }
}
