//! A game at a seller's. A plain [`Game`] makes the matches, and this adds what a seller's colours earn.

use super::grid::CELLS;
use super::{Cell, Cells, Colour, Game, GameOver, Grid, Pattern, Round, Seller, StockColour};

/// What earns boxes, in the order that the rules check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Bonus {
    /// A turtle of a lucky colour. It stays on the grid.
    Lucky,
    /// Nine different colours.
    Distinct,
    /// Three alike in a row, column or diagonal.
    Line,
    /// Two alike.
    Pair,
    /// Lines and pairs emptied the grid.
    Cleared,
}

/// A bonus, where it was, and what it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Earning {
    /// What was found.
    pub bonus: Bonus,
    /// The colour of a lucky turtle, a line or a pair.
    pub colour: Option<StockColour>,
    /// The cells that make it up. A cleared grid has none.
    pub cells: Cells,
    /// The boxes earned.
    pub gift: u32,
}

/// A [`Game`] under a [`Seller`]'s rules.
///
/// ```
/// use ternion_core::turtles::{Rules, Seller, SellerGame, StockColour};
///
/// let hidden = StockColour::new(11).unwrap();
/// let mut game = SellerGame::new(Seller::new(Rules::default(), &[1.0; 12])?.with_lucky(hidden, 2)?, 1);
/// assert_eq!(game.open(hidden), Ok(None));
/// assert_eq!((game.opened(), game.owed()), (1, 2));
/// # Ok::<(), ternion_core::turtles::BadStock>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SellerGame {
    pub(super) seller: Seller,
    /// Its `Colour`s go up to 15, so none of them may be handed out.
    pub(super) game: Game,
}

impl SellerGame {
    /// A game in which `bought` boxes are owed. With none, it is already over.
    #[must_use]
    pub const fn new(seller: Seller, bought: u32) -> Self {
        Self { game: Game::new(seller.bonuses(), bought), seller }
    }

    /// Whose game it is.
    #[must_use]
    pub const fn seller(&self) -> &Seller {
        &self.seller
    }

    /// The boxes bought or earned and not yet opened.
    #[must_use]
    pub const fn owed(&self) -> u64 {
        self.game.owed()
    }

    /// The boxes opened. Once the game is over, this is the number of turtles won.
    #[must_use]
    pub const fn opened(&self) -> u64 {
        self.game.opened()
    }

    /// Whether no box is owed.
    #[must_use]
    pub const fn is_over(&self) -> bool {
        self.game.is_over()
    }

    /// The turtle in `cell`, if there is one.
    #[must_use]
    pub fn turtle(&self, cell: Cell) -> Option<StockColour> {
        turtle_on(self.game.grid(), cell)
    }

    /// Opens the next box, as [`Game::open`] does. A colour that the stock lacks plays as any other.
    ///
    /// # Errors
    /// If the game is over.
    #[inline]
    pub fn open(&mut self, colour: StockColour) -> Result<Option<SellerRound>, GameOver> {
        if !self.is_over() {
            self.game.earn(self.seller.gift(colour));
        }
        let gifts = |round: &Round| round.grid.colours.map(|colour| self.seller.gift(colour.into()));
        Ok(self.game.open(Colour(colour.0))?.map(|round| SellerRound { gifts: gifts(&round), round }))
    }
}

/// A [`Round`] of a [`SellerGame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SellerRound {
    round: Round,
    /// What the colour in each cell earns on being opened.
    gifts: [u16; CELLS as usize],
}

impl SellerRound {
    /// The turtle in `cell` when the grid was checked, before any had left.
    #[must_use]
    pub fn turtle(&self, cell: Cell) -> Option<StockColour> {
        turtle_on(self.round.grid(), cell)
    }

    /// The cells whose turtles went to the buyer. In the last round that is all of them.
    #[must_use]
    pub const fn left(&self) -> Cells {
        self.round.left()
    }

    /// Whether the game ended with this round.
    #[must_use]
    pub const fn is_last(&self) -> bool {
        self.round.is_last()
    }

    /// Everything that earned boxes, in the order that the rules check.
    pub fn earnings(&self) -> impl Iterator<Item = Earning> + use<> {
        let (round, matches) = (*self, self.round.matches());
        let lucky = Cell::all()
            .zip(self.gifts)
            .filter(move |&(cell, gift)| gift > 0 && round.round.filled.contains(cell));
        let lucky = lucky.map(move |(cell, gift)| Earning {
            bonus: Bonus::Lucky,
            colour: round.turtle(cell),
            cells: cell.alone(),
            gift: gift.into(),
        });
        lucky.chain((0..matches.len()).filter_map(move |index| {
            let found = matches.get(index)?;
            let (bonus, colour) = match found.pattern {
                Pattern::Lucky(colour) => (Bonus::Lucky, Some(colour.into())),
                Pattern::Distinct => (Bonus::Distinct, None),
                Pattern::Line(colour) => (Bonus::Line, Some(colour.into())),
                Pattern::Pair(colour) => (Bonus::Pair, Some(colour.into())),
                Pattern::Cleared => (Bonus::Cleared, None),
            };
            Some(Earning { bonus, colour, cells: found.cells, gift: found.gift })
        }))
    }
}

fn turtle_on(grid: &Grid, cell: Cell) -> Option<StockColour> {
    grid.get(cell).map(StockColour::from)
}
