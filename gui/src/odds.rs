//! Odds in words and rows, the same for the app and the command line.

use std::ops::RangeInclusive;

use ternion_core::triples::{Dealer, Fairness};
use ternion_core::turtles::{Ending, Odds, Rules};
use ternion_core::{Share, Unfinished, Watcher};

use crate::words::grouped;

pub const MOST_BOUGHT: u32 = 1000;
/// Longer games are cut off, and the figures say so.
const MOST_TURTLES: usize = 100_000;

pub const GAMES: u32 = 20_000;
pub const SEED: u64 = 1;

/// Works out the odds of a purchase in storage from the heap, and lends them to `read`.
pub fn with_odds<T>(
    rules: Rules,
    bought: u32,
    seed: u64,
    watcher: &mut Watcher<'_>,
    read: impl FnOnce(&Odds<'_>) -> T,
) -> Result<T, Unfinished> {
    let mut storage = vec![0.0; Odds::storage_for(MOST_TURTLES)];
    Odds::new(rules, bought, seed, &mut storage, watcher).map(|odds| read(&odds))
}

/// Why there is no mean, if there is none.
pub fn warning(odds: &Odds<'_>) -> Option<String> {
    let unfinished = format!(
        "{} of games are still going after {} turtles",
        percent(odds.left_out()),
        grouped(odds.chances().len() - 1)
    );
    match odds.ending() {
        Ending::Covered => None,
        Ending::MayNeverEnd => Some(format!(
            "This game may never end, so it has no mean: in the long run a box earns {}{:.3} boxes. {unfinished}.",
            if odds.games().is_some() { "about " } else { "" },
            odds.gift_rate()
        )),
        _ => Some(format!("Some games are too long to follow, so no mean is given. {unfinished}.")),
    }
}

/// Each figure's name and value.
pub fn figures(odds: &Odds<'_>, seed: u64) -> Vec<(&'static str, String)> {
    let decimals = |value: Option<f64>| value.map_or("unknown".to_owned(), |value| format!("{value:.6}"));
    let percentile = |percent| {
        format!(
            "{percent}%: {}",
            odds.percentile(percent).map_or("unknown".to_owned(), |turtles| turtles.to_string())
        )
    };
    let method =
        odds.games().map_or("exact".to_owned(), |games| format!("simulated, {games} games from seed {seed}"));
    let mut figures = vec![("method", method), ("mean", decimals(odds.mean()))];
    figures.extend(
        odds.mean_interval()
            .map(|[low, high]| ("95% interval of the mean", format!("{low:.6} to {high:.6}"))),
    );
    figures.push(("standard deviation", decimals(odds.standard_deviation())));
    figures.push(("percentiles", [1, 10, 25, 50, 75, 90, 99].map(percentile).join(", ")));
    if odds.games().is_none() {
        // Rounded up, since it is a bound.
        figures.push(("tail left out", format!("at most {:.1e}", (odds.left_out() * 1.1).min(1.0))));
    }
    figures
}

pub fn chance_of_at_least(odds: &Odds<'_>, turtles: usize) -> String {
    match (odds.share_at_least(turtles), odds.at_least(turtles)) {
        (Some(share), _) => estimate(share),
        (_, Some(chance)) => percent(chance),
        _ => "unknown".to_owned(),
    }
}

/// No chance is rounded to none, or to certainty, unless it is that within rounding error.
fn percent(chance: f64) -> String {
    match chance {
        1e-30..1e-6 => "under 0.0001%".to_owned(),
        0.999_999..0.999_999_999_999 => "over 99.9999%".to_owned(),
        _ => format!("{:.4}%", chance * 100.0),
    }
}

pub fn estimate(share: Share) -> String {
    let [low, high] = share.interval().map(|end| end * 100.0);
    format!("{:.2}% (95% interval {low:.2}% to {high:.2}%)", share.value() * 100.0)
}

/// `None` if a deck hasn't that many cards.
pub fn dealer(cards: u32, from_deck: bool) -> Option<Dealer> {
    if from_deck { Dealer::from_deck(cards) } else { Some(Dealer::random(cards)) }
}

/// The stock sizes to compare `cards` with.
pub fn sizes_up_to(cards: u32) -> RangeInclusive<u32> {
    cards.saturating_sub(46).max(6).min(cards)..=cards
}

pub fn fairness_by_size(
    sizes: RangeInclusive<u32>,
    from_deck: bool,
    games: u32,
    seed: u64,
    watcher: &mut Watcher<'_>,
) -> Result<Vec<(u32, Fairness)>, Unfinished> {
    let count = sizes.clone().count() as f32;
    let dealers = sizes.filter_map(|cards| Some((cards, dealer(cards, from_deck)?)));
    let simulate = |(index, (cards, dealer)): (usize, (u32, Dealer))| {
        // Each size has a stream of its own, so that neighbouring points are independent.
        let seed = seed.wrapping_add(u64::from(cards) << 32);
        Ok((cards, dealer.fairness(games, seed, &mut |share| watcher((index as f32 + share) / count))?))
    };
    dealers.enumerate().map(simulate).collect()
}

/// Each result's name and share.
pub const fn results(fairness: &Fairness) -> [(&'static str, Share); 3] {
    [("player 1 wins", fairness.first), ("player 2 wins", fairness.second), ("tie", fairness.ties)]
}
