//! The subtasks of Maximus. Each takes one more idea: the rules, the recurrence, long numbers, and quick ones.

use std::ops::RangeInclusive;

use ternion_core::Dice;
use ternion_core::text::{STATEMENT_ARMIES, STATEMENT_QUERIES};

use super::queries::{queries_in, test_input};
use crate::message;
use crate::testing::{Subtask, TestInput};

/// Every move can be made.
const TINY: RangeInclusive<u32> = 1..=10;
/// The count fits a signed 64-bit integer.
const ONE_WORD: RangeInclusive<u32> = 11..=49;
const LONG: RangeInclusive<u32> = 50..=500;
const LARGE: RangeInclusive<u32> = 501..=4000;
const BANDS: [RangeInclusive<u32>; 4] = [TINY, ONE_WORD, LONG, LARGE];

pub(super) fn all() -> Vec<Subtask> {
    let between = |band: RangeInclusive<u32>| {
        message!("subtask-maximus-between", least = *band.start(), most = *band.end())
    };
    vec![
        Subtask { keyword: "tiny", name: message!("subtask-maximus-tiny", most = *TINY.end()), points: 15 },
        Subtask { keyword: "small", name: between(ONE_WORD), points: 20 },
        Subtask { keyword: "long", name: between(LONG), points: 25 },
        Subtask { keyword: "large", name: between(LARGE), points: 20 },
        Subtask {
            keyword: "full",
            name: message!("subtask-maximus-full", most = STATEMENT_ARMIES),
            points: 20,
        },
    ]
}

pub(super) fn place_of(input: &str) -> usize {
    let queries = queries_in(input);
    let holds = |band: &RangeInclusive<u32>| {
        (*band != TINY || queries.len() == 1) && queries.iter().all(|armies| band.contains(armies))
    };
    BANDS.iter().position(holds).unwrap_or(BANDS.len())
}

pub(super) fn inputs() -> Vec<TestInput> {
    let mut dice = Dice::new(0);
    let mut mixed = |band: RangeInclusive<u32>| {
        let mut queries: Vec<u32> = band.clone().collect();
        dice.shuffle(&mut queries);
        queries.truncate(STATEMENT_QUERIES as usize / 2);
        test_input(&[&queries[..], &[*band.end(), *band.start()]].concat())
    };
    let singles = [2, 4, 7, *TINY.end()].map(|armies| test_input(&[armies]));
    singles.into_iter().chain([ONE_WORD, LONG, LARGE].map(&mut mixed)).collect()
}
