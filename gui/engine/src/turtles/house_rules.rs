//! A seller's rules and stock as people enter them, and as they are stored.

use serde::{Deserialize, Serialize};
use ternion_core::turtles::{BadStock, Colour, Rules, Seller};

use crate::message;
use crate::play::by_number;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HouseRules {
    pub pair: u16,
    pub distinct: u16,
    pub cleared: u16,
    /// The lucky colour that the buyer picks. Use [`pick`](Self::pick), as the stock may have shrunk.
    #[serde(with = "by_number")]
    pub lucky: Option<Colour>,
    #[serde(default = "one_box")]
    pub lucky_bonus: u16,
    pub line: Option<u16>,
    #[serde(default)]
    pub stock: Stock,
    /// They are kept, while the statement's rules apply.
    #[serde(default)]
    pub set_aside: bool,
}

const fn one_box() -> u16 {
    1
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StockEntry {
    /// It may be empty.
    pub name: String,
    pub weight: f64,
    /// What it earns whoever opens it, as a rare hidden turtle does.
    pub bonus: u16,
}

impl Default for StockEntry {
    fn default() -> Self {
        Self { name: String::new(), weight: 1.0, bonus: 0 }
    }
}

/// Colours that the core accepts as a stock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<StockEntry>")]
pub struct Stock(Vec<StockEntry>);

impl Default for Stock {
    fn default() -> Self {
        Self(Seller::STATEMENT.colours().map(|_| StockEntry::default()).collect())
    }
}

impl TryFrom<Vec<StockEntry>> for Stock {
    type Error = Message;

    fn try_from(entries: Vec<StockEntry>) -> Result<Self, Message> {
        let stock = Self(entries);
        match stock.seller(Rules::STATEMENT) {
            Ok(_) => Ok(stock),
            Err(BadStock::Weight(colour)) => Err(message!("stock-bad-weight", colour = colour.number())),
            Err(_) => Err(message!("stock-bad-colours", most = Colour::COUNT)),
        }
    }
}

impl Stock {
    pub fn entries(&self) -> &[StockEntry] {
        &self.0
    }

    pub fn colours(&self) -> impl Iterator<Item = Colour> + Clone + use<> {
        (0..self.0.len() as u8).filter_map(Colour::new)
    }

    pub fn has(&self, colour: Colour) -> bool {
        usize::from(colour.number()) < self.0.len()
    }

    pub fn numbered(&self, number: usize) -> Option<Colour> {
        self.colours().nth(number)
    }

    /// The colour that has this name, in any case. `None` if none has, or several.
    pub fn named(&self, name: &str) -> Option<Colour> {
        let name = name.trim().to_lowercase();
        // 红色 is 红 with the word for colour.
        self.named_exactly(&name).or_else(|| self.named_exactly(name.strip_suffix('色')?))
    }

    fn named_exactly(&self, name: &str) -> Option<Colour> {
        let mut found =
            self.colours().filter(|&colour| self.name(colour).is_some_and(|own| own.to_lowercase() == name));
        found.next().filter(|_| found.next().is_none())
    }

    pub fn name(&self, colour: Colour) -> Option<&str> {
        Some(self.0.get(usize::from(colour.number()))?.name.trim()).filter(|name| !name.is_empty())
    }

    pub fn share(&self, colour: Colour) -> f64 {
        self.seller(Rules::STATEMENT).map_or(0.0, |seller| seller.share(colour))
    }

    /// Its name, or else its number.
    pub fn label(&self, colour: Colour) -> Message {
        match self.name(colour) {
            Some(text) => message!("verbatim", text),
            None => message!("stock-colour", colour = colour.number()),
        }
    }

    fn seller(&self, rules: Rules) -> Result<Seller, BadStock> {
        let seller = Seller::new(rules, &self.0.iter().map(|entry| entry.weight).collect::<Vec<_>>())?;
        seller
            .colours()
            .zip(&self.0)
            .try_fold(seller, |seller, (colour, entry)| seller.with_bonus(colour, entry.bonus))
    }
}

impl Default for HouseRules {
    fn default() -> Self {
        let Rules { pair, distinct, cleared, line, .. } = Rules::STATEMENT;
        Self {
            pair,
            distinct,
            cleared,
            lucky: None,
            lucky_bonus: 1,
            line,
            stock: Stock::default(),
            set_aside: false,
        }
    }
}

impl HouseRules {
    pub fn pick(&self) -> Option<Colour> {
        self.lucky.filter(|&colour| self.stock.has(colour))
    }

    /// The rules as they were entered.
    pub fn entered(&self) -> Seller {
        self.picking(self.lucky)
    }

    /// The rules for a buyer who picks this lucky colour instead. Its bonus adds to any that the colour has.
    pub fn picking(&self, pick: Option<Colour>) -> Seller {
        // Every field is named, so that a new rule can't be left behind.
        let Self { pair, distinct, cleared, line, lucky_bonus, ref stock, lucky: _, set_aside: _ } = *self;
        let mut rules = Rules::STATEMENT;
        rules.pair = pair;
        rules.distinct = distinct;
        rules.cleared = cleared;
        rules.line = line;
        rules.lucky = pick.filter(|&colour| lucky_bonus > 0 && stock.has(colour));
        if rules.lucky.is_some() {
            rules.lucky_bonus = lucky_bonus;
        }
        stock.seller(rules).expect("a stock is checked when it is made")
    }

    pub fn in_force(&self) -> Seller {
        if self.set_aside { Seller::STATEMENT } else { self.entered() }
    }
}
