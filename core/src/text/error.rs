//! Input that has no safe reading.

use core::fmt;

use super::number::number;
use super::word::Excerpt;
use super::{Remark, Span};

/// A part of a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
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

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StockSize => "the number of cards (digits only)",
            Self::Card => "a card (1 to 13, or A, J, Q, K)",
            Self::Armies => "the number of armies (digits only)",
            Self::Purchase => "the number of boxes bought (1 or more, digits only)",
            Self::Colour => "a colour (a digit from 0 to 9)",
        })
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

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Character('\r') => "a carriage return; lines end with a line feed alone",
            Self::Character('\u{FEFF}') => "a byte-order mark",
            Self::Character(_) => "not an ASCII digit, space or line feed",
            Self::Spacing => "an extra space or a blank line",
            Self::LineBreakMissing => "this must start a new line",
            Self::LineBreak => "this must be on the line above",
            Self::LeadingZero => "a leading zero",
            Self::NoFinalLineBreak => "the last line has no line feed",
            Self::Note(remark) => return remark.fmt(f),
        })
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
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.span)?;
        match self.problem {
            Problem::Missing(item) => return write!(f, "expected {item}, found the end of the input"),
            Problem::Binary => {
                return f
                    .write_str("expected text (UTF-8, or UTF-16 with a byte-order mark), found binary data");
            }
            Problem::CutShort { expected, found } => {
                let (expected, found) = (number(expected), number(found));
                return write!(
                    f,
                    "expected {expected} cards in this case, found {found} before the end of the input"
                );
            }
            Problem::BoxesRunOut { owed } => {
                write!(f, "the boxes run out here, but {} more ", number(owed))?;
                return f.write_str(if owed == 1 { "box is owed" } else { "boxes are owed" });
            }
            Problem::SwapLines { room } => {
                let room = number(room);
                return write!(
                    f,
                    "the boxes come before the purchase, and there is room for only {room} that way: swap the two lines"
                );
            }
            Problem::AfterEndMark => {
                return f.write_str("expected the end of the input after Ctrl-Z, found more");
            }
            Problem::NotStrict(breach) => return write!(f, "not the statement's format: {breach}"),
            Problem::NoData { limit } => {
                return write!(f, "expected data within {} characters, found none", number(limit));
            }
            Problem::NumberInHeading => {
                f.write_str("expected no data in a heading (move the number to the next line, or delete it)")
            }
            Problem::Expected(item) => write!(f, "expected {item}"),
            Problem::TooLarge { item, limit } => {
                let things = match item {
                    Item::StockSize | Item::Card => "cards",
                    Item::Armies => "armies",
                    Item::Purchase | Item::Colour => "boxes bought",
                };
                write!(f, "expected at most the limit of {} ", number(limit))?;
                f.write_str(things)
            }
            Problem::GroupedDigits => {
                f.write_str("expected one number a line, with no space between its digits")
            }
            Problem::TooFewBoxes { boxes } => {
                write!(f, "expected a purchase from 1 to the number of boxes, {}", number(boxes))
            }
            Problem::CrowdedFirstLine => {
                f.write_str("expected the purchase on line 1 and the boxes below it, not a third number")
            }
        }?;
        f.write_str(", found `")?;
        f.write_str(&self.found)?;
        f.write_str("`")
    }
}

impl core::error::Error for Error {}
