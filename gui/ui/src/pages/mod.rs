//! One page a puzzle. A page draws what the engine works out, and decides nothing itself.

mod input;
mod maximus;
mod page;
mod triples;
mod turtles;

use ternion_core::Dice;
use ternion_core::text::Puzzle;
use ternion_engine::state::{PageState, Settings};

pub use page::{
    Context, Destination, InputEdit, Page, PageEvent, PictureOf, PictureUse, Request, Stage, View,
};

/// `dice` names any new records.
pub fn open(puzzle: Puzzle, page: &PageState, settings: &Settings, dice: Dice) -> Box<dyn Page> {
    match puzzle {
        Puzzle::Triples => Box::new(triples::TriplesPage::new(page, settings)),
        Puzzle::Maximus => Box::new(maximus::MaximusPage::new(page)),
        Puzzle::Turtles => Box::new(turtles::TurtlesPage::new(page, settings, dice)),
    }
}
