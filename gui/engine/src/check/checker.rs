//! Single runs of a program, and a record of what they took.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{CheckError, Program, Stage, right_answers};
use crate::testing::{FailedRun, Run, TestInput, Tester, Untidiness};

/// Over all the runs of a check.
#[derive(Clone, Default)]
pub struct RunSummary {
    pub longest_run: Duration,
    pub peak_bytes: u64,
    pub untidiness: BTreeSet<Untidiness>,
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

/// A check that is under way.
pub(super) struct Checker<'a> {
    pub tester: &'a dyn Tester,
    pub program: &'a dyn Program,
    pub run_summary: Mutex<RunSummary>,
}

impl Checker<'_> {
    pub fn run(&self, input: &str, expected: &str, stage: Stage) -> Result<Run, CheckError> {
        let run = self.program.run(input, expected.len() * 2 + (1 << 20), stage)?;
        let mut run_summary = locked(&self.run_summary);
        run_summary.longest_run = run_summary.longest_run.max(run.duration);
        run_summary.peak_bytes = run_summary.peak_bytes.max(run.peak_bytes);
        run_summary.untidiness.extend(Untidiness::all_in(&run.output));
        Ok(run)
    }

    /// The failure, if any, and how long the run took.
    pub fn try_input(&self, input: TestInput) -> Result<(Option<FailedRun>, Duration), CheckError> {
        let expected = right_answers(self.tester, &input.text)?;
        let run = self.run(&input.text, &expected, Stage::Investigating)?;
        let duration = run.duration;
        Ok((run.failure(input, expected), duration))
    }
}

pub(super) fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
