//! Odds by playing many games: where exact work would be long, and for lines, which depend on where turtles sit.

use super::{Odds, Outlook, index};
use crate::turtles::{Seller, SellerGame};
use crate::work::report;
use crate::{Dice, Unfinished, Watcher};

const GAMES: u32 = 100_000;
/// No further game starts once this many boxes have been opened.
const MOST_BOXES: u64 = 20_000_000;
/// How far past the purchase a game that may be endless is followed.
const MOST_GIFTS_IF_ENDLESS: usize = 2000;

/// Games are followed for as many turtles as `storage` has elements. The `exact_rate` of gifts may be known.
pub(super) fn odds<'a>(
    start: &SellerGame,
    seed: u64,
    exact_rate: Option<f64>,
    storage: &'a mut [f64],
    watcher: &mut Watcher<'_>,
) -> Result<Odds<'a>, Unfinished> {
    let mut dice = Dice::new(seed);
    let seller = start.terms();
    let sampled = Earnings::sample(*seller, &mut dice, watcher)?;
    let gift_rate = exact_rate.unwrap_or(sampled.rate);
    // A rate that can't be told from 1 counts as 1.
    let doubt = if exact_rate.is_some() { 1e-9 } else { 4.0 * sampled.error() };
    let is_generous = gift_rate + doubt >= 1.0;

    let total = index(start.opened() + start.owed());
    let followed = if is_generous { total.saturating_add(MOST_GIFTS_IF_ENDLESS) } else { usize::MAX };
    let (counts, _) = storage.split_at_mut(storage.len().min(followed));
    let mut outlook = Outlook::new(seller, is_generous, total);
    outlook.note_owed(index(start.owed()));
    counts.fill(0.0);
    let mut games = 0;
    let mut boxes = 0;
    let mut cut_off = 0_u32;
    let mut floor = usize::MAX;
    while games < GAMES && boxes < MOST_BOXES {
        report(watcher, boxes.max(u64::from(games) * (MOST_BOXES / u64::from(GAMES))), MOST_BOXES)?;
        let mut game = start.clone();
        let mut turtles = index(start.opened());
        while turtles < counts.len() && game.open(dice.colour_from(seller)).is_ok() {
            outlook.note_owed(index(game.owed()));
            turtles += 1;
        }
        if let Some(count) = counts.get_mut(turtles) {
            *count += 1.0;
        } else {
            cut_off += 1;
            floor = floor.min(index(game.opened() + game.owed()));
        }
        games += 1;
        boxes = boxes + game.opened() - start.opened();
    }
    let most = counts.iter().rposition(|&count| count > 0.0).filter(|_| cut_off == 0);
    let (chances, _) = counts.split_at_mut(most.map_or(counts.len(), |most| most + 1));
    for chance in chances.iter_mut() {
        *chance /= f64::from(games);
    }
    let left_out = f64::from(cut_off) / f64::from(games);
    Ok(Odds {
        chances,
        left_out,
        floor,
        gift_rate,
        may_never_end: outlook.may_never_end(),
        games: Some(games),
    })
}

/// The boxes that a box earns in one long game.
pub(super) struct Earnings {
    rate: f64,
    /// What each box adds to the variance of the boxes earned.
    pub(super) variance: f64,
}

impl Earnings {
    const STRETCHES: u32 = 100;
    const BOXES: u32 = 4000;

    pub(super) fn sample(
        seller: Seller,
        dice: &mut Dice,
        watcher: &mut Watcher<'_>,
    ) -> Result<Self, Unfinished> {
        let mut game = SellerGame::new(seller, u32::MAX);
        let mut sum = 0.0;
        let mut squares = 0.0;
        for _ in 0..Self::STRETCHES {
            report(watcher, 0, 1)?;
            let rounds = (0..Self::BOXES).filter_map(|_| game.open(dice.colour_from(&seller)).ok()?);
            let rate = rounds.map(|round| f64::from(round.gift())).sum::<f64>() / f64::from(Self::BOXES);
            sum += rate;
            squares += rate * rate;
        }
        let count = f64::from(Self::STRETCHES);
        let rate = sum / count;
        let of_a_stretch = (squares - count * rate * rate).max(0.0) / (count - 1.0);
        Ok(Self { rate, variance: of_a_stretch * f64::from(Self::BOXES) })
    }

    /// The standard error of the rate.
    fn error(&self) -> f64 {
        libm::sqrt(self.variance / f64::from(Self::STRETCHES * Self::BOXES))
    }
}
