//! The report of one round.

use core::ops::Deref;

use arrayvec::ArrayVec;

use super::grid::{CELLS, LINES};
use super::{Cell, Cells, Colour, Grid, Rules};
use crate::invariant::Asserted;

/// Nine lucky turtles, four pairs or three lines, and a cleared grid.
const MOST_MATCHES: usize = 14;

/// Something that earns boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Pattern {
    /// A turtle of the lucky colour, or of one with a bonus of its own, was opened. It stays on the grid.
    Lucky(Colour),
    /// Nine different colours.
    Distinct,
    /// Three alike in a row, column or diagonal.
    Line(Colour),
    /// Two alike.
    Pair(Colour),
    /// Lines and pairs emptied the grid.
    Cleared,
}

/// A pattern, where it was, and what it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Match {
    /// What matched.
    pub pattern: Pattern,
    /// The cells that make it up. A cleared grid has none.
    pub cells: Cells,
    /// The boxes earned.
    pub gift: u32,
}

/// One filling and checking of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Round {
    pub(super) rules: Rules,
    pub(super) grid: Grid,
    /// What the turtle in each cell earned on being opened.
    pub(super) gifts: [u16; CELLS as usize],
    pub(super) filled: Cells,
    pub(super) left: Cells,
    /// A bit for each of `LINES`.
    pub(super) lines: u8,
    pub(super) paired: Cells,
    pub(super) unmatched: u8,
    /// The gift, apart from lucky turtles.
    pub(super) bonus: u32,
    pub(super) last: bool,
}

impl Round {
    /// The grid as it was checked: filled, and with nothing removed yet.
    #[must_use]
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells filled in this round.
    #[must_use]
    pub const fn filled(&self) -> Cells {
        self.filled
    }

    /// The cells whose turtles went to the buyer. In the last round that is all of them.
    #[must_use]
    pub const fn left(&self) -> Cells {
        self.left
    }

    /// Whether the game ended with this round.
    #[must_use]
    pub const fn is_last(&self) -> bool {
        self.last
    }

    /// All the boxes earned in this round.
    #[must_use]
    pub fn gift(&self) -> u32 {
        self.lucky_turtles().fold(self.bonus, |gift, lucky| gift + lucky.gift)
    }

    /// What matched, in the order that the rules check.
    #[must_use]
    pub fn matches(&self) -> impl Deref<Target = [Match]> + IntoIterator<Item = Match> + use<> {
        let mut matches = ArrayVec::<Match, MOST_MATCHES>::new();
        let mut add = |pattern, cells, gift| {
            let _ = matches.try_push(Match { pattern, cells, gift }).asserted();
        };
        for lucky in self.lucky_turtles() {
            add(lucky.pattern, lucky.cells, lucky.gift);
        }
        if self.unmatched == CELLS {
            add(Pattern::Distinct, Cells::ALL, self.rules.distinct.into());
        }
        for (index, &line) in LINES.iter().enumerate() {
            if self.lines & (1 << index) != 0
                && let Some(colour) = self.grid.common_colour(line)
            {
                add(Pattern::Line(colour), line, self.rules.line.unwrap_or(0).into());
            }
        }
        let mut unlisted = self.paired;
        while let Some(first) = unlisted.iter().next() {
            unlisted = unlisted.without(first.alone());
            let colour = self.grid.get(first);
            let partner = unlisted.iter().find(|&cell| self.grid.get(cell) == colour);
            if let Some((colour, second)) = colour.zip(partner) {
                unlisted = unlisted.without(second.alone());
                add(Pattern::Pair(colour), Cells(first.alone().0 | second.alone().0), self.rules.pair.into());
            }
        }
        if self.unmatched == 0 {
            add(Pattern::Cleared, Cells::NONE, self.rules.cleared.into());
        }
        matches
    }

    fn lucky_turtles(&self) -> impl Iterator<Item = Match> {
        Cell::all().zip(&self.gifts).filter_map(|(cell, &gift)| {
            let pattern = Pattern::Lucky(self.grid.get(cell)?);
            let is_earned = gift > 0 && self.filled.contains(cell);
            is_earned.then_some(Match { pattern, cells: cell.alone(), gift: gift.into() })
        })
    }
}
