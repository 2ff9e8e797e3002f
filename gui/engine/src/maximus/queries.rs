//! A Maximus input as data, and back as text.

use std::ops::Range;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ternion_core::text::{Event, MAX_ARMIES, Puzzle};

use super::growth::WORD_BITS;
use super::limbs::CountInLimbs;
use crate::cases::{CaseFacts, CaseList};
use crate::contents::{Extent, Record, closed, contents_of};
use crate::document::{CaseChange, selected_among, spliced};
use crate::testing::{InputSize, TestInput};

/// What "add a case" adds.
const NEW_CASE: &str = "3";

#[derive(Clone, Copy)]
pub enum QueryChange {
    Armies(u32),
    OneFewer,
    OneMore,
    Case(CaseChange),
}

/// Every case of an input.
#[derive(Default, Serialize, Deserialize)]
pub struct Queries(Vec<(u32, Extent)>);

impl Record for Queries {
    fn record(&mut self, event: Event<'_>) {
        if let Event::Armies { armies, span, .. } = event {
            self.0.push((armies, Extent::of(span)));
        }
    }
}

impl CaseList for Queries {
    fn cases(&self) -> usize {
        self.0.len()
    }

    /// Its group is the first of [`WORD_BITS`] that its count fits in, or the one after them.
    fn facts(&self, case: usize) -> CaseFacts {
        static FIRST_PAST: LazyLock<[u32; 3]> = LazyLock::new(|| WORD_BITS.map(CountInLimbs::first_past));
        let size = self.armies(case);
        CaseFacts { size, group: FIRST_PAST.partition_point(|&first| first <= size), margin: 0 }
    }

    fn bytes(&self, case: usize) -> Range<usize> {
        self.0[case].1.bytes()
    }
}

impl Queries {
    pub fn armies(&self, case: usize) -> u32 {
        self.0[case].0
    }

    /// `text`, which these were read from, after a change to the `selected` case.
    pub fn changed(&self, text: &str, selected: usize, change: QueryChange) -> Option<String> {
        let case = selected_among(selected, self.cases());
        let armies = match change {
            QueryChange::Case(change) => {
                return change.apply(text, case.map(|case| self.bytes(case)), NEW_CASE);
            }
            QueryChange::Armies(armies) => armies,
            QueryChange::OneFewer => self.armies(case?) - 1,
            QueryChange::OneMore => self.armies(case?) + 1,
        };
        Some(spliced(text, self.bytes(case?), &armies.clamp(1, MAX_ARMIES).to_string()))
    }

    pub(super) fn to_vec(&self) -> Vec<u32> {
        self.0.iter().map(|&(armies, _)| armies).collect()
    }
}

pub(super) fn queries_in(input: &str) -> Vec<u32> {
    contents_of::<Queries>(input, Puzzle::Maximus).to_vec()
}

pub(super) fn test_input(queries: &[u32]) -> TestInput {
    let size =
        InputSize { cases: queries.len(), items: 0, magnitude: queries.iter().copied().map(u64::from).sum() };
    TestInput { text: closed(queries.iter().map(u32::to_string)), size }
}
