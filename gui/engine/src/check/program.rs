//! The front end's part in a check: the user's program.

use super::{Advice, CheckError};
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

pub trait Program: Sync {
    /// Runs it on `input`, and stops it if it writes more than `most_output` bytes.
    fn run(&self, input: &str, most_output: usize, stage: Stage) -> Result<Run, CheckError>;

    /// Calls `work` on as many threads as can run the program at once, and waits for them.
    fn side_by_side(&self, work: &(dyn Fn() + Sync)) {
        work();
    }

    /// Any sign that it reads and writes somewhere other than it is expected to.
    fn advice_on_files(&self, _has_output: bool) -> Option<Advice> {
        None
    }
}
