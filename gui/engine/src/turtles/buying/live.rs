//! A round at a seller's, as far as it has been watched.

use std::collections::BTreeMap;

use ternion_core::turtles::{Bonus, Earning, Seller, SellerGame, SellerRound, StockColour};

use super::LoggedRound;
use crate::message;
use crate::turtles::{BoxSource, Distribution, GridView, Stock};
use crate::words::Message;

pub struct LiveRound {
    pub game: SellerGame,
    /// The check of the grid that the last box brought about, if it did.
    checked: Option<SellerRound>,
    /// What the last box earned.
    pub news: Vec<(Bonus, Option<StockColour>, u32)>,
    /// Boxes in the log beyond those that are owed, after the purchase or the rules were changed.
    pub surplus: usize,
    pub turtles: BTreeMap<StockColour, usize>,
    bought: u32,
    gifts: Vec<(Bonus, u32)>,
}

impl LiveRound {
    pub(super) fn new(seller: Seller, round: &LoggedRound) -> Self {
        let (checked, news, turtles, gifts) = Default::default();
        let mut live = Self {
            game: SellerGame::new(seller, round.bought),
            checked,
            news,
            surplus: 0,
            turtles,
            bought: round.bought,
            gifts,
        };
        for &colour in &round.boxes {
            let Ok(checked) = live.game.open(colour) else {
                live.surplus += 1;
                continue;
            };
            *live.turtles.entry(colour).or_default() += 1;
            // A lucky colour is news when it is opened, not when the grid is checked.
            let lucky =
                Some((Bonus::Lucky, Some(colour), seller.gift(colour).into())).filter(|lucky| lucky.2 > 0);
            let matches =
                checked.iter().flat_map(SellerRound::earnings).filter(|found| found.bonus != Bonus::Lucky);
            live.news = lucky
                .into_iter()
                .chain(matches.map(|Earning { bonus, colour, gift, .. }| (bonus, colour, gift)))
                .collect();
            live.gifts.extend(live.news.iter().map(|&(bonus, _, gift)| (bonus, gift)));
            live.checked = checked;
        }
        live
    }

    pub fn grid(&self) -> GridView {
        GridView::new(&self.game, self.checked)
    }

    pub fn sources(&self) -> Vec<(BoxSource, u32)> {
        BoxSource::totals(self.bought, &self.gifts)
    }
}

/// As "a pair of red: +1".
pub fn named_earning(&(bonus, colour, boxes): &(Bonus, Option<StockColour>, u32), stock: &Stock) -> Message {
    match (bonus, colour.map(|colour| stock.label(colour))) {
        (Bonus::Lucky, Some(colour)) => message!("live-lucky", colour, boxes),
        (Bonus::Line, Some(colour)) => message!("live-line", colour, boxes),
        (Bonus::Pair, Some(colour)) => message!("live-pair", colour, boxes),
        (Bonus::Distinct, _) => message!("live-distinct", boxes),
        _ => message!("live-cleared", boxes),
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
