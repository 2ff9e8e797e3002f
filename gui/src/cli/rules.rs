//! The flags for Turtles' house rules.

use ternion_core::turtles::{Colour, Rules};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "House rules for Turtles")]
pub struct RuleFlags {
    /// Boxes earned by a pair [default: 1]
    #[arg(long, value_name = "N")]
    pair: Option<u16>,
    /// Boxes earned by nine different colours [default: 10]
    #[arg(long, value_name = "N")]
    distinct: Option<u16>,
    /// Boxes earned by clearing the grid [default: 8]
    #[arg(long, value_name = "N")]
    cleared: Option<u16>,
    /// A colour, 0 to 9, that earns a box the moment that it is opened
    #[arg(long, value_name = "COLOUR", value_parser = clap::value_parser!(u8).range(0..=9))]
    lucky: Option<u8>,
    /// Lines of three alike leave the grid, and earn this many boxes
    #[arg(long, value_name = "N")]
    line: Option<u16>,
}

impl RuleFlags {
    pub fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        rules.pair = self.pair.unwrap_or(rules.pair);
        rules.distinct = self.distinct.unwrap_or(rules.distinct);
        rules.cleared = self.cleared.unwrap_or(rules.cleared);
        rules.lucky = self.lucky.and_then(Colour::new);
        rules.line = self.line;
        rules
    }
}
