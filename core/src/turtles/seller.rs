//! The game as it is sold: any stock of colours, in any shares.

use super::rules::Terms;
use super::{Colour, Rules};
use crate::Dice;

const COLOURS: usize = Colour::COUNT as usize;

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
    Weight(Colour),
    /// This colour is to be lucky or to have a bonus, but the stock doesn't go that far.
    #[error("colour {0} is not in the stock")]
    NotInStock(Colour),
}

/// A seller's rules and stock.
///
/// ```
/// use ternion_core::turtles::{Colour, Rules, Seller};
///
/// let hidden = Colour::new(3).unwrap();
/// let seller = Seller::new(Rules::default(), &[30.0, 30.0, 30.0, 10.0])?.with_bonus(hidden, 2)?;
/// assert_eq!((seller.colours().len(), seller.gift(hidden)), (4, 2));
/// assert!((seller.share(hidden) - 0.1).abs() < 1e-15);
/// # Ok::<(), ternion_core::turtles::BadStock>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Seller {
    rules: Rules,
    colours: u8,
    shares: [f64; COLOURS],
    bonuses: [u16; COLOURS],
    is_even: bool,
}

impl Seller {
    /// The statement's rules, with ten equally likely colours.
    pub const STATEMENT: Self = Self {
        rules: Rules::STATEMENT,
        colours: 10,
        shares: [0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        bonuses: [0; COLOURS],
        is_even: true,
    };

    /// A stock with a colour for each of `weights`, which may be counts, shares or percentages.
    ///
    /// # Errors
    /// If the weights are no stock, or it lacks the lucky colour of `rules`.
    pub fn new(rules: Rules, weights: &[f64]) -> Result<Self, BadStock> {
        let colours = u8::try_from(weights.len()).ok().filter(|&colours| colours <= Colour::COUNT);
        let colours = colours.ok_or(BadStock::Colours)?;
        for (colour, weight) in (0..colours).map(Colour).zip(weights) {
            if !(0.0..=f64::MAX).contains(weight) {
                return Err(BadStock::Weight(colour));
            }
        }

        // Scaled to the largest first, so that the sum can't overflow and equal weights give equal sellers.
        let largest = weights.iter().copied().fold(0.0, f64::max);
        let sum: f64 = weights.iter().map(|weight| weight / largest).sum();
        let mut shares = [0.0; COLOURS];
        for (share, weight) in shares.iter_mut().zip(weights) {
            *share = weight / largest / sum;
        }
        if shares.iter().filter(|&&share| share > 0.0).count() < 2 {
            return Err(BadStock::Colours);
        }
        if let Some(lucky) = rules.lucky.filter(|lucky| lucky.0 >= colours) {
            return Err(BadStock::NotInStock(lucky));
        }
        let is_even = weights.iter().all(|&weight| weight >= largest);
        Ok(Self { rules, colours, shares, bonuses: [0; COLOURS], is_even })
    }

    /// The same, but `colour` earns `bonus` boxes for whoever opens it, as a rare hidden turtle does.
    ///
    /// # Errors
    /// If the stock lacks that colour.
    pub fn with_bonus(mut self, colour: Colour, bonus: u16) -> Result<Self, BadStock> {
        let slot = self.bonuses.get_mut(usize::from(colour.0)).filter(|_| colour.0 < self.colours);
        *slot.ok_or(BadStock::NotInStock(colour))? = bonus;
        Ok(self)
    }

    /// The bonuses for matches, and the lucky colour.
    #[must_use]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The colours of the stock, from 0.
    pub fn colours(&self) -> impl ExactSizeIterator<Item = Colour> + Clone + use<> {
        (0..self.colours).map(Colour)
    }

    /// The chance that a box holds `colour`.
    #[must_use]
    pub fn share(&self, colour: Colour) -> f64 {
        self.shares.get(usize::from(colour.0)).copied().unwrap_or(0.0)
    }

    /// The boxes that `colour` earns the moment that it is opened: its own bonus, and the lucky colour's.
    #[must_use]
    #[inline]
    pub fn gift(&self, colour: Colour) -> u16 {
        let bonus = self.bonuses.get(usize::from(colour.0)).copied().unwrap_or(0);
        bonus.saturating_add(self.rules.gift(colour))
    }

    /// Whether all its colours are equally likely.
    #[must_use]
    pub const fn is_even(&self) -> bool {
        self.is_even
    }

    /// The boxes that a box earns on average by its colour alone.
    pub(super) fn lucky_rate(&self) -> f64 {
        self.colours().map(|colour| self.share(colour) * f64::from(self.gift(colour))).sum()
    }
}

/// With the statement's stock.
impl From<Rules> for Seller {
    fn from(rules: Rules) -> Self {
        Self { rules, ..Self::STATEMENT }
    }
}

impl Terms for Seller {
    #[inline]
    fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    fn gift(&self, colour: Colour) -> u16 {
        self.gift(colour)
    }
}

impl Dice {
    /// A box from `seller`'s stock.
    pub fn colour_from(&mut self, seller: &Seller) -> Colour {
        const STEPS: u32 = 1 << 31;
        if seller.is_even {
            return Colour(self.below(seller.colours.into()).to_le_bytes()[0]);
        }
        let point = (f64::from(self.below(STEPS)) + 0.5) / f64::from(STEPS);
        let mut reached = 0.0;
        let passed = seller.shares.iter().map(|share| {
            reached += share;
            u8::from(reached < point)
        });
        Colour(passed.sum())
    }
}
