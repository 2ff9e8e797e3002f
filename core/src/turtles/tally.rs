//! The count without the grid.

use super::grid::CELLS;
use super::{Colour, GameOver, Rules};

/// A game that only counts. It is several times smaller and quicker than a [`Game`](super::Game).
///
/// Where a turtle sits matters only for lines. Without them, what stays after a round is the
/// colours that the grid holds an odd number of, so ten bits stand for the grid.
///
/// ```
/// use ternion_core::turtles::{Colour, Rules, Tally};
///
/// let mut tally = Tally::new(Rules::default(), 2).unwrap();
/// tally.open(Colour::new(4).unwrap())?;
/// tally.open(Colour::new(4).unwrap())?;
/// assert_eq!((tally.opened(), tally.owed()), (2, 9));
/// # Ok::<(), ternion_core::turtles::GameOver>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tally {
    pub(super) rules: Rules,
    pub(super) odd: u16,
    /// The turtles on the grid, and how many of them have no partner.
    pub(super) held: u8,
    pub(super) unmatched: u8,
    pub(super) owed: u64,
    pub(super) opened: u64,
}

impl Tally {
    /// A game in which `bought` boxes are owed. `None` if the rules have lines.
    #[must_use]
    pub const fn new(rules: Rules, bought: u32) -> Option<Self> {
        match rules.line {
            None => Some(Self { rules, odd: 0, held: 0, unmatched: 0, owed: bought as u64, opened: 0 }),
            Some(_) => None,
        }
    }

    /// The boxes bought or earned and not yet opened. The game is over when there are none.
    #[must_use]
    pub const fn owed(&self) -> u64 {
        self.owed
    }

    /// The boxes opened. Once the game is over, this is the number of turtles won.
    #[must_use]
    pub const fn opened(&self) -> u64 {
        self.opened
    }

    /// Opens the next box.
    ///
    /// # Errors
    /// If the game is over.
    #[inline]
    pub fn open(&mut self, colour: Colour) -> Result<(), GameOver> {
        self.owed = self.owed.checked_sub(1).ok_or(GameOver)? + u64::from(self.rules.gift_on_opening(colour));
        self.opened += 1;
        self.odd ^= colour.bit();
        self.held += 1;
        self.unmatched = self.unmatched + 2 * u8::from(self.odd & colour.bit() != 0) - 1;
        if self.held == CELLS || self.owed == 0 {
            self.owed +=
                u64::from(self.rules.gift_for_round(0, (self.held - self.unmatched) / 2, self.unmatched));
            if self.unmatched == CELLS {
                (self.odd, self.unmatched) = (0, 0);
            }
            self.held = self.unmatched;
        }
        Ok(())
    }
}
