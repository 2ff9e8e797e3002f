//! Maximus: numbers of armies, until a 0.

use super::{Next, Output, case_size};
use crate::text::log::Stop;
use crate::text::word::Word;
use crate::text::{Event, Item, MAX_ARMIES, Problem, Remark, STATEMENT_ARMIES, STATEMENT_QUERIES, Span};

#[derive(Debug)]
pub(in crate::text) struct QueryFormat {
    pub(in crate::text) limit: u32,
    count: u32,
    /// A query waits for the rest of its line, which may show it to be the 5 of `5 000`.
    held: Option<Held>,
}

#[derive(Debug)]
struct Held {
    armies: u32,
    span: Span,
    /// Whether it is written as the first group of a longer number would be.
    could_lead: bool,
}

impl QueryFormat {
    pub(super) const fn new() -> Self {
        Self { limit: MAX_ARMIES, count: 0, held: None }
    }

    pub(super) fn word(&mut self, word: &Word, out: &mut Output<'_>) -> Result<Next, Stop> {
        let is_group = word.len == 3 && word.number.is_some() && word.has_leading_zero();
        if self.held.take_if(|held| held.could_lead && is_group).is_some() {
            return Err(out.log.reject(Problem::GroupedDigits, word));
        }
        self.release(out);
        let armies = case_size(word, Item::Armies, self.limit, out.log)?;
        if armies == 0 {
            return Ok(Next::Nothing);
        }
        if armies > STATEMENT_ARMIES {
            out.log.note(Remark::ManyArmies, &word.span)?;
        }
        if self.count == STATEMENT_QUERIES {
            out.log.note(Remark::ManyQueries, &word.span)?;
        }
        self.count = self.count.saturating_add(1);
        let could_lead = word.len <= 3 && !word.has_leading_zero();
        self.held = Some(Held { armies, span: word.span, could_lead });
        Ok(Next::More)
    }

    #[inline(never)] // Its copies would cost flash.
    pub(super) fn release(&mut self, out: &mut Output<'_>) {
        if let Some(Held { armies, span, .. }) = self.held.take() {
            (out.emit)(Event::Armies { armies, span });
        }
    }
}
