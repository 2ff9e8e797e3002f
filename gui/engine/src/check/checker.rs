//! Single runs of a program, and a record of what they took.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{CheckError, Program, Stage, Trial, right_answers};
use crate::testing::{Denial, Exit, FailedRun, Run, TestInput, Tester, Untidiness};

const MOST_DENIALS: usize = 20;
/// Once a program has timed out, an experiment gets this part of the time limit.
const BRIEF_PART: u32 = 8;
/// A run that takes this share of the time limit could fail on a slower machine.
const NEAR_THE_LIMIT: f32 = 0.8;

/// Over all the runs of a check.
#[derive(Clone, Default)]
pub struct RunSummary {
    pub longest_run: Duration,
    pub peak_bytes: u64,
    pub untidiness: BTreeSet<Untidiness>,
    pub denials: BTreeSet<Denial>,
    /// A run failed beside others and passed alone, so the rest went one at a time.
    pub runs_alone: bool,
}

impl RunSummary {
    pub fn seconds(&self) -> String {
        format!("{:.3}", self.longest_run.as_secs_f64())
    }

    /// Of 2^20 bytes, as judges count.
    pub fn megabytes(&self) -> String {
        format!("{:.1}", self.peak_bytes as f64 / f64::from(1 << 20))
    }
}

/// How long a probe may take.
#[derive(Clone, Copy)]
pub(super) enum Allowance {
    Experiment,
    /// For an input that is smaller than one which the program has finished.
    Smaller,
    /// Just enough to tell an input that is still slow from one that is quick.
    StillSlow,
}

/// A check that is under way.
pub(super) struct Checker<'a> {
    pub tester: &'a dyn Tester,
    pub program: &'a dyn Program,
    history: Mutex<History>,
}

#[derive(Default)]
struct History {
    summary: RunSummary,
    /// Of the runs that ended by themselves.
    longest_ended: Duration,
    shortest_ended: Option<Duration>,
    has_timed_out: bool,
    /// The hashes of the inputs that were judged and passed.
    passed: HashSet<u64>,
    /// And of those that were judged and took too long.
    overran: HashMap<u64, FailedRun>,
}

impl<'a> Checker<'a> {
    pub fn new(tester: &'a dyn Tester, program: &'a dyn Program) -> Self {
        Self { tester, program, history: Mutex::default() }
    }

    /// A run with all the time that a verdict needs.
    pub fn judge(
        &self,
        input: TestInput,
        expected: String,
        stage: Stage,
    ) -> Result<Option<FailedRun>, CheckError> {
        let hash = hash_of(&input);
        let failure =
            self.run(&input.text, &expected, self.program.time_limit(), stage)?.failure(input, expected);
        let mut history = locked(&self.history);
        let overrun =
            failure.as_ref().filter(|run| run.fault.overrun().is_some() && !self.program.may_interfere());
        history.passed.extend(failure.is_none().then_some(hash));
        history.overran.extend(overrun.map(|run| (hash, run.clone())));
        Ok(failure)
    }

    pub fn has_passed(&self, input: &TestInput) -> bool {
        locked(&self.history).passed.contains(&hash_of(input))
    }

    pub fn overrun_on(&self, input: &TestInput) -> Option<FailedRun> {
        locked(&self.history).overran.get(&hash_of(input)).cloned()
    }

    /// A run that may be given less time, so its time-out is no verdict unless it [is full](Self::is_full_timeout).
    pub fn experiment(&self, input: &str, expected: &str, stage: Stage) -> Result<Run, CheckError> {
        let full = self.program.time_limit();
        let limit = match &*locked(&self.history) {
            History { has_timed_out: true, longest_ended, .. } => {
                (*longest_ended * 2).clamp(full / BRIEF_PART, full)
            }
            _ => full,
        };
        self.run(input, expected, limit, stage)
    }

    pub fn is_full_timeout(&self, run: &FailedRun) -> bool {
        run.fault.overrun().is_some_and(|overrun| overrun.limit == self.program.time_limit())
    }

    /// A run whose time-out says nothing but that it is no use to go on.
    pub fn probe(&self, input: &str, expected: &str, allowance: Allowance) -> Result<Run, CheckError> {
        let full = self.program.time_limit();
        let history = locked(&self.history);
        let limit = match allowance {
            Allowance::Experiment => (full / 4).max(history.longest_ended * 3),
            Allowance::Smaller => (full / 25).max(history.longest_ended * 3),
            Allowance::StillSlow => {
                history.shortest_ended.map_or(full / BRIEF_PART, |shortest| (full / 50).max(shortest * 3))
            }
        };
        drop(history);
        self.run(input, expected, limit.min(full), Stage::Investigating)
    }

    /// A probe's failure, if any, and what the run cost.
    pub fn try_input(
        &self,
        input: TestInput,
        allowance: Allowance,
    ) -> Result<(Option<FailedRun>, Duration), CheckError> {
        let expected = right_answers(self.tester, &input.text)?;
        let run = self.probe(&input.text, &expected, allowance)?;
        let cost = run.cost();
        Ok((run.failure(input, expected), cost))
    }

    fn run(
        &self,
        input: &str,
        expected: &str,
        time_limit: Duration,
        stage: Stage,
    ) -> Result<Run, CheckError> {
        let most_output = expected.len() * 2 + (1 << 20);
        let run = self.program.run(Trial { input, most_output, time_limit, stage })?;
        let History { summary, longest_ended, shortest_ended, has_timed_out, .. } =
            &mut *locked(&self.history);
        if matches!(run.exit, Exit::TimedOut(_)) {
            *has_timed_out = true;
        } else {
            *shortest_ended =
                Some(shortest_ended.map_or(run.duration, |shortest| shortest.min(run.duration)));
            *longest_ended = run.duration.max(*longest_ended);
        }
        summary.longest_run = summary.longest_run.max(run.duration);
        summary.peak_bytes = summary.peak_bytes.max(run.peak_bytes);
        summary.untidiness.extend(Untidiness::all_in(&run.output));
        for denial in &run.denials {
            if summary.denials.len() < MOST_DENIALS {
                summary.denials.insert(denial.clone());
            }
        }
        Ok(run)
    }

    pub fn was_near_the_limit(&self) -> bool {
        locked(&self.history).summary.longest_run > self.program.time_limit().mul_f32(NEAR_THE_LIMIT)
    }

    pub fn summary(&self) -> RunSummary {
        locked(&self.history).summary.clone()
    }

    pub fn run_alone_from_now_on(&self) {
        locked(&self.history).summary.runs_alone = true;
    }
}

fn hash_of(input: &TestInput) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(&input.text)
}

pub(super) fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
