//! Running a check's inputs side by side. The failure that counts is the earliest, whichever run ends first.

use std::iter;
use std::sync::{Mutex, PoisonError};

use ternion_core::Dice;

use super::checker::{Checker, locked};
use super::{Check, CheckError, OwnTest, Stage, right_answers};
use crate::testing::{Ceiling, FailedRun, TestInput};

pub(super) struct Search<'a> {
    check: Check,
    own_tests: &'a [OwnTest],
    /// The inputs before this place are done with.
    next: usize,
    /// Heavier cases are left out.
    pub ceiling: Ceiling,
    pub cases: usize,
    pub runs: usize,
}

pub(super) struct Failure<'a> {
    pub run: FailedRun,
    pub own_test: Option<&'a OwnTest>,
}

impl<'a> Search<'a> {
    pub const fn new(check: Check, own_tests: &'a [OwnTest]) -> Self {
        Self { check, own_tests, next: 0, ceiling: Ceiling::NONE, cases: 0, runs: 0 }
    }

    pub fn next_failure(&mut self, checker: &Checker<'_>) -> Result<Option<Failure<'a>>, CheckError> {
        let queue = Mutex::new(Queue::new(self));
        let take = || locked(&queue).take();
        checker.program.side_by_side(&|| {
            while let Some((place, input, stage)) = take() {
                let result = self.try_input(checker, place, input, stage);
                locked(&queue).record(place, result);
            }
        });
        let queue = queue.into_inner().unwrap_or_else(PoisonError::into_inner);
        self.cases = queue.cases;
        self.runs += queue.runs;
        match (queue.earliest, queue.error) {
            (Some((place, run)), _) => {
                self.next = place + 1;
                Ok(Some(Failure { run, own_test: self.own_tests.get(place) }))
            }
            (None, Some(error)) => Err(error),
            (None, None) => Ok(None),
        }
    }

    fn try_input(&self, checker: &Checker<'_>, place: usize, input: TestInput, stage: Stage) -> RunResult {
        let expected = match self.own_tests.get(place) {
            Some(test) => test.expected.clone(),
            None => right_answers(checker.tester, &input.text)?,
        };
        Ok(checker.run(&input.text, &expected, stage)?.failure(input, expected))
    }
}

/// `None` if the program passed.
type RunResult = Result<Option<FailedRun>, CheckError>;

/// What the threads share.
struct Queue<'a> {
    /// Those that are left, each with its place among all.
    inputs: Box<dyn Iterator<Item = (usize, TestInput)> + Send + 'a>,
    total_cases: usize,
    /// Those handed out.
    cases: usize,
    runs: usize,
    earliest: Option<(usize, FailedRun)>,
    error: Option<CheckError>,
}

impl<'a> Queue<'a> {
    /// The user's own tests come first, and are never lightened.
    fn new(search: &Search<'a>) -> Self {
        let &Search { check, own_tests, next, ceiling, cases, .. } = search;
        let tester = check.tester();
        let own = own_tests.iter().map(|test| test.input.clone());
        let fixed: Vec<TestInput> = own.chain(tester.edge_cases()).collect();
        let large = tester.large_cases();
        let fixed_cases: usize = fixed.iter().map(|input| input.size.cases).sum();
        let total_cases = (fixed_cases + large.len()).saturating_add(check.cases);

        let all = fixed.into_iter().chain(generated(check)).chain(large);
        let inputs = all.enumerate().skip(next).filter_map(move |(place, input)| {
            let is_whole = place < own_tests.len() || ceiling == Ceiling::NONE;
            Some((place, if is_whole { input } else { tester.lightened(&input.text, ceiling)? }))
        });
        Self { inputs: Box::new(inputs), total_cases, cases, runs: 0, earliest: None, error: None }
    }

    /// Nothing more is handed out once a run has gone wrong.
    fn take(&mut self) -> Option<(usize, TestInput, Stage)> {
        if self.earliest.is_some() || self.error.is_some() {
            return None;
        }
        let (place, input) = self.inputs.next()?;
        let stage = Stage::Searching(self.cases as f32 / self.total_cases as f32);
        self.cases += input.size.cases;
        self.runs += 1;
        Some((place, input, stage))
    }

    fn record(&mut self, place: usize, result: RunResult) {
        let is_earliest = self.earliest.as_ref().is_none_or(|&(other, _)| place < other);
        match result {
            Ok(Some(run)) if is_earliest => self.earliest = Some((place, run)),
            Ok(_) => {}
            Err(error) => self.error = Some(error),
        }
    }
}

fn generated(check: Check) -> impl Iterator<Item = TestInput> {
    let mut dice = Dice::new(check.seed);
    let mut cases_left = check.cases;
    iter::from_fn(move || {
        let input = (cases_left > 0).then(|| check.tester().generate(&mut dice, cases_left))?;
        cases_left -= input.size.cases;
        Some(input)
    })
}
