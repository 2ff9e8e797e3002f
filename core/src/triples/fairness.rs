//! How often each player wins, by simulation.

use super::{Card, Game, Outcome, Player};
use crate::work::report;
use crate::{Dice, Share, Unfinished, Watcher};

/// The cards in a real deck.
pub const DECK_SIZE: u32 = 52;

/// A way of dealing a stock at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Dealer {
    cards: u32,
    from_deck: bool,
}

/// How simulated games ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Fairness {
    /// Wins for the first player.
    pub first: Share,
    /// Wins for the second player.
    pub second: Share,
    /// Ties.
    pub ties: Share,
}

impl Dealer {
    /// Each card is any of the thirteen, whatever came before.
    #[must_use]
    pub const fn random(cards: u32) -> Self {
        Self { cards, from_deck: false }
    }

    /// The top cards of a shuffled deck. `None` for more than [`DECK_SIZE`].
    #[must_use]
    pub const fn from_deck(cards: u32) -> Option<Self> {
        if cards <= DECK_SIZE { Some(Self { cards, from_deck: true }) } else { None }
    }

    /// Passes the cards of one stock to `take`.
    pub fn deal(self, dice: &mut Dice, mut take: impl FnMut(Card)) {
        if !self.from_deck {
            return (0..self.cards).for_each(|_| take(dice.card()));
        }
        let mut deck = [Card::ACE; DECK_SIZE as usize];
        deck.iter_mut().zip(Card::all().cycle()).for_each(|(slot, card)| *slot = card);
        dice.shuffle(&mut deck);
        deck.into_iter().zip(0..self.cards).for_each(|(card, _)| take(card));
    }

    /// Plays `games` games, or one if that is 0. The same seed gives the same result everywhere.
    ///
    /// # Errors
    /// If `watcher` cancels.
    pub fn fairness(self, games: u32, seed: u64, watcher: &mut Watcher<'_>) -> Result<Fairness, Unfinished> {
        let games = games.max(1);
        let mut dice = Dice::new(seed);
        let (mut first, mut second, mut ties) = (0, 0, 0);
        for played in 0..games {
            report(watcher, played.into(), games.into())?;
            let mut game = Game::new();
            // Half of a `u32` of cards can't fill a hand.
            self.deal(&mut dice, |card| _ = game.draw(card));
            *match game.outcome() {
                Outcome::Win(Player::First) => &mut first,
                Outcome::Win(Player::Second) => &mut second,
                Outcome::Tie => &mut ties,
            } += 1;
        }
        let share = |count: u32| Share::new(f64::from(count) / f64::from(games), games);
        Ok(Fairness { first: share(first), second: share(second), ties: share(ties) })
    }
}
