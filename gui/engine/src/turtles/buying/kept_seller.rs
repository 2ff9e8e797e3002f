//! A seller that a buyer has named, with the log of their rounds. All of it is stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ternion_core::Dice;
use ternion_core::turtles::Colour;

use super::{LiveRound, LoggedRound, Prices};
use crate::records::RecordId;
use crate::spreadsheet::{csv_table, never_a_formula, with_byte_order_mark};
use crate::turtles::audit::{BoxLog, LoggedBox, columns};
use crate::turtles::{HouseRules, Offer, Stock, StockEntry};
use crate::words::Message;
use crate::{message, say};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptSeller {
    /// `None` until [`give_ids`](Self::give_ids).
    #[serde(default)]
    pub id: Option<RecordId>,
    pub name: String,
    pub rules: HouseRules,
    pub offer: Offer,
    /// What one turtle costs on its own.
    pub turtle_price: f64,
    pub(super) earlier_rounds: Arc<Vec<LoggedRound>>,
    pub(super) round: LoggedRound,
    /// Colours that were typed in for an audit.
    pub typed_boxes: Arc<String>,
}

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

    fn rules(self) -> HouseRules {
        if self == Self::Statement {
            return HouseRules::default();
        }
        let names = say!("preset-colours");
        let usual = names.split([',', '、']).map(|name| StockEntry {
            name: name.trim().to_owned(),
            weight: 10.0,
            bonus: 0,
        });
        let hidden = StockEntry { name: say!("preset-hidden"), weight: 1.0, bonus: 2 };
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

impl KeptSeller {
    /// Its name is one that none of `others` has.
    pub fn new(preset: Preset, others: &[Self]) -> Self {
        let names = (1..=others.len() + 1).map(|number| say!("seller-numbered", number));
        let name = names.into_iter().find(|name| others.iter().all(|other| other.name != *name));
        let rules = preset.rules();
        let offer = Offer { boxes: 9, price: 30.0 };
        Self {
            id: None,
            name: name.unwrap_or_default(),
            round: LoggedRound { id: None, bought: offer.boxes, lucky: rules.lucky, boxes: Vec::new() },
            rules,
            offer,
            turtle_price: 2.0,
            earlier_rounds: Arc::default(),
            typed_boxes: Arc::default(),
        }
    }

    /// To the seller and the round that is being watched, if they are new.
    pub fn give_ids(&mut self, dice: &mut Dice) {
        self.id.get_or_insert_with(|| RecordId::random(dice));
        if !self.round.boxes.is_empty() {
            self.round.id.get_or_insert_with(|| RecordId::random(dice));
        }
    }

    /// For one that was stored before there were ids, at this `place` among the sellers.
    pub(crate) fn derive_ids(&mut self, place: usize) {
        let seller = format!("{place} {}", self.name);
        self.id = Some(RecordId::derived_from(&seller));
        let rounds = Arc::make_mut(&mut self.earlier_rounds).iter_mut().chain([&mut self.round]);
        for (number, round) in rounds.enumerate().filter(|(_, round)| !round.boxes.is_empty()) {
            round.id = Some(RecordId::derived_from(&format!("{seller} {number}")));
        }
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
        Self { earlier_rounds: Arc::default(), typed_boxes: Arc::default(), ..self.clone() }
    }

    /// Whether its terms and the present round are ones that the app's fields allow.
    pub(crate) fn is_in_range(&self) -> bool {
        let round = Offer { boxes: self.round.bought, price: self.turtle_price };
        self.offer.is_in_range()
            && round.is_in_range()
            && self.colours_logged() <= self.rules.stock.entries().len()
    }

    pub fn prices(&self) -> Prices {
        Prices { offer: self.offer, turtle: self.turtle_price }
    }

    /// The round that is being watched.
    pub const fn round(&self) -> &LoggedRound {
        &self.round
    }

    pub fn live(&self) -> LiveRound {
        self.replay(&self.round)
    }

    /// Under the rules as they are now.
    pub fn replay(&self, round: &LoggedRound) -> LiveRound {
        LiveRound::new(self.rules.picking(round.lucky), round)
    }

    /// Until its first box, the round follows changes to the offer and the lucky colour. Until its last, it
    /// follows whether there is one.
    pub fn set_terms(&mut self, rules: HouseRules, offer: Offer) {
        let is_new = self.round.boxes.is_empty();
        if is_new || rules.pick().is_some() != self.round.lucky.is_some() && !self.live().game.is_over() {
            self.round.lucky = rules.pick();
        }
        if is_new && offer.boxes != self.offer.boxes {
            self.round.bought = offer.boxes;
        }
        self.rules = rules;
        self.offer = offer;
    }

    /// Corrects the round's purchase and lucky colour, at any point in it.
    pub fn set_round(&mut self, bought: u32, lucky: Option<Colour>) {
        self.round.bought = bought;
        if lucky != self.round.lucky {
            self.round.lucky = lucky;
            self.rules.lucky = lucky;
        }
    }

    /// Does nothing once no box is owed.
    pub fn open(&mut self, colour: Colour) {
        if !self.live().game.is_over() && self.rules.stock.has(colour) {
            self.round.boxes.push(colour);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.rounds().next().is_some()
    }

    /// Takes back the last box, or else the start of this round.
    pub fn undo(&mut self) {
        if self.round.boxes.pop().is_none()
            && let Some(earlier) = Arc::make_mut(&mut self.earlier_rounds).pop()
        {
            self.round = earlier;
        }
    }

    /// The round stays in the log, even if the seller stopped short.
    pub fn start_next_round(&mut self) {
        if !self.round.boxes.is_empty() {
            let next = LoggedRound {
                id: None,
                bought: self.round.bought,
                lucky: self.rules.pick(),
                boxes: Vec::new(),
            };
            Arc::make_mut(&mut self.earlier_rounds).push(std::mem::replace(&mut self.round, next));
        }
    }

    /// Every round that has a box, the present one included.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = &LoggedRound> {
        self.earlier_rounds.iter().chain([&self.round]).filter(|round| !round.boxes.is_empty())
    }

    /// The stock can't shrink below this without the log losing its meaning.
    pub fn colours_logged(&self) -> usize {
        let used = self.rounds().flat_map(|round| round.boxes.iter().chain(&round.lucky));
        used.max().map_or(0, |colour| usize::from(colour.number()) + 1)
    }

    pub fn log(&self) -> BoxLog {
        let boxes = self
            .rounds()
            .flat_map(|round| round.boxes.iter().map(|&colour| LoggedBox { colour, pick: round.lucky }));
        BoxLog { boxes: boxes.collect(), notes: Vec::new() }
    }

    /// A row for each box.
    pub fn log_as_csv(&self) -> String {
        let rows = self.rounds().zip(1_usize..).flat_map(|(round, number)| {
            round.boxes.iter().map(move |&colour| {
                let lucky = round.lucky.map(|colour| colour.to_string()).unwrap_or_default();
                let name = never_a_formula(self.rules.stock.name(colour).unwrap_or_default());
                [number.to_string(), round.bought.to_string(), lucky, colour.to_string(), name]
            })
        });
        with_byte_order_mark(&csv_table(
            &["round", "bought", columns::LUCKY[0], columns::COLOUR[0], "name"],
            rows,
        ))
    }
}
