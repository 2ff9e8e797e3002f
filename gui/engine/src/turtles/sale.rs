//! A Turtles input as data, and back as text.

use serde::{Deserialize, Serialize};
use ternion_core::text::{Event, Item, Problem, Puzzle};
use ternion_core::turtles::{Colour, Game, Round, Rules};

use super::luogu::LUOGU_BOXES;
use super::reader::SaleError;
use crate::contents::{Record, contents_of};

use crate::play::by_number;

use crate::testing::{InputSize, Judge, TestInput};

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sale {
    pub bought: u32,
    #[serde(with = "by_number::as_bytes")]
    pub boxes: Vec<Colour>,
    /// The answer, if the game ends.
    pub turtles: Option<u64>,
}

impl Record for Sale {
    fn record(&mut self, event: Event<'_>) {
        match event {
            Event::Purchase(bought) => self.bought = bought,
            Event::Boxes(boxes) => self.boxes.extend(boxes),
            Event::Turtles(turtles) => self.turtles = Some(turtles),
            _ => {}
        }
    }
}

impl Sale {
    /// Of a valid input, in either judge's format.
    pub fn of(input: &str) -> Self {
        contents_of(input, Puzzle::Turtles)
    }

    /// Its game by the statement's rules.
    pub(super) fn rounds(&self) -> impl Iterator<Item = Round> {
        let mut game = Game::new(Rules::STATEMENT, self.bought);
        self.boxes.iter().map_while(move |&colour| game.open(colour).ok()).flatten()
    }

    /// Whether every box in the text was read despite `error`, so that rewriting the text loses none.
    pub fn is_whole(&self, error: Option<&SaleError>) -> bool {
        match error {
            Some(SaleError::Text(error)) => match error.problem() {
                Problem::Missing(Item::Purchase) => true,
                Problem::BoxesRunOut { .. } | Problem::TooFewBoxes { .. } => self.bought > 0,
                _ => false,
            },
            Some(SaleError::NotInStock { .. } | SaleError::Luogu(_)) => false,
            Some(SaleError::BoxesRunOut { .. }) | None => self.bought > 0,
        }
    }
}

pub enum SaleChange {
    Buy(u32),
    /// The boxes at these places.
    Paint(Vec<usize>, Colour),
    Append(Colour),
    RemoveLast,
}

impl Sale {
    /// The text of a sale that [is whole](Self::is_whole), after a change.
    pub fn changed(&self, change: SaleChange) -> String {
        let mut bought = self.bought;
        let mut boxes = self.boxes.clone();
        match change {
            SaleChange::Buy(count) => bought = count,
            SaleChange::Paint(places, colour) => {
                for place in places.into_iter().filter(|&place| place < self.boxes.len()) {
                    boxes[place] = colour;
                }
            }
            SaleChange::Append(colour) => boxes.push(colour),
            SaleChange::RemoveLast => drop(boxes.pop()),
        }
        boxes.resize(boxes.len().max(1), Colour::default());
        // A purchase of more than there are could be read the other way round, as boxes first.
        test_input(bought.clamp(1, boxes.len() as u32), &boxes).text
    }
}

pub(super) fn test_input(bought: u32, boxes: &[Colour]) -> TestInput {
    judged_input(Judge::Statement, bought, boxes)
}

/// Boxes that are there only to reach Luogu's least don't count towards the size.
pub(super) fn judged_input(judge: Judge, bought: u32, boxes: &[Colour]) -> TestInput {
    let digits: String = boxes.iter().map(|colour| char::from(b'0' + colour.number())).collect();
    let text = match judge {
        Judge::Statement => format!("{bought}\n{digits}\n"),
        Judge::Luogu => format!("{digits:0<least$}\n{bought}\n", least = *LUOGU_BOXES.start()),
    };
    TestInput { text, size: InputSize { cases: 1, items: boxes.len(), magnitude: bought.into() } }
}
