//! Armies, countries and moves.

use core::fmt;
use core::num::NonZeroU32;

/// An army, numbered from 1. Higher numbers stand on top of lower ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Army(NonZeroU32);

impl Army {
    /// `None` for 0.
    #[must_use]
    pub const fn new(number: u32) -> Option<Self> {
        match NonZeroU32::new(number) {
            Some(number) => Some(Self(number)),
            None => None,
        }
    }

    /// The army that has `below` armies under it in a full stack.
    pub(super) const fn above(below: u32) -> Self {
        Self(NonZeroU32::MIN.saturating_add(below))
    }

    /// The number, from 1.
    #[must_use]
    pub const fn number(self) -> u32 {
        self.0.get()
    }

    /// Where the army is in a position.
    pub(super) fn index(self) -> usize {
        usize::try_from(self.number() - 1).unwrap_or(usize::MAX)
    }
}

/// The plain number.
impl fmt::Display for Army {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The way that an army goes round the three countries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// From country 0 to 1, 1 to 2, and 2 to 0.
    Forwards,
    /// From country 0 to 2, 2 to 1, and 1 to 0.
    Backwards,
}

impl Direction {
    /// The other way.
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Forwards => Self::Backwards,
            Self::Backwards => Self::Forwards,
        }
    }
}

/// One of the three countries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(u8)]
pub enum Country {
    /// Where the armies start.
    C0,
    /// The country between.
    C1,
    /// Where Maximus is.
    C2,
}

impl Country {
    /// Where the armies start.
    pub const START: Self = Self::C0;
    /// Where they must all arrive.
    pub const GOAL: Self = Self::C2;
    /// The countries in order of number.
    pub const ALL: [Self; 3] = [Self::C0, Self::C1, Self::C2];

    /// 0, 1 or 2.
    #[must_use]
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// The neighbour in `direction`.
    #[must_use]
    pub const fn next(self, direction: Direction) -> Self {
        match (self, direction) {
            (Self::C2, Direction::Forwards) | (Self::C1, Direction::Backwards) => Self::C0,
            (Self::C0, Direction::Forwards) | (Self::C2, Direction::Backwards) => Self::C1,
            (Self::C1, Direction::Forwards) | (Self::C0, Direction::Backwards) => Self::C2,
        }
    }
}

/// One army's march to a neighbouring country.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// Who marches.
    pub army: Army,
    /// The country that it leaves.
    pub from: Country,
    /// The country that it enters.
    pub to: Country,
}
