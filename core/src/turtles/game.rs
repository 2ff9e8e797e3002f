//! The game, box by box.

use super::grid::{CELLS, LINES};
use super::rules::Terms;
use super::{Cells, Colour, Grid, Round, Rules, Seller};

/// No box is owed, so none can be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("the game is over")]
#[non_exhaustive]
pub struct GameOver;

/// A game that takes one box at a time, in constant memory. Its terms are [`Rules`] or a [`Seller`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Game<T = Rules> {
    terms: T,
    grid: Grid,
    /// The cells filled since the last round.
    filled: Cells,
    /// The colours that the grid holds an odd number of.
    odd: u16,
    owed: u64,
    opened: u64,
}

/// A game at a seller's, whose stock may have bonuses of its own. Firmware that doesn't name it doesn't link it.
///
/// ```
/// use ternion_core::turtles::{Colour, Rules, Seller, SellerGame};
///
/// let hidden = Colour::new(11).unwrap();
/// let mut game = SellerGame::new(Seller::new(Rules::default(), &[1.0; 12])?.with_bonus(hidden, 2)?, 1);
/// assert_eq!(game.open(hidden), Ok(None));
/// assert_eq!((game.opened(), game.owed()), (1, 2));
/// # Ok::<(), ternion_core::turtles::BadStock>(())
/// ```
pub type SellerGame = Game<Seller>;

impl<T: Terms> Game<T> {
    /// A game in which `bought` boxes are owed. With none, it is already over.
    #[must_use]
    pub const fn new(terms: T, bought: u32) -> Self {
        Self { terms, grid: Grid::EMPTY, filled: Cells::NONE, odd: 0, owed: bought as u64, opened: 0 }
    }

    /// The rules or the seller that it was started with.
    #[must_use]
    pub const fn terms(&self) -> &T {
        &self.terms
    }

    /// The boxes bought or earned and not yet opened.
    #[must_use]
    pub const fn owed(&self) -> u64 {
        self.owed
    }

    /// The boxes opened. Once the game is over, this is the number of turtles won.
    #[must_use]
    pub const fn opened(&self) -> u64 {
        self.opened
    }

    /// Whether no box is owed.
    #[must_use]
    pub const fn is_over(&self) -> bool {
        self.owed == 0
    }

    /// The grid as it stands.
    #[must_use]
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Opens the next box. If it fills the grid or is the last one owed, it ends a round.
    ///
    /// # Errors
    /// If the game is over.
    #[inline]
    pub fn open(&mut self, colour: Colour) -> Result<Option<Round>, GameOver> {
        self.owed = self.owed.checked_sub(1).ok_or(GameOver)? + u64::from(self.terms.gift(colour));
        self.opened += 1;
        self.filled.0 |= self.grid.place(colour).0;
        self.odd ^= colour.bit();
        Ok((self.owed == 0 || self.grid.occupied == Cells::ALL).then(|| self.end_round()))
    }

    #[inline]
    fn end_round(&mut self) -> Round {
        let rules = *self.terms.rules();
        let grid = self.grid;
        let (lines, line_count) = if rules.line.is_some() { self.remove_lines() } else { (0, 0) };
        let (paired, pairs, unmatched) = self.remove_pairs();
        let bonus = rules.gift_for_round(line_count, pairs, unmatched);
        self.owed += u64::from(bonus);
        if unmatched == CELLS || self.is_over() {
            self.grid.occupied = Cells::NONE;
            self.odd = 0;
        }
        Round {
            rules,
            grid,
            gifts: grid.colours.map(|colour| self.terms.gift(colour)),
            filled: core::mem::take(&mut self.filled),
            left: grid.occupied.without(self.grid.occupied),
            lines,
            paired,
            unmatched,
            bonus,
            last: self.is_over(),
        }
    }

    /// Returns a bit for each of `LINES` that left, and their number.
    fn remove_lines(&mut self) -> (u8, u8) {
        let mut lines = 0;
        let mut count = 0;
        for (index, &line) in LINES.iter().enumerate() {
            if let Some(colour) = self.grid.common_colour(line) {
                self.grid.occupied = self.grid.occupied.without(line);
                self.odd ^= colour.bit();
                lines |= 1 << index;
                count += 1;
            }
        }
        (lines, count)
    }

    /// Returns the cells that left, the number of pairs, and the number of turtles that stay.
    fn remove_pairs(&mut self) -> (Cells, u8, u8) {
        // Pairs leave from the lowest cells, so an odd colour keeps its highest turtle.
        let mut to_keep = self.odd;
        let mut paired = Cells::NONE;
        let mut leaving = 0;
        let mut unmatched = 0;
        let mut cell = 1 << CELLS;
        for colour in self.grid.colours.iter().rev() {
            cell >>= 1;
            if self.grid.occupied.0 & cell == 0 {
                continue;
            }
            if to_keep & colour.bit() == 0 {
                paired.0 |= cell;
                leaving += 1;
            } else {
                to_keep ^= colour.bit();
                unmatched += 1;
            }
        }
        self.grid.occupied = self.grid.occupied.without(paired);
        (paired, leaving / 2, unmatched)
    }
}
