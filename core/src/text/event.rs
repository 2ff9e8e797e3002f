//! What a reader is asked to read, and what it reports.

use core::fmt;
use core::ops::Range;

use super::number::number;
use crate::triples::{self, Card};
use crate::turtles::Colour;

/// One of the three formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Puzzle {
    /// Cases of a count and that many cards, then 0.
    Triples,
    /// Numbers of armies, then 0.
    Maximus,
    /// A purchase, then the colours in the boxes.
    Turtles,
}

/// A stretch of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Span {
    pub(super) line: u64,
    pub(super) column: u64,
    pub(super) start: u64,
    pub(super) end: u64,
}

impl Span {
    pub(super) const START: Self = Self { line: 1, column: 1, start: 0, end: 0 };

    /// The line that it starts on, from 1.
    #[must_use]
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The column that it starts at, in characters and from 1.
    #[must_use]
    pub const fn column(&self) -> u64 {
        self.column
    }

    /// Its offsets in the bytes as they were pushed, whatever their encoding.
    #[must_use]
    pub const fn bytes(&self) -> Range<u64> {
        self.start..self.end
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", number(self.line), number(self.column))
    }
}

/// Something that has been read. A program that only wants answers needs `Stock`, `Armies` and
/// `Turtles`; the others let it keep or replay the input.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Event<'a> {
    /// Triples: the next cards of the current case. How they are grouped means nothing.
    Cards(&'a [Card]),
    /// Triples: a case is complete.
    #[non_exhaustive]
    Stock {
        /// The game, with every card drawn.
        game: &'a triples::Game,
        /// From the count to the last card.
        span: Span,
    },
    /// Maximus: a query. Counting takes storage, so that is left to the caller.
    #[non_exhaustive]
    Armies {
        /// N, at least 1.
        armies: u32,
        /// Where it is written.
        span: Span,
    },
    /// Turtles: the boxes bought. It comes before any box, whichever the input gives first.
    Purchase(u32),
    /// Turtles: the next boxes, opened or not. How they are grouped means nothing.
    Boxes(&'a [Colour]),
    /// Turtles: the input has ended, and this many turtles were won.
    Turtles(u64),
}
