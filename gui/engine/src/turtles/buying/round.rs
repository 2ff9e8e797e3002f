//! A round as a record: what was opened, and under which terms.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ternion_core::turtles::Colour;

use crate::message;
use crate::play::by_number;
use crate::records::RecordId;
use crate::turtles::{HouseRules, MOST_BOUGHT, Offer};
use crate::words::Message;

/// What a seller has promised. It is stored and exported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// They have no lucky colour, as each round has its own.
    pub rules: HouseRules,
    pub offer: Offer,
}

impl Terms {
    pub(super) fn of(rules: &HouseRules, offer: Offer) -> Self {
        Self { rules: HouseRules { lucky: None, set_aside: false, ..rules.clone() }, offer }
    }
}

// No price is NaN.
impl Eq for Terms {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoggedRound {
    /// It gets one with its first box.
    pub(super) id: Option<RecordId>,
    pub bought: u32,
    #[serde(with = "by_number")]
    pub lucky: Option<Colour>,
    #[serde(with = "by_number")]
    pub boxes: Vec<Colour>,
    pub(super) terms: Arc<Terms>,
    /// The buyer has gone on to the next, so the seller has stopped. Until then a box owed is no debt.
    pub is_closed: bool,
}

impl LoggedRound {
    pub(super) const fn new(terms: Arc<Terms>, bought: u32, lucky: Option<Colour>) -> Self {
        Self { id: None, bought, lucky, boxes: Vec::new(), terms, is_closed: false }
    }

    pub const fn id(&self) -> Option<RecordId> {
        self.id
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The same boxes under other terms, whose stock must have each of their colours.
    pub fn under(&self, terms: Terms, has_lucky_colour: bool) -> Result<Self, Message> {
        let stock = &self.terms.rules.stock;
        let moved = |colour| {
            let counterpart = stock.counterpart(colour, &terms.rules.stock);
            counterpart.ok_or_else(|| message!("round-colour-gone", colour = stock.label(colour)))
        };
        let lucky = self.lucky.map(moved).transpose()?.or(Colour::new(0)).filter(|_| has_lucky_colour);
        let boxes = self.boxes.iter().copied().map(moved).collect::<Result<_, _>>()?;
        Ok(Self { lucky, boxes, terms: Arc::new(terms), ..*self })
    }

    /// Whether the app's fields allow it.
    pub(super) fn is_in_range(&self) -> bool {
        (1..=MOST_BOUGHT).contains(&self.bought)
            && self.terms.offer.is_in_range()
            && self.boxes.iter().chain(&self.lucky).all(|&colour| self.terms.rules.stock.has(colour))
    }
}
