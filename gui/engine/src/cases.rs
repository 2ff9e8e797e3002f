//! An input's cases as the rows of a table: sorted, filtered and counted.

use std::ops::{Range, RangeInclusive};

/// The most kinds of result that a puzzle sorts its cases into.
pub const MOST_GROUPS: usize = 4;

#[derive(Clone, Copy)]
pub struct CaseFacts {
    pub size: u32,
    /// Its kind of result, below [`MOST_GROUPS`].
    pub group: usize,
    /// The closer the case, the lower.
    pub margin: u32,
}

/// A record of an input that has many cases.
pub trait CaseList {
    fn cases(&self) -> usize;

    fn facts(&self, case: usize) -> CaseFacts;

    /// Where a case is in the text.
    fn bytes(&self, case: usize) -> Range<usize>;
}

/// The case that a cursor at `byte` is in, or touches.
pub fn case_at(list: &dyn CaseList, byte: usize) -> Option<usize> {
    let mut candidates = 0..list.cases();
    while !candidates.is_empty() {
        let middle = candidates.start.midpoint(candidates.end);
        match list.bytes(middle) {
            bytes if byte < bytes.start => candidates.end = middle,
            bytes if byte > bytes.end => candidates.start = middle + 1,
            _ => return Some(middle),
        }
    }
    None
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum CaseColumn {
    #[default]
    Number,
    Size,
    Result,
    Margin,
}

#[derive(Clone, PartialEq, Eq)]
pub struct CaseFilter {
    pub group: Option<usize>,
    pub sizes: RangeInclusive<u32>,
    pub most_margin: u32,
    pub is_only_wrong: bool,
}

impl CaseFilter {
    pub const NONE: Self =
        Self { group: None, sizes: 0..=u32::MAX, most_margin: u32::MAX, is_only_wrong: false };
}

#[derive(Default)]
pub struct Listing {
    /// The case in each row.
    pub rows: Vec<u32>,
    /// These two are of all the cases, whatever the filter.
    pub groups: [usize; MOST_GROUPS],
    pub largest: u32,
}

impl Listing {
    /// `wrong` is in order. Cases that are level keep the order of the text.
    pub fn new(
        list: &dyn CaseList,
        wrong: &[usize],
        filter: &CaseFilter,
        column: CaseColumn,
        is_reversed: bool,
    ) -> Self {
        let mut listing = Self::default();
        let mut keys = Vec::new();
        for case in 0..list.cases() {
            let CaseFacts { size, group, margin } = list.facts(case);
            listing.groups[group] += 1;
            listing.largest = listing.largest.max(size);
            let is_shown = filter.group.is_none_or(|wanted| wanted == group)
                && filter.sizes.contains(&size)
                && margin <= filter.most_margin
                && (!filter.is_only_wrong || wrong.binary_search(&case).is_ok());
            if is_shown {
                listing.rows.push(case as u32);
                keys.extend(match column {
                    CaseColumn::Number => None,
                    CaseColumn::Size => Some(size),
                    CaseColumn::Result => Some(group as u32),
                    CaseColumn::Margin => Some(margin),
                });
            }
        }
        if column != CaseColumn::Number {
            let keys = keys.into_iter().map(|key| if is_reversed { !key } else { key });
            let mut keyed: Vec<_> = keys.zip(listing.rows).collect();
            keyed.sort_by_key(|&(key, _)| key);
            listing.rows = keyed.into_iter().map(|(_, case)| case).collect();
        } else if is_reversed {
            listing.rows.reverse();
        }
        listing
    }

    pub fn row_of(&self, case: usize) -> Option<usize> {
        self.rows.iter().position(|&listed| listed as usize == case)
    }
}
