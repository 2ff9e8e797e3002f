//! The pages' settings as they are stored. The core's types may change shape; these may not.

use serde::{Deserialize, Serialize};
use ternion_core::turtles::{Colour, Rules};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub house_rules: HouseRules,
    pub offers: [Offer; 2],
    pub dealing: Dealing,
}

impl Default for Settings {
    fn default() -> Self {
        let offers = [Offer { boxes: 2, price: 10.0 }, Offer { boxes: 9, price: 45.0 }];
        Self { house_rules: Rules::default().into(), offers, dealing: Dealing::default() }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub boxes: u32,
    pub price: f64,
}

/// How Triples is dealt for its odds.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Dealing {
    pub cards: u32,
    pub from_deck: bool,
}

impl Default for Dealing {
    fn default() -> Self {
        Self { cards: 51, from_deck: true }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct HouseRules {
    pair: u16,
    distinct: u16,
    cleared: u16,
    lucky: Option<u8>,
    line: Option<u16>,
}

impl From<Rules> for HouseRules {
    fn from(Rules { pair, distinct, cleared, lucky, line, .. }: Rules) -> Self {
        Self { pair, distinct, cleared, lucky: lucky.map(Colour::digit), line }
    }
}

impl From<HouseRules> for Rules {
    fn from(stored: HouseRules) -> Self {
        let mut rules = Self::default();
        (rules.pair, rules.distinct, rules.cleared) = (stored.pair, stored.distinct, stored.cleared);
        (rules.lucky, rules.line) = (stored.lucky.and_then(Colour::new), stored.line);
        rules
    }
}
