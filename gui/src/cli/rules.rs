//! The flags for Turtles' house rules and stock.

use ternion_core::turtles::Colour;
use ternion_engine::message;
use ternion_engine::turtles::{HouseRules, Stock, StockEntry, Weight};
use ternion_engine::words::Message;

use super::tell;
use super::usage::within;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "House rules for Turtles")]
pub struct RuleFlags {
    /// Boxes earned by a pair [default: 1]
    #[arg(long, value_name = "N", value_parser = within(0, u16::MAX))]
    pair: Option<u16>,
    /// Boxes earned by nine different colours [default: 10]
    #[arg(long, value_name = "N", value_parser = within(0, u16::MAX))]
    distinct: Option<u16>,
    /// Boxes earned by clearing the grid [default: 8]
    #[arg(long, value_name = "N", value_parser = within(0, u16::MAX))]
    cleared: Option<u16>,
    /// A colour that earns a box, or BONUS boxes, the moment that it is opened; can be repeated. The first is
    /// taken as the buyer's own pick
    #[arg(long, value_name = "COLOUR[:BONUS]", value_parser = lucky)]
    lucky: Vec<(String, u16)>,
    /// Lines of three alike leave the grid, and earn this many boxes
    #[arg(long, value_name = "N", value_parser = within(0, u16::MAX))]
    line: Option<u16>,
    /// The colours in the stock, 2 to 16, numbered from 0 [default: 10]
    #[arg(long, value_name = "N", value_parser = within(2, Colour::COUNT))]
    colours: Option<u8>,
    /// How common each colour is, as counts, shares or percentages [default: all equal]
    #[arg(long, value_name = "A,B,…", value_parser = weight, value_delimiter = ',', action = clap::ArgAction::Set)]
    weights: Vec<Weight>,
    /// Each colour's name, for use in --lucky and in a log
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', action = clap::ArgAction::Set)]
    names: Vec<String>,
}

fn weight(text: &str) -> Result<Weight, Message> {
    let number = |text: &str| text.trim().parse::<f64>().map_err(|_| message!("cli-weight"));
    match (text.trim().strip_suffix('%'), text.split_once('/')) {
        (Some(percent), _) => number(percent).map(Weight::percent),
        (_, Some((part, whole))) => Ok(Weight { amount: number(part)?, out_of: Some(number(whole)?) }),
        _ => number(text).map(Weight::count),
    }
}

fn lucky(text: &str) -> Result<(String, u16), Message> {
    let (colour, bonus) = text.rsplit_once(':').unwrap_or((text, "1"));
    Ok((colour.trim().to_owned(), bonus.trim().parse().map_err(|_| message!("cli-lucky"))?))
}

impl RuleFlags {
    pub fn house_rules(&self) -> Result<HouseRules, Message> {
        let usual = HouseRules::default();
        let stock = self.stock()?;
        let mut entries = stock.entries().to_vec();
        let mut lucky = Vec::new();
        for (colour, bonus) in &self.lucky {
            let known =
                colour.parse().ok().and_then(|number| stock.numbered(number)).or_else(|| stock.named(colour));
            let known = known
                .ok_or_else(|| message!("cli-lucky-unknown", colour = &**colour, last = entries.len() - 1))?;
            if lucky.contains(&known) {
                return Err(message!("cli-lucky-twice", colour = known.number()));
            } else if !lucky.is_empty() {
                entries[usize::from(known.number())].bonus = *bonus;
            }
            lucky.push(known);
        }
        Ok(HouseRules {
            pair: self.pair.unwrap_or(usual.pair),
            distinct: self.distinct.unwrap_or(usual.distinct),
            cleared: self.cleared.unwrap_or(usual.cleared),
            lucky: lucky.first().copied(),
            lucky_bonus: self.lucky.first().map_or(usual.lucky_bonus, |pick| pick.1),
            line: self.line,
            stock: entries.try_into()?,
            ..usual
        })
    }

    fn stock(&self) -> Result<Stock, Message> {
        // A Chinese keyboard types these for commas.
        let names: Vec<_> = self.names.iter().flat_map(|names| names.split(['，', '、'])).collect();
        let sizes = [
            ("--colours", self.colours.unwrap_or(0).into()),
            ("--weights", self.weights.len()),
            ("--names", names.len()),
        ];
        let mut sizes = sizes.into_iter().filter(|&(_, size)| size > 0);
        let Some((one, first)) = sizes.next() else { return Ok(Stock::default()) };
        if let Some((other, second)) = sizes.find(|&(_, size)| size != first) {
            return Err(message!("cli-stock-sizes", one, first, other, second));
        }
        let entry = |place: usize| StockEntry {
            name: names.get(place).copied().unwrap_or_default().to_owned(),
            weight: self.weights.get(place).copied().unwrap_or(Weight::count(1.0)),
            bonus: 0,
        };
        let stock = Stock::try_from((0..first).map(entry).collect::<Vec<_>>())?;
        stock.doubt().inspect(|doubt| tell("note", doubt));
        for name in names.iter().map(|name| name.trim()) {
            if !name.starts_with(|first: char| first.is_alphabetic() || !first.is_ascii()) {
                return Err(message!("cli-bad-name", name));
            }
            stock.named(name).ok_or_else(|| message!("cli-same-name", name))?;
        }
        Ok(stock)
    }
}
