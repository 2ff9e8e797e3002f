//! How much work exact odds will take. The boxes owed are taken for a random walk, whose spread sets how many
//! totals are in play after each box.

use super::simulation::Earnings;
use super::{Outlook, index};
use crate::turtles::SellerGame;
use crate::{Dice, Unfinished, Watcher};

/// A total is faint at about this many standard deviations.
const SPREAD: f64 = 7.5;

pub(super) struct Forecast {
    /// Those in play, summed over the boxes.
    pub(super) totals: u64,
    /// Whether every game will be followed to its end.
    pub(super) has_an_end: bool,
}

impl Forecast {
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        clippy::cast_precision_loss,
        reason = "an estimate"
    )]
    pub(super) fn of(
        game: &SellerGame,
        gift_rate: f64,
        most_turtles: usize,
        watcher: &mut Watcher<'_>,
    ) -> Result<Self, Unfinished> {
        // The seed is fixed, so that the caller's never decides whether odds are exact.
        let variance = Earnings::sample(*game.terms(), &mut Dice::new(0), watcher)?.variance;
        let hopeless_at = Outlook::hopeless_at(index(game.opened() + game.owed()));
        let boxes = if gift_rate < 1.0 { most_turtles } else { most_turtles.min(hopeless_at) };
        let mut totals = 0.0;
        for opened in (1..boxes).map(|opened| opened as f64) {
            let usual = game.owed() as f64 - (1.0 - gift_rate) * opened;
            let reach = SPREAD * libm::sqrt(variance * opened);
            if usual + reach < 0.0 {
                return Ok(Self { totals: totals as u64, has_an_end: true });
            }
            totals += usual + reach - (usual - reach).max(0.0);
        }
        Ok(Self { totals: totals as u64, has_an_end: false })
    }
}
