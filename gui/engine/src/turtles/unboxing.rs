//! Turtles by hand: predict the total, then open the boxes and clear the matches to see.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ternion_core::Dice;
use ternion_core::turtles::{Cell, Colour, Match, Pattern, Round, Seller, SellerGame};

use super::ledger::{BoxSource, Ledger};
use super::sale::Sale;
use super::seating::Seating;
use crate::message;
use crate::play::{Difficulty, Playable, by_number};
use crate::words::Message;

/// A purchase and the seller's boxes. There are spare ones, so their number gives nothing away.
#[derive(Clone, Serialize, Deserialize)]
pub struct Shipment {
    bought: u32,
    #[serde(with = "by_number")]
    boxes: Vec<Colour>,
}

impl Shipment {
    /// All of them are on show at once.
    pub const MOST_BOXES: usize = 80;

    pub fn of(sale: &Sale) -> Option<Self> {
        let shipment =
            Self { bought: sale.bought, boxes: sale.boxes.iter().copied().take(Self::MOST_BOXES).collect() };
        shipment.ledger().map(|_| shipment)
    }

    fn ledger(&self) -> Option<Ledger> {
        let is_digit = |&colour: &Colour| Colour::digits().any(|digit| digit == colour);
        let can_be_shown = self.boxes.len() <= Self::MOST_BOXES && self.boxes.iter().all(is_digit);
        Ledger::new(Seller::STATEMENT, self.bought, &self.boxes).filter(|_| can_be_shown)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UnboxingMove {
    Predict(u32),
    Open,
    /// Just these two leave.
    ClearCells(#[serde(with = "by_number")] Cell, #[serde(with = "by_number")] Cell),
    /// The first two of their colour leave, which is what stored games may hold.
    ClearPair(#[serde(with = "by_number")] Cell, #[serde(with = "by_number")] Cell),
    ClearAllDifferent,
    EndRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    NotAlike,
    NotAllDifferent,
    /// The round can't end while this is on the grid.
    Missed(Match),
    CheckFirst,
    FillFirst,
    NotPossible,
}

impl Foul {
    pub fn message(self) -> Message {
        match self {
            Self::NotAlike => message!("foul-not-alike"),
            Self::NotAllDifferent => message!("foul-not-all-different"),
            Self::Missed(Match { pattern: Pattern::Pair(colour), .. }) => {
                message!("foul-missed-pair", colour = colour.number())
            }
            Self::Missed(_) => message!("foul-missed-all-different"),
            Self::CheckFirst => message!("foul-check-first"),
            Self::FillFirst => message!("foul-fill-first"),
            Self::NotPossible => message!("play-not-possible"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Predicting,
    Filling,
    Checking,
    Over,
}

#[derive(Clone)]
pub struct Unboxing {
    shipment: Arc<Shipment>,
    /// The whole game as the core plays it.
    pub ledger: Arc<Ledger>,
    pub prediction: Option<u32>,
    game: SellerGame,
    seating: Seating,
    /// The round that is being checked, and the matches cleared from it so far.
    round: Option<Round>,
    pub cleared: Vec<Match>,
    pub rounds_ended: usize,
}

impl Unboxing {
    pub fn boxes(&self) -> &[Colour] {
        &self.shipment.boxes
    }

    pub const fn phase(&self) -> Phase {
        match (self.prediction, self.round) {
            (None, _) => Phase::Predicting,
            (_, Some(_)) => Phase::Checking,
            _ if self.game.is_over() => Phase::Over,
            _ => Phase::Filling,
        }
    }

    pub const fn opened(&self) -> usize {
        self.game.opened() as usize
    }

    /// Gifts count only once their match has been cleared.
    pub fn owed(&self) -> usize {
        self.game.owed() as usize - self.uncleared().iter().map(|found| found.gift as usize).sum::<usize>()
    }

    pub fn turtle(&self, cell: Cell) -> Option<Colour> {
        let cell = self.seating.cell_shown_at(cell);
        let turtle = self.round.as_ref().map_or(self.game.grid(), Round::grid).get(cell);
        turtle.filter(|_| !self.cleared.iter().any(|found| found.cells.contains(cell)))
    }

    /// Where the turtles of a match are shown.
    pub fn places_of(&self, found: &Match) -> impl Iterator<Item = Cell> + use<'_> {
        found.cells.iter().map(|cell| self.seating.place_of(cell))
    }

    /// The pair that is next to leave, of the colour that is shown in both places.
    fn pair_like(&self, places: [Cell; 2]) -> Result<Match, Foul> {
        let [one, other] = places.map(|place| self.turtle(place));
        let colour = one.filter(|_| one == other && places[0] != places[1]);
        let is_that_pair = |found: &Match| Some(found.pattern) == colour.map(Pattern::Pair);
        self.uncleared().into_iter().find(is_that_pair).ok_or(Foul::NotAlike)
    }

    fn uncleared(&self) -> Vec<Match> {
        let matches = self.round.iter().flat_map(Round::matches);
        matches.filter(|found| !self.cleared.contains(found)).collect()
    }

    fn clear(&mut self, pattern: Pattern) -> Option<()> {
        self.cleared.push(self.uncleared().into_iter().find(|found| found.pattern == pattern)?);
        // An empty grid needs no spotting.
        if let [bonus @ Match { pattern: Pattern::Cleared, .. }] = self.uncleared()[..] {
            self.cleared.push(bonus);
        }
        Some(())
    }
}

impl Playable for Unboxing {
    type Setup = Shipment;
    type Move = UnboxingMove;
    type Refusal = Foul;

    fn deal(dice: &mut Dice, difficulty: Difficulty) -> Shipment {
        let (least_bought, shown, least_rounds) = match difficulty {
            Difficulty::Easy => (4, 10, 2),
            Difficulty::Medium => (8, 20, 4),
            Difficulty::Hard => (8, 30, 4),
        };
        loop {
            let bought = least_bought + dice.below(3);
            let shipment = Shipment { bought, boxes: (0..shown).map(|_| dice.colour()).collect() };
            let Some(ledger) = shipment.ledger() else { continue };
            let has_bonus = ledger
                .sources()
                .iter()
                .any(|(source, _)| matches!(source, BoxSource::AllDifferent | BoxSource::Cleared));
            if ledger.rounds.len() >= least_rounds && has_bonus == (difficulty == Difficulty::Hard) {
                return shipment;
            }
        }
    }

    fn start(setup: &Shipment) -> Option<Self> {
        Some(Self {
            ledger: Arc::new(setup.ledger()?),
            shipment: Arc::new(setup.clone()),
            prediction: None,
            game: SellerGame::new(Seller::STATEMENT, setup.bought),
            seating: Seating::default(),
            round: None,
            cleared: Vec::new(),
            rounds_ended: 0,
        })
    }

    fn after(&self, step: UnboxingMove) -> Result<Self, Foul> {
        let mut next = self.clone();
        match (self.phase(), step) {
            (Phase::Predicting, UnboxingMove::Predict(turtles)) => next.prediction = Some(turtles),
            (Phase::Predicting | Phase::Over, _) | (_, UnboxingMove::Predict(_)) => {
                return Err(Foul::NotPossible);
            }
            (Phase::Filling, UnboxingMove::Open) => {
                next.round = next.game.open(self.boxes()[self.opened()]).map_err(|_| Foul::NotPossible)?;
            }
            (Phase::Filling, _) => return Err(Foul::FillFirst),
            (Phase::Checking, UnboxingMove::Open) => return Err(Foul::CheckFirst),
            (Phase::Checking, UnboxingMove::ClearCells(one, other)) => {
                let pair = self.pair_like([one, other])?;
                for (cell, place) in pair.cells.iter().zip([one.min(other), one.max(other)]) {
                    next.seating.show(cell, place);
                }
                next.clear(pair.pattern);
            }
            (Phase::Checking, UnboxingMove::ClearPair(one, other)) => {
                next.clear(self.pair_like([one, other])?.pattern);
            }
            (Phase::Checking, UnboxingMove::ClearAllDifferent) => {
                next.clear(Pattern::Distinct).ok_or(Foul::NotAllDifferent)?;
            }
            (Phase::Checking, UnboxingMove::EndRound) => {
                self.uncleared().first().map_or(Ok(()), |&missed| Err(Foul::Missed(missed)))?;
                next.seating.fill_in_order(self.game.grid());
                next.round = None;
                next.cleared = Vec::new();
                next.rounds_ended = self.rounds_ended + 1;
            }
        }
        Ok(next)
    }

    fn hint(&self) -> Option<UnboxingMove> {
        Some(match (self.phase(), self.uncleared().first()) {
            (Phase::Predicting, _) => UnboxingMove::Predict(self.ledger.opened.len() as u32),
            (Phase::Filling, _) => UnboxingMove::Open,
            (Phase::Checking, Some(pair @ Match { pattern: Pattern::Pair(_), .. })) => {
                UnboxingMove::ClearCells(self.places_of(pair).min()?, self.places_of(pair).max()?)
            }
            (Phase::Checking, Some(_)) => UnboxingMove::ClearAllDifferent,
            (Phase::Checking, None) => UnboxingMove::EndRound,
            (Phase::Over, _) => return None,
        })
    }

    fn mistake(&self, step: UnboxingMove) -> Message {
        let UnboxingMove::Predict(predicted) = step else { unreachable!("only the prediction can be wrong") };
        message!("unboxing-mistake", predicted)
    }

    fn is_on_course(&self) -> bool {
        self.prediction.is_none_or(|turtles| turtles as usize == self.ledger.opened.len())
    }

    fn is_over(&self) -> bool {
        self.phase() == Phase::Over
    }
}
