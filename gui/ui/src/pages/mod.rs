//! One page a puzzle. A page draws what the engine works out, and decides nothing itself.

mod input;
mod maximus;
mod page;
mod triples;
mod turtles;

use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::state::State;
use ternion_engine::{maximus::Maximus, triples::Triples, turtles::Turtles};

pub use page::{Context, Destination, Page, PageEvent, Request, View};

/// Every page, in the order of their tabs.
pub fn all(state: &State) -> Vec<Box<dyn Page>> {
    let game =
        |puzzle: &dyn PuzzleKind| state.pages.get(puzzle.keyword()).and_then(|page| page.game.as_deref());
    vec![
        Box::new(triples::TriplesPage::new(&state.settings, game(&Triples))),
        Box::new(maximus::MaximusPage::new(game(&Maximus))),
        Box::new(turtles::TurtlesPage::new(&state.settings, game(&Turtles))),
    ]
}
