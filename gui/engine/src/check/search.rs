//! Going through a check's inputs for a failure.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::checker::{Checker, locked};
use super::queue::Placed;
use super::{Check, CheckError, InputBank, OwnTest, Stage, right_answers};
use crate::testing::{Ceiling, FailedRun, TestInput};

pub(super) struct Search<'a> {
    check: Check,
    bank: &'a InputBank,
    own_tests: &'a [OwnTest],
    /// The user's own tests, the edge cases and the subtasks' inputs.
    fixed: Vec<TestInput>,
    /// The inputs before this place are done with.
    next: usize,
    /// Heavier cases are left out. Under any ceiling the program is known to be slow, and is given less time.
    pub ceiling: Ceiling,
    tally: Mutex<Tally>,
}

/// An input counts once, even if it is run again alone.
#[derive(Default)]
struct Tally {
    cases_by_place: BTreeMap<usize, usize>,
    cases: usize,
}

pub(super) struct Failure<'a> {
    pub run: FailedRun,
    pub own_test: Option<&'a OwnTest>,
}

impl<'a> Search<'a> {
    pub fn new(check: Check, bank: &'a InputBank, own_tests: &'a [OwnTest]) -> Self {
        let own = own_tests.iter().map(|test| test.input.clone());
        let fixed = own.chain(bank.fixed().iter().cloned()).collect();
        Self { check, bank, own_tests, fixed, next: 0, ceiling: Ceiling::NONE, tally: Mutex::default() }
    }

    pub fn cases(&self) -> usize {
        locked(&self.tally).cases
    }

    pub fn runs(&self) -> usize {
        locked(&self.tally).cases_by_place.len()
    }

    pub fn next_failure(&mut self, checker: &Checker<'_>) -> Result<Option<Failure<'a>>, CheckError> {
        let attempt = |placed| self.try_input(checker, placed);
        let found = checker.earliest_failure(self.next, |first| self.inputs_from(first), &attempt)?;
        Ok(found.map(|(place, run)| {
            self.next = place + 1;
            Failure { run, own_test: self.own_tests.get(place) }
        }))
    }

    /// The user's own tests come first, and are never lightened.
    fn inputs_from(&self, first: usize) -> impl Iterator<Item = Placed> {
        let tester = self.check.tester();
        let all = self.fixed.iter().cloned().chain(self.bank.rest());
        all.enumerate().skip(first).filter_map(move |(place, input)| {
            let is_whole = place < self.own_tests.len() || self.ceiling == Ceiling::NONE;
            Some((place, if is_whole { input } else { tester.lightened(&input.text, self.ceiling)? }))
        })
    }

    fn try_input(
        &self,
        checker: &Checker<'_>,
        (place, input): Placed,
    ) -> Result<Option<FailedRun>, CheckError> {
        let stage = self.count(place, &input);
        let expected = match self.own_tests.get(place) {
            Some(test) => test.expected.clone(),
            None => right_answers(checker.tester, &input.text)?,
        };
        if self.ceiling == Ceiling::NONE {
            checker.judge(input, expected, stage)
        } else {
            Ok(checker.experiment(&input.text, &expected, stage)?.failure(input, expected))
        }
    }

    fn count(&self, place: usize, input: &TestInput) -> Stage {
        let fixed_cases: usize = self.fixed.iter().map(|input| input.size.cases).sum();
        let total = (fixed_cases + self.check.tester().large_cases().len()).saturating_add(self.check.cases);
        let mut tally = locked(&self.tally);
        let stage = Stage::Searching(tally.cases as f32 / total as f32);
        let counted = tally.cases_by_place.insert(place, input.size.cases).unwrap_or(0);
        tally.cases = tally.cases + input.size.cases - counted;
        stage
    }
}
