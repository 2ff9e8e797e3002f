//! The rules that a new seller starts from.

use ternion_core::turtles::Colour;

use crate::turtles::{HouseRules, Stock, StockEntry, Weight};
use crate::words::Message;
use crate::{message, say};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Preset {
    Stream,
    Statement,
}

impl Preset {
    pub const ALL: [Self; 2] = [Self::Stream, Self::Statement];

    pub fn name(self) -> Message {
        match self {
            Self::Stream => message!("preset-stream"),
            Self::Statement => message!("preset-statement"),
        }
    }

    pub fn summary(self) -> Message {
        match self {
            Self::Stream => message!("preset-stream-summary"),
            Self::Statement => message!("preset-statement-summary"),
        }
    }

    pub(super) fn rules(self) -> HouseRules {
        if self == Self::Statement {
            return HouseRules::default();
        }
        let names = say!("preset-colours");
        let usual = names.split([',', '、']).map(|name| StockEntry {
            name: name.trim().to_owned(),
            weight: Weight::count(10.0),
            bonus: 0,
        });
        let hidden = StockEntry { name: say!("preset-hidden"), weight: Weight::count(1.0), bonus: 2 };
        let stock = Stock::try_from(usual.chain([hidden]).collect::<Vec<_>>()).expect("eleven colours");
        HouseRules {
            distinct: 5,
            cleared: 5,
            line: Some(3),
            lucky: Colour::new(0),
            stock,
            ..HouseRules::default()
        }
    }
}
