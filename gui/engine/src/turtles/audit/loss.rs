//! What a surprising log costs the buyer. Its boxes are played in their own order, which takes in any
//! wrong share and any arrangement at once. Where that isn't known, they are drawn in the shares that were seen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ternion_core::Watcher;
use ternion_core::turtles::{Colour, SellerGame};

use crate::task::Cancelled;
use crate::turtles::{Batch, HouseRules, LoggedBox, Stock, StockEntry, Weight, WorkOutOdds};

const MOST_GAMES: usize = 5000;
const MOST_TURTLES: usize = 20_000;

/// The mean turtles that a purchase wins from the claimed stock, and from the log.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Loss {
    pub bought: u32,
    pub claimed: f64,
    pub logged: f64,
    pub is_in_order: bool,
}

impl Loss {
    /// `None` if games can run on and on, either way.
    pub(super) fn of(
        batch: &Batch,
        bought: u32,
        watcher: &mut Watcher<'_>,
    ) -> Result<Option<Self>, Cancelled> {
        match batch.first_boxes() {
            [] => Self::in_shares(batch, bought, watcher),
            boxes => Self::in_order(boxes, &batch.claim, bought, watcher),
        }
    }

    fn in_shares(batch: &Batch, bought: u32, watcher: &mut Watcher<'_>) -> Result<Option<Self>, Cancelled> {
        let claim = &batch.claim;
        // Each round's lucky colour stands in for the latest.
        let pick = batch.counts().next_back().and_then(|(opened, _)| opened.pick);
        let seen = |(colour, entry): (Colour, &StockEntry)| {
            let counts = batch.counts().filter(|&(opened, _)| as_seen_by(pick, opened) == colour);
            StockEntry { weight: Weight::count(counts.map(|(_, boxes)| boxes as f64).sum()), ..entry.clone() }
        };
        let entries: Vec<_> = claim.stock.colours().zip(claim.stock.entries()).map(seen).collect();
        let Ok(stock) = Stock::try_from(entries) else { return Ok(None) };
        let mut mean = |rules: &HouseRules| {
            WorkOutOdds::new(rules.picking(pick), bought).distribution(watcher).map(|odds| odds.mean)
        };
        let means = mean(claim)?.zip(mean(&HouseRules { stock, ..*claim })?);
        Ok(means.map(|(claimed, logged)| Self { bought, claimed, logged, is_in_order: false }))
    }

    fn in_order(
        boxes: &[LoggedBox],
        claim: &HouseRules,
        bought: u32,
        watcher: &mut Watcher<'_>,
    ) -> Result<Option<Self>, Cancelled> {
        let mut starts = BTreeMap::<_, Vec<usize>>::new();
        let games = boxes.len().min(MOST_GAMES);
        for start in (0..games).map(|game| (game as u64 * boxes.len() as u64 / games as u64) as usize) {
            starts.entry(boxes[start].pick).or_default().push(start);
        }
        let mut loss = Self { bought, claimed: 0.0, logged: 0.0, is_in_order: true };
        for (pick, starts) in starts {
            let task = WorkOutOdds::new(claim.picking(pick), bought);
            let logged: Option<u64> = starts.iter().map(|&start| play(task.game.clone(), boxes, start)).sum();
            let Some((claimed, logged)) = task.distribution(watcher)?.mean.zip(logged) else {
                return Ok(None);
            };
            loss.claimed += claimed * starts.len() as f64 / games as f64;
            loss.logged += logged as f64 / games as f64;
        }
        Ok(Some(loss))
    }
}

/// The turtles won from `start` on, going round at the end of the log.
fn play(mut game: SellerGame, boxes: &[LoggedBox], start: usize) -> Option<u64> {
    for opened in boxes[start..].iter().chain(boxes.iter().cycle()).take(MOST_TURTLES) {
        if game.open(as_seen_by(boxes[start].pick, *opened)).is_err() {
            return Some(game.opened());
        }
    }
    None
}

/// In a round that had another lucky colour, the two change places, so a box stays as lucky as it was.
fn as_seen_by(pick: Option<Colour>, opened: LoggedBox) -> Colour {
    match pick.zip(opened.pick) {
        Some((ours, theirs)) if opened.colour == theirs => ours,
        Some((ours, theirs)) if opened.colour == ours => theirs,
        _ => opened.colour,
    }
}
