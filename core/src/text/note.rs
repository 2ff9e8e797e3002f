//! Oddities that leave the answers as they are.

use core::fmt;

use super::Span;
use super::phrases::{Phrase, Speaker, in_place};

/// What is odd about the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Remark {
    /// A line above the data was skipped.
    Heading,
    /// The input ends with no closing 0.
    NoClosingZero,
    /// Text after the end of the data was ignored.
    TextAfterEnd,
    /// A stock is smaller or larger than the statement allows.
    StockSize,
    /// A query has more armies than the statement allows.
    ManyArmies,
    /// There are more queries than the statement allows.
    ManyQueries,
    /// More data follows a case on the same line.
    EndsMidLine,
    /// The boxes start on the line of the purchase.
    OneLine,
    /// The boxes come before the purchase.
    BoxesFirst,
}

impl Remark {
    pub(super) const fn phrase(self) -> Phrase {
        match self {
            Self::Heading => Phrase::Heading,
            Self::NoClosingZero => Phrase::NoClosingZero,
            Self::TextAfterEnd => Phrase::TextAfterEnd,
            Self::StockSize => Phrase::OddStockSize,
            Self::ManyArmies => Phrase::ManyArmies,
            Self::ManyQueries => Phrase::ManyQueries,
            Self::EndsMidLine => Phrase::EndsMidLine,
            Self::OneLine => Phrase::OneLine,
            Self::BoxesFirst => Phrase::BoxesFirst,
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

/// A remark, where it first applied, and how often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "__serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Note {
    /// What is odd.
    pub remark: Remark,
    /// The first place.
    pub span: Span,
    /// How many places there are.
    pub count: u64,
}

impl Note {
    /// Writes what `Display` does, as [`Error::write_message`](super::Error::write_message) does.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_message(&self, phrases: impl Fn(usize) -> u8, out: &mut impl fmt::Write) -> fmt::Result {
        Speaker::speak(phrases, out, |speaker| {
            self.span.say(speaker);
            speaker.say(Phrase::Colon);
            speaker.say(self.remark.phrase());
            if matches!(self.remark, Remark::Heading | Remark::TextAfterEnd) {
                speaker.say(Phrase::WasIgnored);
            }
            if self.count > 1 {
                speaker.say_with(Phrase::Times, &self.count);
            }
        })
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_message(in_place, f)
    }
}
