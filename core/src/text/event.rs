//! What a reader is asked to read, and what it reports.

use core::fmt;
use core::ops::Range;

use super::phrases::{Phrase, Speaker, in_place};
use crate::triples::{self, Card};
use crate::turtles::Colour;

/// One of the three formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Puzzle {
    /// Cases of a count and that many cards, then 0.
    Triples,
    /// Numbers of armies, then 0.
    Maximus,
    /// A purchase, then the colours in the boxes.
    Turtles,
}

/// A stretch of the input. On an AVR, its numbers start again after 2^32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Span {
    pub(super) line: Place,
    pub(super) column: Place,
    pub(super) start: Place,
    pub(super) end: Place,
}

/// A reader holds ten spans, and 64 bits for each number would not fit an AVR's RAM.
pub(super) type Place = core::cfg_select! {
    target_arch = "avr" => u32,
    _ => u64,
};

/// `place + more`, which wraps on an AVR.
#[allow(
    clippy::cast_possible_truncation,
    clippy::unnecessary_cast,
    reason = "only there do the types differ"
)]
pub(super) const fn advanced(place: Place, more: u64) -> Place {
    place.wrapping_add(more as Place)
}

#[allow(clippy::unnecessary_cast, clippy::cast_lossless, reason = "an AVR needs them")]
impl Span {
    pub(super) const START: Self = Self { line: 1, column: 1, start: 0, end: 0 };

    /// The line that it starts on, from 1.
    #[must_use]
    pub const fn line(&self) -> u64 {
        self.line as u64
    }

    /// The column that it starts at, in characters and from 1.
    #[must_use]
    pub const fn column(&self) -> u64 {
        self.column as u64
    }

    /// Its offsets in the bytes as they were pushed, whatever their encoding.
    #[must_use]
    pub const fn bytes(&self) -> Range<u64> {
        self.start as u64..self.end as u64
    }

    pub(super) fn say(&self, speaker: &mut Speaker<'_, impl Fn(usize) -> u8, impl fmt::Write>) {
        speaker.say_with(Phrase::Line, &self.line());
        speaker.say_with(Phrase::Column, &self.column());
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Speaker::speak(in_place, f, |speaker| self.say(speaker))
    }
}

/// Something that has been read. A program that only wants answers needs just
/// [`answer`](Self::answer); the variants let it keep or replay the input.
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

/// What the judge prints for a case.
///
/// ```
/// use ternion_core::maximus::{Orders, count_limbs};
/// use ternion_core::text::{Answer, Event, Puzzle, Reader};
///
/// let mut lines = Vec::new();
/// let mut print = |event: Event<'_>| match event.answer() {
///     Some(Answer::Known(number)) => lines.push(number.to_string()),
///     Some(Answer::CountFor(armies)) => {
///         let mut storage = vec![0; count_limbs(armies)];
///         lines.push(Orders::STATEMENT.count(armies, &mut storage).unwrap().to_string());
///     }
///     None => {}
/// };
/// for (puzzle, input) in [
///     (Puzzle::Triples, "6\n1 3 1 4 1 6\n0\n"),
///     (Puzzle::Maximus, "11\n0\n"),
///     (Puzzle::Turtles, "9\n1123456789\n"),
/// ] {
///     let mut reader = Reader::new(puzzle);
///     reader.push(input.as_bytes(), &mut print)?;
///     reader.finish(&mut print)?;
/// }
/// assert_eq!(lines, ["1", "15995", "10"]);
/// # Ok::<(), ternion_core::text::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Answer {
    /// The number itself: the winner in Triples, or the turtles won.
    Known(u64),
    /// The Maximus count for this many armies. Counting takes storage, so that is left to the caller.
    CountFor(u32),
}

impl Event<'_> {
    /// The answer, if this event completes a case.
    #[must_use]
    #[inline]
    pub fn answer(&self) -> Option<Answer> {
        match *self {
            Self::Stock { game, .. } => Some(Answer::Known(game.outcome().code().into())),
            Self::Armies { armies, .. } => Some(Answer::CountFor(armies)),
            Self::Turtles(turtles) => Some(Answer::Known(turtles)),
            Self::Cards(_) | Self::Purchase(_) | Self::Boxes(_) => None,
        }
    }
}
