//! Running a check's inputs side by side. The failure that counts is the earliest, whichever run ends first.

use std::iter;
use std::sync::Mutex;

use ternion_core::Dice;

use super::examiner::{Examiner, locked};
use super::{Check, CheckError, OwnTest, Stage, Standing};
use crate::trial::{Ceiling, FailedRun, TestInput};

pub(super) struct Search<'a> {
    check: Check,
    own_tests: &'a [OwnTest],
    /// The inputs before this one are done with.
    next: usize,
    /// Heavier cases are left out.
    pub ceiling: Ceiling,
    pub cases: usize,
    pub runs: usize,
}

pub(super) struct Catch<'a> {
    pub run: FailedRun,
    pub own_test: Option<&'a OwnTest>,
}

/// What the threads share.
struct Queue<'a, I> {
    inputs: I,
    cases: usize,
    earliest: Option<(usize, Catch<'a>)>,
    error: Option<CheckError>,
}

impl<'a> Search<'a> {
    pub const fn new(check: Check, own_tests: &'a [OwnTest]) -> Self {
        Self { check, own_tests, next: 0, ceiling: Ceiling::NONE, cases: 0, runs: 0 }
    }

    /// Each input in order, and the cases that they have in all.
    fn inputs(&self) -> (impl Iterator<Item = (TestInput, Option<&'a OwnTest>)> + Send + use<'a>, usize) {
        let (tester, mut dice, mut left) =
            (self.check.tester(), Dice::new(self.check.seed), self.check.cases);
        let own = self.own_tests.iter().map(|test| (test.input.clone(), Some(test)));
        let (edges, large) = (tester.edge_cases(), tester.large_cases());
        let fixed = self.own_tests.iter().map(|test| &test.input).chain(&edges).map(|input| input.size.cases);
        let total = (fixed.sum::<usize>() + large.len()).saturating_add(left);
        let generated = iter::from_fn(move || {
            (left > 0).then(|| tester.generate(&mut dice, left)).inspect(|input| left -= input.size.cases)
        });
        (own.chain(edges.into_iter().chain(generated).chain(large).map(|input| (input, None))), total)
    }

    pub fn next_failure(&mut self, examiner: &Examiner<'_>) -> Result<Option<Catch<'a>>, CheckError> {
        let (inputs, total) = self.inputs();
        let inputs = inputs.enumerate().skip(self.next).filter_map(|(place, (input, own))| {
            let is_whole = own.is_some() || self.ceiling == Ceiling::NONE;
            Some((
                place,
                if is_whole { input } else { examiner.tester.lightened(&input.text, self.ceiling)? },
                own,
            ))
        });
        let queue =
            Mutex::new(Queue { inputs: inputs.zip(1..), cases: self.cases, earliest: None, error: None });
        let runs = Mutex::new(0);
        let take = || {
            let queue = &mut *locked(&queue);
            let is_over = queue.earliest.is_some() || queue.error.is_some();
            let (job, taken) = (!is_over).then(|| queue.inputs.next())??;
            let stage = Stage::Searching(queue.cases as f32 / total as f32);
            (queue.cases, *locked(&runs)) = (queue.cases + job.1.size.cases, taken);
            Some((job, stage))
        };
        examiner.program.side_by_side(&|| {
            while let Some(((place, input, own_test), stage)) = take() {
                let failure = match own_test.filter(|test| test.standing != Standing::Valid) {
                    None => examiner.trial(input, stage).map(|(failure, _)| failure),
                    Some(test) => (examiner.run(&input.text, &test.expected, stage))
                        .map(|run| run.judge(input, test.expected.clone())),
                };
                let queue = &mut *locked(&queue);
                match failure {
                    Ok(Some(run)) if queue.earliest.as_ref().is_none_or(|(other, _)| place < *other) => {
                        queue.earliest = Some((place, Catch { run, own_test }));
                    }
                    Ok(_) => {}
                    Err(error) => queue.error = Some(error),
                }
            }
        });
        let (cases, earliest, error) = {
            let queue = &mut *locked(&queue);
            (queue.cases, queue.earliest.take(), queue.error.take())
        };
        drop(queue);
        (self.cases, self.runs) = (cases, self.runs + *locked(&runs));
        let Some((place, catch)) = earliest else { return error.map_or(Ok(None), Err) };
        self.next = place + 1;
        Ok(Some(catch))
    }
}
