//! Cards, and the triangles that three of them make.

use core::fmt;

use crate::Dice;
use crate::invariant::Asserted;

/// A card's value, from 1 (ace) to 13 (king). Suits play no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Card(pub(crate) u8);

impl Card {
    /// The lowest card.
    pub const ACE: Self = Self(1);
    /// The highest card.
    pub const KING: Self = Self(13);

    /// `None` unless `value` is from 1 to 13.
    #[must_use]
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=13) { Some(Self(value)) } else { None }
    }

    /// Every card, from ace to king.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::KING.0).map(|index| Self(index + 1))
    }

    /// The value, from 1 to 13.
    #[must_use]
    pub const fn value(self) -> u8 {
        self.0
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// The plain number.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Dice {
    /// Any of the thirteen cards.
    pub fn card(&mut self) -> Card {
        Card::new(self.below(13).to_le_bytes()[0] + 1).asserted().unwrap_or(Card::ACE)
    }
}

/// Three cards whose values are the sides of a triangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Triple(pub(super) [Card; 3]);

impl Triple {
    /// `None` unless the two lower cards add up to more than the highest. They may come in any order.
    #[must_use]
    pub fn new(mut cards: [Card; 3]) -> Option<Self> {
        cards.sort_unstable();
        let [low, middle, high] = cards;
        (low.0 + middle.0 > high.0).then_some(Self(cards))
    }

    /// The three cards, lowest first.
    #[must_use]
    pub const fn cards(self) -> [Card; 3] {
        self.0
    }

    /// Whether the three cards are equal.
    #[must_use]
    pub const fn is_perfect(self) -> bool {
        let [lowest, _, highest] = self.0;
        lowest.0 == highest.0
    }
}
