//! Two hands, dealt in turn, and the winner.

use core::cmp::Ordering;

use super::{Card, Hand, HandFull};
use crate::invariant::Asserted;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Player {
    /// Draws the first card, the third, and so on.
    First,
    /// Draws the second card, the fourth, and so on.
    Second,
}

impl Player {
    /// Both players, in the order that they draw.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// Who draws the card at `index` of the stock, counting from 0.
    #[must_use]
    pub const fn drawing(index: usize) -> Self {
        if index.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    /// 1 or 2.
    #[must_use]
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// The scores are equal.
    Tie,
    /// This player has the higher score.
    Win(Player),
}

impl Outcome {
    /// The judge's answer: 0 for a tie, otherwise the winner's number.
    #[must_use]
    pub const fn code(self) -> u8 {
        match self {
            Self::Tie => 0,
            Self::Win(player) => player.number(),
        }
    }
}

/// A game that takes the stock one card at a time, in constant memory.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    first: Hand,
    second: Hand,
}

impl Game {
    /// A game before the first card.
    #[must_use]
    pub const fn new() -> Self {
        Self { first: Hand::new(), second: Hand::new() }
    }

    /// Who draws the next card.
    #[must_use]
    pub const fn turn(&self) -> Player {
        if self.first.len() == self.second.len() { Player::First } else { Player::Second }
    }

    /// Gives the next card of the stock to the player whose turn it is.
    ///
    /// # Errors
    /// If that player's hand is full.
    #[inline]
    pub fn draw(&mut self, card: Card) -> Result<(), HandFull> {
        match self.turn() {
            Player::First => self.first.add(card),
            Player::Second => self.second.add(card),
        }
    }

    /// Draws each card in turn. The caller makes sure that no hand fills.
    pub(crate) fn draw_all(&mut self, cards: &[Card]) {
        let (next, other) = match self.turn() {
            Player::First => (&mut self.first, &mut self.second),
            Player::Second => (&mut self.second, &mut self.first),
        };
        let (rounds, odd) = cards.as_chunks();
        Hand::add_rounds([next, other], rounds);
        if let &[card] = odd {
            let _ = next.add(card).asserted();
        }
    }

    /// The cards that `player` has drawn.
    #[must_use]
    pub const fn hand(&self, player: Player) -> &Hand {
        match player {
            Player::First => &self.first,
            Player::Second => &self.second,
        }
    }

    /// The result if the stock ends here.
    #[must_use]
    pub fn outcome(&self) -> Outcome {
        // Perfect triples settle most games with no search.
        let by_perfect = self.first.take_perfect().0.cmp(&self.second.take_perfect().0);
        match by_perfect.then_with(|| self.first.score().cmp(&self.second.score())) {
            Ordering::Greater => Outcome::Win(Player::First),
            Ordering::Less => Outcome::Win(Player::Second),
            Ordering::Equal => Outcome::Tie,
        }
    }
}
