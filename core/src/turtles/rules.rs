//! The bonuses, which sellers vary.

use super::Colour;
use super::grid::CELLS;

/// How many boxes each match earns. The default is the statement's.
///
/// ```
/// use ternion_core::turtles::{Colour, Rules};
///
/// let mut rules = Rules::default();
/// rules.lucky = Colour::new(3);
/// rules.line = Some(5);
/// assert_eq!((rules.pair, rules.distinct, rules.cleared), (1, 10, 8));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Rules {
    /// For each pair of the same colour.
    pub pair: u16,
    /// For a full grid of nine different colours.
    pub distinct: u16,
    /// For a grid that pairs or lines have emptied.
    pub cleared: u16,
    /// The colour that the buyer has picked, which earns boxes the moment that it is opened.
    pub lucky: Option<Colour>,
    /// For each turtle of the lucky colour.
    pub lucky_bonus: u16,
    /// For each row, column or diagonal of three alike. Lines leave before pairs are made. With
    /// `None` they are nothing special.
    pub line: Option<u16>,
}

impl Rules {
    /// A pair earns 1, nine different colours 10 and a cleared grid 8. No lucky colour, no lines.
    pub const STATEMENT: Self =
        Self { pair: 1, distinct: 10, cleared: 8, lucky: None, lucky_bonus: 1, line: None };

    /// The boxes earned at the end of a round in which `lines` and `pairs` leave `unmatched` turtles.
    #[inline]
    pub(super) fn gift_for_round(&self, lines: u8, pairs: u8, unmatched: u8) -> u32 {
        let bonus = match unmatched {
            CELLS => self.distinct,
            0 => self.cleared,
            _ => 0,
        };
        u32::from(bonus)
            + u32::from(pairs) * u32::from(self.pair)
            + u32::from(lines) * u32::from(self.line.unwrap_or(0))
    }
}

/// What a [`Game`](super::Game) is played under: [`Rules`] alone, or a [`Seller`](super::Seller)'s with a stock.
pub trait Terms {
    fn rules(&self) -> &Rules;

    /// The boxes earned at once by opening `colour`.
    fn gift(&self, colour: Colour) -> u16;
}

impl Terms for Rules {
    #[inline]
    fn rules(&self) -> &Self {
        self
    }

    #[inline]
    fn gift(&self, colour: Colour) -> u16 {
        if self.lucky == Some(colour) { self.lucky_bonus } else { 0 }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STATEMENT
    }
}
