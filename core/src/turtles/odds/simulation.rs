//! Odds under rules with lines. Those depend on where each turtle sits, which is too much for a chain.

use super::{Odds, exact::ROW};
use crate::turtles::grid::CELLS;
use crate::turtles::{Game, Rules};
use crate::work::report;
use crate::{Dice, Unfinished, Watcher};

const GAMES: u32 = 100_000;
/// No further game starts once this many boxes have been opened.
const MOST_BOXES: u64 = 20_000_000;
/// How far past the purchase a game that may be endless is followed.
const MOST_GIFTS_IF_ENDLESS: usize = 2000;

pub(super) fn odds<'a>(
    rules: Rules,
    bought: u32,
    seed: u64,
    storage: &'a mut [f64],
    watcher: &mut Watcher<'_>,
) -> Result<Odds<'a>, Unfinished> {
    let mut dice = Dice::new(seed);
    let (gift_rate, error) = gift_rate(rules, &mut dice, watcher)?;
    // A rate that can't be told from 1 counts as 1.
    let is_generous = gift_rate + 4.0 * error >= 1.0;
    let followed = usize::try_from(bought)
        .ok()
        .filter(|_| is_generous)
        .map_or(usize::MAX, |bought| bought.saturating_add(MOST_GIFTS_IF_ENDLESS));
    let (counts, _) = storage.split_at_mut((storage.len() / ROW).min(followed));
    counts.fill(0.0);
    let (mut games, mut boxes, mut cut_off, mut can_grow) = (0, 0, 0_u32, bought >= CELLS.into());
    while games < GAMES && boxes < MOST_BOXES {
        report(watcher, boxes.max(u64::from(games) * (MOST_BOXES / u64::from(GAMES))), MOST_BOXES)?;
        let (mut game, mut turtles) = (Game::new(rules, bought), 0);
        while turtles < counts.len() && game.open(dice.colour()).is_ok() {
            can_grow |= game.owed() >= CELLS.into();
            turtles += 1;
        }
        match counts.get_mut(turtles) {
            Some(count) => *count += 1.0,
            None => cut_off += 1,
        }
        (games, boxes) = (games + 1, boxes + game.opened());
    }
    let most = counts.iter().rposition(|&count| count > 0.0).filter(|_| cut_off == 0);
    let (chances, _) = counts.split_at_mut(most.map_or(counts.len(), |most| most + 1));
    for chance in chances.iter_mut() {
        *chance /= f64::from(games);
    }
    let left_out = f64::from(cut_off) / f64::from(games);
    Ok(Odds { chances, left_out, gift_rate, may_never_end: is_generous && can_grow, games: Some(games) })
}

/// The boxes that a box earns in one long game, and the standard error of that.
fn gift_rate(rules: Rules, dice: &mut Dice, watcher: &mut Watcher<'_>) -> Result<(f64, f64), Unfinished> {
    const STRETCHES: u32 = 100;
    const BOXES: u32 = 4000;
    let (mut game, mut sum, mut squares) = (Game::new(rules, u32::MAX), 0.0, 0.0);
    for _ in 0..STRETCHES {
        report(watcher, 0, 1)?;
        let rounds = (0..BOXES).filter_map(|_| game.open(dice.colour()).ok()?);
        let rate = rounds.map(|round| f64::from(round.gift())).sum::<f64>() / f64::from(BOXES);
        (sum, squares) = (sum + rate, squares + rate * rate);
    }
    let (count, mean) = (f64::from(STRETCHES), sum / f64::from(STRETCHES));
    Ok((mean, libm::sqrt((squares / count - mean * mean).max(0.0) / (count - 1.0))))
}
