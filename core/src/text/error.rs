//! Input that has no safe reading.

use core::fmt;

use super::phrases::{Phrase, Speaker, in_place};
use super::word::Excerpt;
use super::{Remark, Span};

/// A part of a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Item {
    /// The number of cards in a stock.
    StockSize,
    /// A card.
    Card,
    /// A number of armies.
    Armies,
    /// The number of boxes bought.
    Purchase,
    /// The colour in a box.
    Colour,
}

impl Item {
    const fn phrase(self) -> Phrase {
        match self {
            Self::StockSize => Phrase::StockSize,
            Self::Card => Phrase::Card,
            Self::Armies => Phrase::Armies,
            Self::Purchase => Phrase::Purchase,
            Self::Colour => Phrase::Colour,
        }
    }

    const fn unit(self) -> Phrase {
        match self {
            Self::StockSize | Self::Card => Phrase::CardsUnit,
            Self::Armies => Phrase::ArmiesUnit,
            Self::Purchase | Self::Colour => Phrase::BoxesUnit,
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

/// A departure from the statement's exact format, which only a strict reader minds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Breach {
    /// Something other than an ASCII digit, a space or a line feed.
    Character(char),
    /// A blank line, or a space that doesn't stand alone between two numbers.
    Spacing,
    /// A space where the format has a line break.
    LineBreakMissing,
    /// A line break where the format has none.
    LineBreak,
    /// A number starts with 0.
    LeadingZero,
    /// The last line has no line feed.
    NoFinalLineBreak,
    /// What would otherwise be a note.
    Note(Remark),
}

impl Breach {
    const fn phrase(self) -> Phrase {
        match self {
            Self::Character('\r') => Phrase::CarriageReturn,
            Self::Character('\u{FEFF}') => Phrase::ByteOrderMark,
            Self::Character(_) => Phrase::Character,
            Self::Spacing => Phrase::Spacing,
            Self::LineBreakMissing => Phrase::LineBreakMissing,
            Self::LineBreak => Phrase::LineBreak,
            Self::LeadingZero => Phrase::LeadingZero,
            Self::NoFinalLineBreak => Phrase::NoFinalLineBreak,
            Self::Note(remark) => remark.phrase(),
        }
    }
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

/// What is wrong with the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Problem {
    /// The input ends where this was expected.
    Missing(Item),
    /// The input holds a control character that text doesn't.
    Binary,
    /// Something else stands where this was expected.
    Expected(Item),
    /// A number is past the reader's limit.
    TooLarge {
        /// What the number counts.
        item: Item,
        /// The most that the reader takes.
        limit: u32,
    },
    /// `5 000` could be one number or two.
    GroupedDigits,
    /// The input ends inside a stock.
    CutShort {
        /// The cards announced.
        expected: u32,
        /// The cards read.
        found: u32,
    },
    /// The purchase is not from 1 to the number of boxes.
    TooFewBoxes {
        /// The boxes in the input.
        boxes: u64,
    },
    /// The boxes end before the game does.
    BoxesRunOut {
        /// The boxes still owed.
        owed: u64,
    },
    /// The first line of a Turtles input has a third number.
    CrowdedFirstLine,
    /// The boxes come first, and there are more than the reader has room for.
    SwapLines {
        /// The boxes that it has room for.
        room: u64,
    },
    /// Data follows a Ctrl-Z.
    AfterEndMark,
    /// The input is readable, but the reader is strict.
    NotStrict(Breach),
    /// A heading has a number that is not plainly a label, so skipping the line might drop data.
    NumberInHeading,
    /// Too many characters in a row bring no data, as in an endless input.
    NoData {
        /// The most that the reader takes.
        limit: u32,
    },
}

/// Where reading stopped, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Error {
    pub(super) problem: Problem,
    pub(super) span: Span,
    pub(super) found: Excerpt,
}

impl Error {
    /// What is wrong.
    #[must_use]
    pub const fn problem(&self) -> Problem {
        self.problem
    }

    /// Where it is.
    #[must_use]
    pub const fn span(&self) -> Span {
        self.span
    }

    /// The text that the message quotes, or nothing if it quotes none. A long one is cut, and ends in `...`.
    #[must_use]
    pub fn found(&self) -> &str {
        &self.found
    }

    /// Writes what `Display` does, with none of the code behind `write!`. `phrases` gives the byte at an
    /// index of [`PHRASES`](super::PHRASES), from wherever they are kept.
    ///
    /// ```
    /// use ternion_core::text::{PHRASES, Puzzle, Reader};
    ///
    /// let error = Reader::new(Puzzle::Maximus).finish(&mut |_| {}).unwrap_err();
    /// let mut message = String::new();
    /// error.write_message(|index| PHRASES[index], &mut message)?;
    /// assert_eq!(message, error.to_string());
    /// # Ok::<(), core::fmt::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_message(&self, phrases: impl Fn(usize) -> u8, out: &mut impl fmt::Write) -> fmt::Result {
        Speaker::speak(phrases, out, |speaker| {
            self.span.say(speaker);
            speaker.say(Phrase::Colon);
            self.say_problem(speaker);
        })
    }

    fn say_problem(&self, speaker: &mut Speaker<'_, impl Fn(usize) -> u8, impl fmt::Write>) {
        let (first, number) = match self.problem {
            Problem::Missing(item) | Problem::Expected(item) => (item.phrase(), 0),
            Problem::Binary => (Phrase::Text, 0),
            Problem::TooLarge { limit, .. } => (Phrase::AtMost, limit.into()),
            Problem::GroupedDigits => (Phrase::OneNumberALine, 0),
            Problem::CutShort { expected, .. } => (Phrase::CardsInCase, expected.into()),
            Problem::TooFewBoxes { boxes } => (Phrase::PurchaseUpTo, boxes),
            Problem::BoxesRunOut { owed } => (Phrase::BoxesRunOut, owed),
            Problem::CrowdedFirstLine => (Phrase::TwoLines, 0),
            Problem::SwapLines { room } => (Phrase::SwapLines, room),
            Problem::AfterEndMark => (Phrase::TheEnd, 0),
            Problem::NotStrict(_) => (Phrase::NotStrict, 0),
            Problem::NumberInHeading => (Phrase::NoDataInHeading, 0),
            Problem::NoData { limit } => (Phrase::DataWithin, limit.into()),
        };
        if !matches!(first, Phrase::BoxesRunOut | Phrase::SwapLines | Phrase::NotStrict) {
            speaker.say(Phrase::Expected);
        }
        speaker.say_with(first, &number);
        match self.problem {
            Problem::Missing(_) => {
                speaker.say(Phrase::Found);
                speaker.say(Phrase::TheEnd);
            }
            Problem::CutShort { found, .. } => {
                speaker.say_with(Phrase::CardsFound, &found.into());
                speaker.say(Phrase::TheEnd);
            }
            Problem::TooLarge { item, .. } => speaker.say(item.unit()),
            Problem::BoxesRunOut { owed: 1 } => speaker.say(Phrase::OneOwed),
            Problem::BoxesRunOut { .. } => speaker.say(Phrase::ManyOwed),
            Problem::AfterEndMark => speaker.say(Phrase::AfterEndMark),
            Problem::NotStrict(breach) => speaker.say(breach.phrase()),
            _ => {}
        }
        if !self.found.is_empty() {
            speaker.say(Phrase::Found);
            speaker.quote(&self.found);
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_message(in_place, f)
    }
}

impl core::error::Error for Error {}
