//! The moves that make a failing input small, while it stays valid and fails in the same way.
//!
//! Each puzzle decides which to make, and in what order.

use std::mem::discriminant;
use std::time::Duration;

use super::{FailedRun, Fault, TestInput, differing};

/// Shrinking stops once the program has run for this long, or has spent this long on runs that timed out.
const PATIENCE: Duration = Duration::from_secs(30);
const PATIENCE_WITH_TIMEOUTS: Duration = Duration::from_secs(3);
/// Slowness fades as an input shrinks, so small steps gain little.
const PATIENCE_WITH_SLOWNESS: Duration = Duration::from_secs(5);
/// Of the cases that are wrong in one run, this many are tried alone.
const MOST_SUSPECTS: usize = 100;

/// Runs the program on an input, and says how long that took. `None` if the check can't go on.
type TryInput<'a> = dyn FnMut(TestInput) -> Option<(Option<FailedRun>, Duration)> + 'a;

/// How shrinking ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrinking {
    /// Every smaller input that it could think of was tried.
    Finished,
    CutShort,
}

/// Makes passes until one gains nothing.
pub fn shrink(
    failure: FailedRun,
    try_input: &mut TryInput<'_>,
    pass: impl Fn(&mut Shrinker<'_>),
) -> (FailedRun, Shrinking) {
    let mut shrinker = Shrinker {
        best: failure,
        try_input,
        spent: Duration::ZERO,
        timed_out: Duration::ZERO,
        ending: Shrinking::Finished,
    };
    loop {
        let before = shrinker.best.input.size;
        pass(&mut shrinker);
        if shrinker.best.input.size == before {
            return (shrinker.best, shrinker.ending);
        }
    }
}

pub struct Shrinker<'a> {
    best: FailedRun,
    try_input: &'a mut TryInput<'a>,
    spent: Duration,
    timed_out: Duration,
    /// How it would end if no more were asked of it.
    ending: Shrinking,
}

impl Shrinker<'_> {
    /// The smallest failure so far.
    pub const fn best(&self) -> &FailedRun {
        &self.best
    }

    /// Once it is false no attempt runs, and building more of them is wasted.
    pub fn can_go_on(&self) -> bool {
        self.ending == Shrinking::Finished
    }

    /// The failure on `input`, if it is of the same kind as the first.
    fn run(&mut self, input: TestInput) -> Option<FailedRun> {
        let patience = if self.best.fault.overrun().is_some() { PATIENCE_WITH_SLOWNESS } else { PATIENCE };
        let may_run = self.can_go_on() && self.timed_out < PATIENCE_WITH_TIMEOUTS && self.spent <= patience;
        let Some((failure, duration)) = may_run.then(|| (self.try_input)(input)).flatten() else {
            self.ending = Shrinking::CutShort;
            return None;
        };
        self.spent += duration;
        let failure = failure?;
        self.timed_out += if failure.fault.overrun().is_some() { duration } else { Duration::ZERO };
        (discriminant(&failure.fault) == discriminant(&self.best.fault)).then_some(failure)
    }

    /// Keeps `input` if it is smaller and still fails.
    pub fn attempt(&mut self, input: TestInput) -> bool {
        input.size < self.best.input.size && self.run(input).map(|failure| self.best = failure).is_some()
    }

    /// Removes ever shorter runs of items, down to `unit`. `build` refuses what would be invalid.
    pub fn remove<T: Clone>(
        &mut self,
        mut items: Vec<T>,
        unit: usize,
        build: impl Fn(&[T]) -> Option<TestInput>,
    ) -> Vec<T> {
        let mut len = unit * (items.len() / unit).next_power_of_two();
        while len >= unit {
            let mut start = 0;
            while start < items.len() && self.can_go_on() {
                let rest = [&items[..start], &items[items.len().min(start + len)..]].concat();
                if !rest.is_empty() && build(&rest).is_some_and(|input| self.attempt(input)) {
                    items = rest;
                } else {
                    start += len;
                }
            }
            len /= 2;
        }
        items
    }

    /// The fewest of `cases` that fail together. Usually that is the wrong one alone.
    pub fn fewest_cases<T: Clone>(&mut self, mut cases: Vec<T>, build: fn(&[T]) -> TestInput) -> Vec<T> {
        if let Fault::Wrong { case, .. } = self.best.fault
            && let Some(part) =
                [case, 0].into_iter().map(|first| &cases[first..=case]).find(|part| self.attempt(build(part)))
        {
            cases = part.to_vec();
        }
        self.remove(cases, 1, |rest| Some(build(rest)))
    }

    /// Tries many single cases, smallest first, in one run; then alone, those that may be to blame.
    pub fn first_of<T>(&mut self, cases: &[T], build: fn(&[T]) -> TestInput) -> bool {
        let Some(failure) = self.run(build(cases)) else { return false };
        let mut suspects = differing(&failure.expected, &failure.output).take(MOST_SUSPECTS);
        suspects.any(|case| self.attempt(build(&cases[case..=case])))
    }

    /// Bisects for a low number, from 1, that still fails.
    pub fn lowest(&mut self, mut failing: u32, build: impl Fn(u32) -> TestInput) -> u32 {
        let mut passing = 0;
        while failing - passing > 1 {
            let middle = passing.midpoint(failing);
            if self.attempt(build(middle)) {
                failing = middle;
            } else {
                passing = middle;
            }
        }
        failing
    }
}
