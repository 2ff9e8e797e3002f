//! The game as it is sold: any stock of colours, and any number of lucky ones.

use core::fmt;

use super::{Colour, Rules};
use crate::Dice;

const MOST_COLOURS: usize = Seller::MOST_COLOURS as usize;

/// A colour in a seller's stock, numbered from 0 to 15. The statement's are the first ten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct StockColour(pub(super) u8);

impl StockColour {
    /// `None` unless `number` is from 0 to 15.
    #[must_use]
    pub const fn new(number: u8) -> Option<Self> {
        if number < Seller::MOST_COLOURS { Some(Self(number)) } else { None }
    }

    /// The number, from 0 to 15.
    #[must_use]
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl From<Colour> for StockColour {
    fn from(colour: Colour) -> Self {
        Self(colour.digit())
    }
}

/// The plain number.
impl fmt::Display for StockColour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why there is no such [`Seller`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BadStock {
    /// There are more than 16 colours, or fewer than two have any weight.
    #[error("a stock needs 2 to 16 colours")]
    Colours,
    /// This colour's weight is negative, infinite or not a number.
    #[error("colour {0} needs a weight of 0 or more")]
    Weight(StockColour),
    /// This colour is to be lucky, but the stock doesn't go that far.
    #[error("the lucky colour {0} is not in the stock")]
    Lucky(StockColour),
}

/// A seller's rules and stock.
///
/// ```
/// use ternion_core::turtles::{Rules, Seller, StockColour};
///
/// let hidden = StockColour::new(3).unwrap();
/// let seller = Seller::new(Rules::default(), &[30.0, 30.0, 30.0, 10.0])?.with_lucky(hidden, 2)?;
/// assert_eq!((seller.colours().len(), seller.gift(hidden)), (4, 2));
/// assert!((seller.share(hidden) - 0.1).abs() < 1e-15);
/// # Ok::<(), ternion_core::turtles::BadStock>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Seller {
    /// Its lucky colour has been moved to `gifts`.
    rules: Rules,
    colours: u8,
    shares: [f64; MOST_COLOURS],
    gifts: [u16; MOST_COLOURS],
    is_even: bool,
}

impl Seller {
    /// The most colours in a stock.
    pub const MOST_COLOURS: u8 = 16;

    /// The statement's rules, with ten equally likely colours.
    pub const STATEMENT: Self = Self {
        rules: Rules::STATEMENT,
        colours: 10,
        shares: [0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        gifts: [0; MOST_COLOURS],
        is_even: true,
    };

    /// A stock with a colour for each of `weights`, which may be counts, shares or percentages.
    ///
    /// # Errors
    /// If the weights are no stock, or it lacks the lucky colour of `rules`.
    pub fn new(rules: Rules, weights: &[f64]) -> Result<Self, BadStock> {
        let colours = u8::try_from(weights.len()).ok().filter(|&colours| colours <= Self::MOST_COLOURS);
        let mut seller = Self {
            colours: colours.ok_or(BadStock::Colours)?,
            shares: [0.0; MOST_COLOURS],
            ..Self::STATEMENT
        };
        if let Some((colour, _)) =
            seller.colours().zip(weights).find(|(_, weight)| !(0.0..=f64::MAX).contains(*weight))
        {
            return Err(BadStock::Weight(colour));
        }
        // Scaled to the largest first, so that the sum can't overflow and equal weights give equal sellers.
        let largest = weights.iter().copied().fold(0.0, f64::max);
        let sum: f64 = weights.iter().map(|weight| weight / largest).sum();
        for (share, weight) in seller.shares.iter_mut().zip(weights) {
            *share = weight / largest / sum;
        }
        if seller.shares.iter().filter(|&&share| share > 0.0).count() < 2 {
            return Err(BadStock::Colours);
        }
        seller.is_even = weights.iter().all(|&weight| weight >= largest);
        seller.rules = Rules { lucky: None, ..rules };
        rules.lucky.map_or(Ok(seller), |colour| seller.with_lucky(colour.into(), 1))
    }

    /// The same, but `colour` earns `gift` boxes the moment that it is opened.
    ///
    /// # Errors
    /// If the stock lacks that colour.
    pub fn with_lucky(mut self, colour: StockColour, gift: u16) -> Result<Self, BadStock> {
        let slot = self.gifts.get_mut(usize::from(colour.0)).filter(|_| colour.0 < self.colours);
        *slot.ok_or(BadStock::Lucky(colour))? = gift;
        Ok(self)
    }

    /// The bonuses for matches. The lucky colours are in [`gift`](Self::gift) instead.
    #[must_use]
    pub const fn bonuses(&self) -> Rules {
        self.rules
    }

    /// The colours of the stock, from 0.
    pub fn colours(&self) -> impl ExactSizeIterator<Item = StockColour> + Clone + use<> {
        (0..self.colours).map(StockColour)
    }

    /// The chance that a box holds `colour`.
    #[must_use]
    pub fn share(&self, colour: StockColour) -> f64 {
        self.shares.get(usize::from(colour.0)).copied().unwrap_or(0.0)
    }

    /// The boxes that `colour` earns the moment that it is opened.
    #[must_use]
    pub fn gift(&self, colour: StockColour) -> u16 {
        self.gifts.get(usize::from(colour.0)).copied().unwrap_or(0)
    }

    /// Whether all its colours are equally likely.
    #[must_use]
    pub const fn is_even(&self) -> bool {
        self.is_even
    }

    /// The same as plain [`Rules`], if it has ten equal colours and at most one lucky one that earns one box.
    #[must_use]
    pub fn as_rules(&self) -> Option<Rules> {
        let lucky = Colour::all().find(|&colour| self.gift(colour.into()) > 0);
        Some(Rules { lucky, ..self.rules }).filter(|&rules| Self::from(rules) == *self)
    }

    /// The boxes that a box earns on average by its colour alone.
    pub(super) fn lucky_rate(&self) -> f64 {
        self.colours().map(|colour| self.share(colour) * f64::from(self.gift(colour))).sum()
    }
}

/// With ten equally likely colours.
impl From<Rules> for Seller {
    fn from(rules: Rules) -> Self {
        let mut seller = Self { rules: Rules { lucky: None, ..rules }, ..Self::STATEMENT };
        for (gift, colour) in seller.gifts.iter_mut().zip(Colour::all()) {
            *gift = rules.gift_on_opening(colour).into();
        }
        seller
    }
}

impl Dice {
    /// A box from `seller`'s stock.
    pub fn colour_from(&mut self, seller: &Seller) -> StockColour {
        const STEPS: u32 = 1 << 31;
        if seller.is_even {
            return StockColour(self.below(seller.colours.into()).to_le_bytes()[0]);
        }
        let (point, mut reached) = ((f64::from(self.below(STEPS)) + 0.5) / f64::from(STEPS), 0.0);
        let passed = seller.shares.iter().map(|share| {
            reached += share;
            u8::from(reached < point)
        });
        StockColour(passed.sum())
    }
}
