//! A seller's rules as people enter them, and as they are stored.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use ternion_core::turtles::{Colour, Rules, Seller};

use super::Stock;
use crate::play::by_number;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    /// The lucky colour stays the one that it was, or is the first if it has gone.
    pub fn without(&self, colour: Colour) -> Result<Self, Message> {
        let mut entries = self.stock.entries().to_vec();
        entries.remove(colour.number().into());
        let moved = |pick: Colour| match pick.cmp(&colour) {
            Ordering::Less => pick.number(),
            Ordering::Equal => 0,
            Ordering::Greater => pick.number() - 1,
        };
        Ok(Self { stock: entries.try_into()?, lucky: self.pick().map(moved).and_then(Colour::new), ..*self })
    }

    pub fn in_force(&self) -> Seller {
        if self.set_aside { Seller::STATEMENT } else { self.entered() }
    }
}
