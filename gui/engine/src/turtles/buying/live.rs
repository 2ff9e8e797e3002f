//! A round at a seller's, as far as it has been watched.

use std::collections::BTreeMap;

use ternion_core::turtles::{Colour, Pattern, Round, SellerGame};

use super::LoggedRound;
use crate::message;
use crate::turtles::{BoxSource, Distribution, GridView};
use crate::words::Message;

pub struct LiveRound {
    pub game: SellerGame,
    /// The check of the grid that the last box brought about, if it did.
    checked: Option<Round>,
    /// What the last box earned.
    pub news: Vec<(Pattern, u32)>,
    /// Boxes in the log beyond those that are owed, after a correction.
    pub surplus: usize,
    pub turtles: BTreeMap<Colour, usize>,
    bought: u32,
    gifts: Vec<(Pattern, u32)>,
}

impl LiveRound {
    pub fn new(round: &LoggedRound) -> Self {
        let mut live = Self {
            game: SellerGame::new(round.terms().rules.picking(round.lucky), round.bought),
            checked: None,
            news: Vec::new(),
            surplus: 0,
            turtles: BTreeMap::new(),
            bought: round.bought,
            gifts: Vec::new(),
        };
        round.boxes.iter().for_each(|&colour| live.open(colour));
        live
    }

    fn open(&mut self, colour: Colour) {
        let Ok(checked) = self.game.open(colour) else { return self.surplus += 1 };
        self.checked = checked;
        *self.turtles.entry(colour).or_default() += 1;

        // A lucky colour is news when it is opened, not when the grid is checked.
        let gift = self.game.terms().gift(colour);
        let lucky = (gift > 0).then_some((Pattern::Lucky(colour), gift.into()));
        let matches = checked.iter().flat_map(Round::matches).map(|found| (found.pattern, found.gift));
        let matches = matches.filter(|(pattern, _)| !matches!(pattern, Pattern::Lucky(_)));
        self.news = lucky.into_iter().chain(matches).collect();
        self.gifts.extend(&self.news);
    }

    pub fn grid(&self) -> GridView {
        GridView::new(&self.game, self.checked)
    }

    pub fn sources(&self) -> Vec<(BoxSource, u32)> {
        BoxSource::totals(self.game.terms(), self.bought, &self.gifts)
    }
}

/// As "a pair of red: +1".
pub fn named_earning(pattern: Pattern, boxes: u32, round: &LoggedRound) -> Message {
    let stock = &round.terms().rules.stock;
    match pattern {
        Pattern::Lucky(colour) if round.lucky == Some(colour) => {
            message!("live-lucky", colour = stock.label(colour), boxes)
        }
        Pattern::Lucky(colour) => message!("live-bonus", colour = stock.label(colour), boxes),
        Pattern::Line(colour) => message!("live-line", colour = stock.label(colour), boxes),
        Pattern::Pair(colour) => message!("live-pair", colour = stock.label(colour), boxes),
        Pattern::Distinct => message!("live-distinct", boxes),
        Pattern::Cleared => message!("live-cleared", boxes),
    }
}

/// The shares of rounds that win fewer turtles than this one did, and more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    pub fewer: f64,
    pub more: f64,
}

impl Luck {
    /// `None` if games as long were not followed.
    pub fn of(turtles: usize, odds: &Distribution) -> Option<Self> {
        let same = odds.chances.get(turtles).copied().or(odds.mean.map(|_| 0.0))?;
        let fewer: f64 = odds.chances.iter().take(turtles).sum();
        Some(Self { fewer, more: (1.0 - fewer - same).max(0.0) })
    }

    pub fn message(self) -> Message {
        // Never "100 in 100" of something that did happen.
        let [fewer, more] = [self.fewer, self.more].map(|share| ((share * 100.0).round() as u32).min(99));
        match (fewer, more) {
            (75.., _) => message!("luck-good", fewer),
            (_, 75..) => message!("luck-bad", more),
            _ => message!("luck-usual", fewer, more),
        }
    }
}
