//! An input as data, which is easier to build and to shrink than text.

use ternion_core::text::Puzzle;
use ternion_core::triples::Card;
use ternion_core::turtles::Colour;

use crate::inputs::{closed, sale_text, stock_text};

#[derive(Clone)]
pub enum Input {
    Triples(Vec<Vec<Card>>),
    Maximus(Vec<u32>),
    Turtles { bought: u32, boxes: Vec<Colour> },
}

impl Input {
    pub const fn puzzle(&self) -> Puzzle {
        match self {
            Self::Triples(_) => Puzzle::Triples,
            Self::Maximus(_) => Puzzle::Maximus,
            Self::Turtles { .. } => Puzzle::Turtles,
        }
    }

    pub const fn cases(&self) -> usize {
        match self {
            Self::Triples(stocks) => stocks.len(),
            Self::Maximus(queries) => queries.len(),
            Self::Turtles { .. } => 1,
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Triples(stocks) => closed(stocks.iter().map(|stock| stock_text(stock))),
            Self::Maximus(queries) => closed(queries.iter().map(u32::to_string)),
            Self::Turtles { bought, boxes } => sale_text(*bought, boxes),
        }
    }

    /// What shrinking makes smaller: the cases, then the length, then the values.
    pub fn weight(&self) -> (usize, usize, u64) {
        let (len, sum) = match self {
            Self::Triples(stocks) => (
                stocks.iter().map(Vec::len).sum(),
                stocks.iter().flatten().map(|card| u64::from(card.value())).sum(),
            ),
            Self::Maximus(queries) => (0, queries.iter().copied().map(u64::from).sum()),
            Self::Turtles { bought, boxes } => (boxes.len(), (*bought).into()),
        };
        (self.cases(), len, sum)
    }
}
