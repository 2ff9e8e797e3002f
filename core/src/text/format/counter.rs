//! The quickest game that can give the count under some rules.

use crate::chip;
use crate::turtles::{Colour, Game, Rules, Tally};
use crate::vectors::Level;

#[derive(Debug)]
pub(super) enum Counter {
    Grid(Game),
    /// Never on a small chip, which has more use for the flash that a second game would take.
    Tally(Tally),
}

impl Counter {
    pub(super) const fn new(rules: Rules, bought: u32) -> Self {
        match Tally::new(rules, bought) {
            Some(tally) if !chip::IS_SMALL => Self::Tally(tally),
            _ => Self::Grid(Game::new(rules, bought)),
        }
    }

    /// Opens boxes until the game is over.
    pub(super) fn open_all(&mut self, boxes: &[Colour]) {
        match self {
            Self::Grid(game) => _ = boxes.iter().all(|&colour| game.open(colour).is_ok()),
            Self::Tally(_) if chip::IS_SMALL => {}
            Self::Tally(tally) => tally.open_all(Level::best(), boxes),
        }
    }

    /// The boxes opened, and the boxes owed.
    pub(super) const fn progress(&self) -> (u64, u64) {
        match self {
            Self::Grid(game) => (game.opened(), game.owed()),
            Self::Tally(tally) => (tally.opened(), tally.owed()),
        }
    }
}
