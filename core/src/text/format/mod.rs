//! The grammar of each puzzle: words in, events out.

mod counter;
mod maximus;
mod triples;
mod turtles;

use super::log::{Log, Stop};
use super::word::Word;
use super::{Breach, Event, Item, Problem, Puzzle, Remark, Span};

/// Where a format's results go.
pub(super) struct Output<'a> {
    pub(super) log: &'a mut Log,
    pub(super) emit: &'a mut dyn FnMut(Event<'_>),
}

/// What a word leaves to be read.
#[derive(PartialEq, Eq)]
pub(super) enum Next {
    More,
    /// It was the closing 0.
    Nothing,
}

#[derive(Debug)]
pub(super) enum Format<'a> {
    Triples(triples::StockFormat),
    Maximus(maximus::QueryFormat),
    Turtles(turtles::SaleFormat<'a>),
}

impl Format<'_> {
    pub(super) const fn new(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Triples => Self::Triples(triples::StockFormat::new()),
            Puzzle::Maximus => Self::Maximus(maximus::QueryFormat::new()),
            Puzzle::Turtles => Self::Turtles(turtles::SaleFormat::new()),
        }
    }

    /// What the current or the next word has to be.
    pub(super) const fn expects(&self) -> Item {
        match self {
            Self::Triples(stocks) => stocks.expects(),
            Self::Maximus(_) => Item::Armies,
            Self::Turtles(sale) => sale.expects(),
        }
    }

    /// Whether the data could end here although no closing 0 says so.
    pub(super) fn may_end_unmarked(&self) -> bool {
        matches!(self, Self::Turtles(sale) if sale.may_end())
    }

    /// Whether the reading might differ if this many digits below the data were part of it.
    pub(super) fn could_use(&self, digits: u32) -> bool {
        matches!(self, Self::Turtles(sale) if sale.could_use(digits))
    }

    /// A digit has been added to `word`. Returns whether it may be data by itself, as a box is.
    #[inline]
    pub(super) fn digit(&mut self, digit: u8, word: &Word, out: &mut Output<'_>) -> Result<bool, Stop> {
        match self {
            Self::Turtles(sale) => sale.digit(digit, word, out),
            _ => Ok(false),
        }
    }

    /// `word` is complete.
    pub(super) fn word(&mut self, word: &Word, out: &mut Output<'_>) -> Result<Next, Stop> {
        match self {
            Self::Triples(stocks) => stocks.word(word, out),
            Self::Maximus(queries) => queries.word(word, out),
            Self::Turtles(sale) => sale.word(word, out).map(|()| Next::More),
        }
    }

    /// Nothing more can be added to the current line.
    pub(super) fn end_line(&mut self, out: &mut Output<'_>) {
        if let Self::Maximus(queries) = self {
            queries.release(out);
        }
    }

    /// The data has ended at `end`, with no closing 0.
    pub(super) fn finish(&mut self, end: &Span, out: &mut Output<'_>) -> Result<(), Stop> {
        match self {
            Self::Triples(stocks) => stocks.finish(out)?,
            Self::Maximus(queries) => queries.release(out),
            Self::Turtles(sale) => return sale.finish(end, out),
        }
        out.log.note(Remark::NoClosingZero, end)
    }
}

/// Reads the number that opens a case, or the closing 0.
fn case_size(word: &Word, item: Item, limit: u32, log: &mut Log) -> Result<u32, Stop> {
    if !word.starts_line {
        log.note(Remark::EndsMidLine, &word.span)?;
    }
    let size = word.number.ok_or_else(|| log.reject(Problem::Expected(item), word))?;
    if size > limit {
        return Err(log.reject(Problem::TooLarge { item, limit }, word));
    }
    if word.has_leading_zero() {
        log.breach(Breach::LeadingZero, &word.span)?;
    }
    Ok(size)
}
