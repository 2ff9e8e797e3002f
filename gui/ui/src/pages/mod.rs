//! One page a puzzle. A page draws what the engine works out, and decides nothing itself.

mod maximus;
mod page;
mod source;
mod triples;
mod turtles;

use ternion_engine::state::Settings;

pub use page::{Context, Page, Request, View};

/// Every page, in the order of their tabs.
pub fn all(settings: &Settings) -> Vec<Box<dyn Page>> {
    vec![
        Box::new(triples::TriplesPage::new(settings)),
        Box::new(maximus::MaximusPage::default()),
        Box::new(turtles::TurtlesPage::new(settings)),
    ]
}
