//! The front end's part in a check: the user's program.

use std::time::Duration;

use super::{Advice, CheckError, DEFAULT_TIMEOUT};
use crate::testing::Run;

/// What a check is doing.
#[derive(Clone, Copy)]
pub enum Stage {
    Building,
    /// With the share of the cases that have passed.
    Searching(f32),
    /// Shrinking a failure, and looking for its cause.
    Investigating,
}

/// One run that is asked of a program.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub input: &'a str,
    /// It is stopped if it writes more bytes than this.
    pub most_output: usize,
    /// Of time on the processor.
    pub time_limit: Duration,
    pub stage: Stage,
}

#[derive(Clone, Copy)]
pub enum Inspection {
    /// With each index and each sum checked.
    Checked,
    /// After this long on the processor it prints [`STOPPED`](super::STOPPED) and its stack.
    StoppedAfter { milliseconds: u64 },
}

pub trait Program: Sync {
    fn run(&self, trial: Trial<'_>) -> Result<Run, CheckError>;

    /// What a verdict goes by. Some experiments allow less.
    fn time_limit(&self) -> Duration {
        DEFAULT_TIMEOUT
    }

    /// Calls `work` on as many threads as can run the program at once, and waits for them.
    fn side_by_side(&self, work: &(dyn Fn() + Sync)) {
        work();
    }

    /// Whether runs that go side by side could disturb each other, as by sharing a scratch file.
    fn may_interfere(&self) -> bool {
        false
    }

    /// Whether a file that a trace names may be one of its own, and not a library's.
    fn may_own(&self, _file: &str) -> bool {
        true
    }

    /// What its author calls a file that it names in a trace.
    fn name_given_to<'a>(&'a self, file: &'a str) -> &'a str {
        file
    }

    /// What its compiler warned of.
    fn warnings(&self) -> Option<&str> {
        None
    }

    /// Runs it in a way that tells more, and gives its standard error. `None` if there is no such way.
    fn inspect(&self, _input: &str, _: Inspection) -> Result<Option<String>, CheckError> {
        Ok(None)
    }

    /// Any sign that it reads and writes somewhere other than it is expected to.
    fn advice_on_files(&self, _has_output: bool) -> Option<Advice> {
        None
    }
}
