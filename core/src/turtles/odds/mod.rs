//! What a purchase is worth.

mod chain;
mod exact;
mod forecast;
mod outlook;
mod plan;
mod simulation;
mod table;

use outlook::Outlook;

use super::{Cell, Rules, Seller, SellerGame};
use crate::share::Z_95;
use crate::work::claim;
use crate::{Share, Unfinished, Watcher};

/// Less chance than this can be left out without touching a mean's sixth decimal.
const NEGLIGIBLE: f64 = 1e-12;

/// A number of boxes as a place in the storage. One that is too large is past its end.
fn index(boxes: u64) -> usize {
    usize::try_from(boxes).unwrap_or(usize::MAX)
}

/// How far the figures can be trusted to cover every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Ending {
    /// Every game ends, and the figures cover all but [`Odds::left_out`], which is negligible.
    Covered,
    /// Some games outlast the storage, so there is no mean to give.
    CutOff,
    /// In the long run a box earns a box or more. A game may never end, and there is no finite mean.
    MayNeverEnd,
}

/// The distribution of turtles won.
///
/// ```
/// use core::ops::ControlFlow;
/// use ternion_core::turtles::{Odds, Rules};
///
/// let mut storage = vec![0.0; Odds::storage_for(500)];
/// let odds = Odds::new(Rules::default(), 2, 1, &mut storage, &mut |_| ControlFlow::Continue(()))?;
/// assert_eq!(format!("{:.6}", odds.mean().unwrap()), "3.297741");
/// assert_eq!(odds.percentile(50), Some(2));
/// # Ok::<(), ternion_core::Unfinished>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Odds<'a> {
    chances: &'a [f64],
    left_out: f64,
    /// The least that a game wins if it was cut off.
    floor: usize,
    gift_rate: f64,
    may_never_end: bool,
    games: Option<u32>,
}

impl<'a> Odds<'a> {
    /// The storage with which [`new`](Self::new) follows games of up to `most_turtles` turtles. Only what games
    /// reach is touched. The statement's rules need about three turtles a box bought, and 300 more.
    #[must_use]
    pub const fn storage_for(most_turtles: usize) -> usize {
        plan::Plan::FOR_TEN_EQUAL_COLOURS.storage_for(most_turtles)
    }

    /// [`of_game`](Self::of_game) for a purchase from the statement's ten equal colours.
    ///
    /// # Errors
    /// If `watcher` cancels, or `storage` is too short. [`storage_for`](Self::storage_for) the purchase never is.
    pub fn new(
        rules: Rules,
        bought: u32,
        seed: u64,
        storage: &'a mut [f64],
        watcher: &mut Watcher<'_>,
    ) -> Result<Self, Unfinished> {
        Self::of_game(&SellerGame::new(rules.into(), bought), seed, storage, watcher)
    }

    /// The storage with which [`of_game`](Self::of_game) follows games of up to `most_turtles` turtles. It
    /// is up to 200 MB when many colours have different shares, of which nine boxes touch about a fifth.
    #[must_use]
    pub fn storage_for_seller(seller: &Seller, most_turtles: usize) -> usize {
        if seller.rules().line.is_some() {
            most_turtles.saturating_add(1)
        } else {
            plan::Plan::of(seller, &chain::Classes::of(seller)).storage_for(most_turtles)
        }
    }

    /// The odds of all the turtles that `game` will have won, from wherever it has got to and for any stock.
    ///
    /// They are exact, unless the rules have lines, a colour on the grid isn't in the stock, or exact work
    /// would take a desktop more than about half a minute: then they are simulated from `seed`.
    ///
    /// # Errors
    /// If `storage` is shorter than [`storage_for_seller`](Self::storage_for_seller) the boxes opened and
    /// owed, or `watcher` cancels.
    pub fn of_game(
        game: &SellerGame,
        seed: u64,
        storage: &'a mut [f64],
        watcher: &mut Watcher<'_>,
    ) -> Result<Self, Unfinished> {
        let seller = game.terms();
        let total = index(game.opened() + game.owed());
        claim(storage, Self::storage_for_seller(seller, total))?;
        let mut turtles = Cell::all().filter_map(|cell| game.grid().get(cell));
        let is_from_the_stock = turtles.all(|turtle| seller.colours().any(|colour| colour == turtle));
        if seller.rules().line.is_none() && is_from_the_stock {
            exact::odds(game, seed, storage, watcher)
        } else {
            simulation::odds(game, seed, None, storage, watcher)
        }
    }

    /// The chance of winning each number of turtles, from 0.
    #[must_use]
    pub const fn chances(&self) -> &'a [f64] {
        self.chances
    }

    /// The chance that is missing from [`chances`](Self::chances), apart from rounding.
    #[must_use]
    pub const fn left_out(&self) -> f64 {
        self.left_out
    }

    /// The boxes that a box earns on average in a long game.
    #[must_use]
    pub const fn gift_rate(&self) -> f64 {
        self.gift_rate
    }

    /// The games simulated, or `None` if the odds are exact.
    #[must_use]
    pub const fn games(&self) -> Option<u32> {
        self.games
    }

    /// Whether the figures cover every game.
    #[must_use]
    pub fn ending(&self) -> Ending {
        if self.may_never_end {
            Ending::MayNeverEnd
        } else if self.left_out > NEGLIGIBLE {
            Ending::CutOff
        } else {
            Ending::Covered
        }
    }

    /// The mean number of turtles, if the figures cover every game.
    #[must_use]
    pub fn mean(&self) -> Option<f64> {
        (self.ending() == Ending::Covered).then(|| self.expected(|turtles| turtles))
    }

    /// The standard deviation, if the figures cover every game.
    #[must_use]
    pub fn standard_deviation(&self) -> Option<f64> {
        self.mean().map(|mean| libm::sqrt(self.expected(|turtles| (turtles - mean) * (turtles - mean))))
    }

    /// The 95% confidence interval of a simulated mean.
    #[must_use]
    pub fn mean_interval(&self) -> Option<[f64; 2]> {
        let reach = Z_95 * self.standard_deviation()? / libm::sqrt(self.games?.into());
        self.mean().map(|mean| [mean - reach, mean + reach])
    }

    /// The fewest turtles that `percent` per cent of games win or stay below. `None` if that lies in
    /// what is left out.
    #[must_use]
    pub fn percentile(&self, percent: u8) -> Option<usize> {
        let mut below = 0.0;
        self.chances.iter().position(|&chance| {
            below += chance;
            chance > 0.0 && below >= f64::from(percent) / 100.0 - NEGLIGIBLE
        })
    }

    /// The chance of `turtles` or more, too high by no more than is left out. An endless game counts.
    /// `None` if it depends on games that were cut off.
    #[must_use]
    pub fn at_least(&self, turtles: usize) -> Option<f64> {
        let is_settled = self.ending() == Ending::Covered || turtles <= self.floor;
        let higher = self.chances.get(turtles..).or(is_settled.then_some(&[]))?;
        Some((higher.iter().rev().sum::<f64>() + self.left_out).min(1.0))
    }

    /// [`at_least`](Self::at_least) with its confidence interval, for simulated odds.
    #[must_use]
    pub fn share_at_least(&self, turtles: usize) -> Option<Share> {
        Some(Share::new(self.at_least(turtles)?, self.games?))
    }

    fn expected(&self, value: impl Fn(f64) -> f64) -> f64 {
        self.chances.iter().zip(0..u32::MAX).map(|(chance, turtles)| chance * value(turtles.into())).sum()
    }
}
