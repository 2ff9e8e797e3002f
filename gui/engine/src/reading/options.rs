//! Which puzzle an input is for, and on what terms it is read.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ternion_core::Dice;
use ternion_core::text::{Event, Note, Puzzle, Reader, STATEMENT_ARMIES};
use ternion_core::turtles::Seller;

use super::InputError;
use crate::explainer::Explainer;
use crate::testing::{Judge, Tester};
use crate::turtles::{SaleOptions, SaleReader};
use crate::{maximus, triples, turtles};

/// A strict reading takes only a judge's exact format and limits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReadOptions {
    Triples { is_strict: bool },
    Maximus { is_strict: bool },
    Turtles(SaleOptions),
}

impl ReadOptions {
    /// Under the statement's rules, and strictly if there is a `judge`.
    pub const fn new(puzzle: Puzzle, judge: Option<Judge>) -> Self {
        match puzzle {
            Puzzle::Triples => Self::Triples { is_strict: judge.is_some() },
            Puzzle::Maximus => Self::Maximus { is_strict: judge.is_some() },
            Puzzle::Turtles => Self::Turtles(SaleOptions { seller: Seller::STATEMENT, judge }),
        }
    }

    pub const fn forgiving(puzzle: Puzzle) -> Self {
        Self::new(puzzle, None)
    }

    /// Strict, so that no program is ever blamed for an input that its judge forbids.
    pub fn of_tester(tester: &dyn Tester) -> Self {
        Self::new(tester.puzzle(), Some(tester.judge()))
    }

    /// The sizes that a random input may have, and one that is small enough to follow.
    pub const fn random_sizes(self) -> (RangeInclusive<u32>, u32) {
        match self {
            Self::Triples { .. } => (6..=10_000, 24),
            Self::Maximus { .. } => (1..=STATEMENT_ARMIES, 12),
            Self::Turtles(_) => (1..=10_000, 9),
        }
    }

    /// `size` is each case's cards, the most armies, or the boxes bought. It depends only on the arguments.
    pub fn random_input(self, size: u32, dice: &mut Dice) -> String {
        match self {
            Self::Triples { .. } => triples::random_input(size, dice),
            Self::Maximus { .. } => maximus::random_input(size, dice),
            Self::Turtles(options) => turtles::random_input(options.seller, size, dice),
        }
    }

    pub(crate) fn explainer(self) -> Box<dyn Explainer> {
        match self {
            Self::Triples { .. } => Box::new(triples::DropsExplainer),
            Self::Maximus { .. } => Box::<maximus::CountExplainer>::default(),
            Self::Turtles(options) => Box::new(turtles::RoundExplainer::new(options.seller)),
        }
    }

    /// `room` is for boxes that come first, in an input of up to `most_bytes`.
    pub(crate) fn reader(self, room: &mut Vec<u8>, most_bytes: usize) -> InputReader<'_> {
        match self {
            Self::Triples { is_strict } => InputReader::Plain(Reader::new(Puzzle::Triples).strict(is_strict)),
            Self::Maximus { is_strict } => InputReader::Plain(Reader::new(Puzzle::Maximus).strict(is_strict)),
            Self::Turtles(options) => InputReader::Sale(SaleReader::new(options, room, most_bytes)),
        }
    }
}

#[expect(clippy::large_enum_variant, reason = "there is one for each input")]
pub(crate) enum InputReader<'a> {
    Plain(Reader<'a>),
    Sale(SaleReader<'a>),
}

impl InputReader<'_> {
    pub(crate) fn push(&mut self, bytes: &[u8], emit: &mut dyn FnMut(Event<'_>)) -> Result<(), InputError> {
        match self {
            Self::Plain(reader) => reader.push(bytes, emit).map_err(InputError::Text),
            Self::Sale(reader) => reader.push(bytes, emit).map_err(InputError::Sale),
        }
    }

    pub(crate) fn finish(&mut self, emit: &mut dyn FnMut(Event<'_>)) -> Result<(), InputError> {
        match self {
            Self::Plain(reader) => reader.finish(emit).map_err(InputError::Text),
            Self::Sale(reader) => reader.finish(emit).map_err(InputError::Sale),
        }
    }

    pub(crate) fn notes(&self) -> &[Note] {
        match self {
            Self::Plain(reader) => reader.notes(),
            Self::Sale(reader) => reader.notes(),
        }
    }
}
