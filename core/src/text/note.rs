//! Oddities that leave the answers as they are.

use core::fmt;

use super::Span;
use super::number::number;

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

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Heading => "a heading above the data",
            Self::NoClosingZero => "the input ends with no closing 0",
            Self::TextAfterEnd => "text after the end of the data",
            Self::StockSize => "a stock outside the statement's 6 to 10000 cards",
            Self::ManyArmies => "more than the statement's 5000 armies",
            Self::ManyQueries => "more than the statement's 100 cases",
            Self::EndsMidLine => "a case ends in the middle of a line: is N wrong, or were lines joined?",
            Self::OneLine => "the purchase and the boxes are on one line",
            Self::BoxesFirst => "the boxes come first and the purchase second, as on Luogu",
        })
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

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.span, self.remark)?;
        if matches!(self.remark, Remark::Heading | Remark::TextAfterEnd) {
            f.write_str(" was ignored")?;
        }
        if self.count > 1 {
            write!(f, " ({} times in all)", number(self.count))?;
        }
        Ok(())
    }
}
