//! Single runs of a program, and a record of what they took.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{CheckError, Program, Stage};
use crate::solve::answers_to;
use crate::trial::{FailedRun, Run, TestInput, Tester, Untidiness};

/// Over all the runs of a check.
#[derive(Clone, Default)]
pub struct Conduct {
    pub longest_run: Duration,
    pub peak_bytes: u64,
    pub untidiness: BTreeSet<Untidiness>,
}

impl Conduct {
    pub fn seconds(&self) -> String {
        format!("{:.3}", self.longest_run.as_secs_f64())
    }

    /// Of 2^20 bytes, as judges count.
    pub fn megabytes(&self) -> String {
        format!("{:.1}", self.peak_bytes as f64 / f64::from(1 << 20))
    }
}

pub(super) struct Examiner<'a> {
    pub tester: &'a dyn Tester,
    pub program: &'a dyn Program,
    pub conduct: Mutex<Conduct>,
}

impl Examiner<'_> {
    pub fn run(&self, input: &str, expected: &str, stage: Stage) -> Result<Run, CheckError> {
        let run = self.program.run(input, expected.len() * 2 + (1 << 20), stage)?;
        let mut conduct = locked(&self.conduct);
        conduct.longest_run = conduct.longest_run.max(run.duration);
        conduct.peak_bytes = conduct.peak_bytes.max(run.peak_bytes);
        conduct.untidiness.extend(Untidiness::all_in(&run.output));
        Ok(run)
    }

    /// The failure, if any, and how long the run took.
    pub fn trial(&self, input: TestInput, stage: Stage) -> Result<(Option<FailedRun>, Duration), CheckError> {
        let expected = jury_answers(self.tester, &input.text)?;
        let run = self.run(&input.text, &expected, stage)?;
        let duration = run.duration;
        Ok((run.judge(input, expected), duration))
    }
}

pub fn jury_answers(tester: &dyn Tester, input: &str) -> Result<String, CheckError> {
    answers_to(tester.read_options(), input).map_err(CheckError::InvalidInput)
}

pub(super) fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
