//! The boxes of each colour, over stocks that may differ.

use serde::{Deserialize, Serialize};
use ternion_core::turtles::Colour;

use crate::message;
use crate::turtles::{Batch, Stock};
use crate::words::Message;

/// What a colour is known by from one stock to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColourName {
    Named(String),
    Numbered(u8),
}

impl ColourName {
    pub fn of(stock: &Stock, colour: Colour) -> Self {
        let own_name = stock.name(colour).filter(|name| stock.named(name).is_some());
        own_name.map_or(Self::Numbered(colour.number()), |name| Self::Named(name.to_owned()))
    }

    pub fn label(&self) -> Message {
        match *self {
            Self::Named(ref text) => message!("verbatim", text = &**text),
            Self::Numbered(colour) => message!("stock-colour", colour),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ColourCount {
    pub colour: ColourName,
    pub seen: usize,
    /// As claimed.
    pub expected: f64,
    pub(super) has_bonus: bool,
}

/// The latest stock's colours come first, in its order.
pub fn count_colours(batches: &[Batch]) -> Vec<ColourCount> {
    let mut counts = Vec::<ColourCount>::new();
    for batch in batches.iter().rev() {
        let stock = &batch.claim.stock;
        for (colour, entry) in stock.colours().zip(stock.entries()) {
            let name = ColourName::of(stock, colour);
            let place = counts.iter().position(|count| count.colour == name).unwrap_or_else(|| {
                counts.push(ColourCount { colour: name, seen: 0, expected: 0.0, has_bonus: false });
                counts.len() - 1
            });
            counts[place].seen += batch.count(colour);
            counts[place].expected += stock.share(colour) * batch.boxes() as f64;
            counts[place].has_bonus |= entry.bonus > 0;
        }
    }
    counts
}
