//! A seller that a buyer has named, with the log of their rounds.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ternion_core::Dice;
use ternion_core::turtles::Colour;

use super::{Debt, LiveRound, LoggedRound, Preset, Prices, Terms};
use crate::records::RecordId;
use crate::turtles::{BoxLog, HouseRules, Offer};
use crate::words::Message;
use crate::{message, say};

#[derive(Clone, PartialEq)]
pub struct KeptSeller {
    /// `None` until [`give_ids`](Self::give_ids).
    pub id: Option<RecordId>,
    pub name: String,
    /// Of the next round, with its lucky colour.
    pub rules: HouseRules,
    pub offer: Offer,
    /// What one turtle costs on its own.
    pub turtle_price: f64,
    pub(super) next_bought: u32,
    pub(super) earlier_rounds: Arc<Vec<LoggedRound>>,
    pub(super) round: LoggedRound,
    /// A log that was typed, pasted or opened for an audit.
    pub typed_boxes: Arc<String>,
    /// Only in a link.
    pub sent: Option<Arc<SentAudit>>,
}

/// What a link holds of an audit, in place of the rounds or the text that it has left out.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct SentAudit {
    pub counts: Option<BoxLog>,
    pub debt: Debt,
}

impl KeptSeller {
    /// Its name is one that none of `others` has.
    pub fn new(preset: Preset, others: &[Self]) -> Self {
        let names = (1..=others.len() + 1).map(|number| say!("seller-numbered", number));
        let name = names.into_iter().find(|name| others.iter().all(|other| other.name != *name));
        Self::with_terms(name.unwrap_or_default(), preset.rules(), Offer { boxes: 9, price: 30.0 })
    }

    pub(super) fn with_terms(name: String, rules: HouseRules, offer: Offer) -> Self {
        Self {
            id: None,
            name,
            round: LoggedRound::new(Arc::new(Terms::of(&rules, offer)), offer.boxes, rules.pick()),
            rules,
            offer,
            turtle_price: 2.0,
            next_bought: offer.boxes,
            earlier_rounds: Arc::default(),
            typed_boxes: Arc::default(),
            sent: None,
        }
    }

    /// To the seller and the round that is being watched, if they are new.
    pub fn give_ids(&mut self, dice: &mut Dice) {
        self.id.get_or_insert_with(|| RecordId::random(dice));
        if !self.round.boxes.is_empty() {
            self.round.id.get_or_insert_with(|| RecordId::random(dice));
        }
    }

    /// For one that was stored or sent without them. Its `origin` tells it from others of its name.
    pub(crate) fn derive_ids(&mut self, origin: &str) {
        let seller = format!("{origin} {}", self.name);
        self.id.get_or_insert_with(|| RecordId::derived_from(&seller));
        for (number, round) in self.all_rounds_mut().enumerate().filter(|(_, round)| !round.boxes.is_empty())
        {
            round.id.get_or_insert_with(|| RecordId::derived_from(&format!("{seller} {number}")));
        }
    }

    /// They would take most of a link's room.
    pub(crate) fn forget_round_ids(&mut self) {
        self.all_rounds_mut().for_each(|round| round.id = None);
    }

    fn all_rounds_mut(&mut self) -> impl Iterator<Item = &mut LoggedRound> {
        Arc::make_mut(&mut self.earlier_rounds).iter_mut().chain([&mut self.round])
    }

    /// Its name, which may have been left blank.
    pub fn title(&self) -> Message {
        if self.name.trim().is_empty() {
            message!("seller-unnamed")
        } else {
            message!("verbatim", text = self.name.trim())
        }
    }

    /// Its terms and the present round.
    pub fn without_history(&self) -> Self {
        Self { earlier_rounds: Arc::default(), typed_boxes: Arc::default(), sent: None, ..self.clone() }
    }

    /// Whether it is one that the app could have made.
    pub(crate) fn is_in_range(&self) -> bool {
        self.offer.is_in_range()
            && Offer { boxes: self.next_bought, price: self.turtle_price }.is_in_range()
            && self.earlier_rounds.iter().chain([&self.round]).all(LoggedRound::is_in_range)
            && self.sent.iter().flat_map(|sent| &sent.counts).all(BoxLog::is_possible)
    }

    pub fn prices(&self) -> Prices {
        Prices { offer: self.offer, turtle: self.turtle_price }
    }

    /// Those of the next round.
    pub fn terms(&self) -> Terms {
        Terms::of(&self.rules, self.offer)
    }

    /// The round that is being watched.
    pub const fn round(&self) -> &LoggedRound {
        &self.round
    }

    pub fn live(&self) -> LiveRound {
        LiveRound::new(&self.round)
    }

    /// A round that has a box keeps its own.
    pub fn set_terms(&mut self, rules: HouseRules, offer: Offer) {
        if offer.boxes != self.offer.boxes {
            self.next_bought = offer.boxes;
        }
        self.rules = rules;
        self.offer = offer;
        self.follow_terms();
    }

    pub(super) fn follow_terms(&mut self) {
        if !self.round.boxes.is_empty() {
            return;
        }
        if *self.round.terms != self.terms() {
            self.round.terms = Arc::new(self.terms());
        }
        self.round.bought = self.next_bought;
        self.round.lucky = self.rules.pick();
    }

    /// The purchase and the lucky colour of the next round.
    pub fn next_order(&self) -> (u32, Option<Colour>) {
        (self.next_bought, self.rules.pick())
    }

    pub fn set_next_order(&mut self, bought: u32, lucky: Option<Colour>) {
        self.next_bought = bought;
        self.rules.lucky = lucky;
        self.follow_terms();
    }

    /// Corrects the purchase and the lucky colour of the round that is being watched. The next follows suit.
    pub fn set_round(&mut self, bought: u32, lucky: Option<Colour>) {
        if bought != std::mem::replace(&mut self.round.bought, bought) {
            self.next_bought = bought;
        }
        if lucky != std::mem::replace(&mut self.round.lucky, lucky) {
            let stock = &self.round.terms.rules.stock;
            self.rules.lucky =
                lucky.and_then(|lucky| stock.counterpart(lucky, &self.rules.stock).or(self.rules.lucky));
        }
    }

    /// Does nothing once no box is owed.
    pub fn open(&mut self, colour: Colour) {
        if !self.live().game.is_over() && self.round.terms.rules.stock.has(colour) {
            self.round.boxes.push(colour);
        }
    }

    /// Takes back the last box of this round, and never one of the round before.
    pub fn take_back(&mut self) -> Option<Colour> {
        let colour = self.round.boxes.pop();
        self.follow_terms();
        colour
    }

    /// The round stays in the log, even if the seller stopped short.
    pub fn start_next_round(&mut self) {
        if !self.round.boxes.is_empty() {
            let next = LoggedRound::new(Arc::clone(&self.round.terms), self.next_bought, None);
            let finished = LoggedRound { is_closed: true, ..std::mem::replace(&mut self.round, next) };
            Arc::make_mut(&mut self.earlier_rounds).push(finished);
            self.follow_terms();
        }
    }

    /// Every round that has a box, the present one included.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = &LoggedRound> {
        self.earlier_rounds.iter().chain([&self.round]).filter(|round| !round.boxes.is_empty())
    }

    /// Puts it in place of the round that has its id.
    pub fn correct(&mut self, corrected: LoggedRound) {
        if let Some(round) = self.all_rounds_mut().find(|round| round.id == corrected.id) {
            *round = corrected;
        }
    }

    pub fn delete_round(&mut self, id: Option<RecordId>) {
        Arc::make_mut(&mut self.earlier_rounds).retain(|round| round.id != id);
        if self.round.id == id {
            self.round = LoggedRound::new(Arc::clone(&self.round.terms), self.next_bought, None);
            self.follow_terms();
        }
    }

    pub fn debt(&self) -> Debt {
        self.sent.as_ref().map_or_else(|| Debt::of(self.rounds()), |sent| sent.debt)
    }
}
