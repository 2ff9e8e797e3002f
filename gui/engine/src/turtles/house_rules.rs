//! A seller's rules as they are stored.

use serde::{Deserialize, Serialize};
use ternion_core::turtles::{Colour, Rules};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pair: u16,
    distinct: u16,
    cleared: u16,
    lucky: Option<u8>,
    line: Option<u16>,
    /// They are kept, while the statement's rules apply.
    #[serde(default)]
    pub set_aside: bool,
}

impl Default for HouseRules {
    fn default() -> Self {
        Rules::STATEMENT.into()
    }
}

impl From<Rules> for HouseRules {
    fn from(Rules { pair, distinct, cleared, lucky, line, .. }: Rules) -> Self {
        Self { pair, distinct, cleared, lucky: lucky.map(Colour::digit), line, set_aside: false }
    }
}

impl HouseRules {
    /// The rules as they were entered.
    pub fn entered(self) -> Rules {
        let mut rules = Rules::STATEMENT;
        (rules.pair, rules.distinct, rules.cleared) = (self.pair, self.distinct, self.cleared);
        (rules.lucky, rules.line) = (self.lucky.and_then(Colour::new), self.line);
        rules
    }

    pub fn in_force(self) -> Rules {
        if self.set_aside { Rules::STATEMENT } else { self.entered() }
    }
}
