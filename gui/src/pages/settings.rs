//! The pages' settings as they are stored. The core's types may change shape; these may not.

use serde::{Deserialize, Serialize};
use ternion_core::turtles::{Colour, Rules};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub house_rules: HouseRules,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct HouseRules {
    pair: u16,
    distinct: u16,
    cleared: u16,
    lucky: Option<u8>,
    line: Option<u16>,
}

impl Default for HouseRules {
    fn default() -> Self {
        Rules::default().into()
    }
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
