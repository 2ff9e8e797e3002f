//! All that a check has found.

use super::{CheckVerdict, Finding, Marks, RunSummary};
use crate::words::Message;

pub struct CheckResult {
    pub outcome: Outcome,
    pub marks: Marks,
    /// `None` if the program never ran.
    pub run_summary: Option<RunSummary>,
    /// Which files were built, and how, where that isn't plain.
    pub build: Vec<Message>,
    /// Signs that a program which failed was written for another compiler or system.
    pub dialects: Vec<Message>,
}

pub enum Outcome {
    Passed {
        cases: usize,
        runs: usize,
        /// Whether a run took most of the time allowed.
        is_slow: bool,
    },
    Failed(Box<Finding>),
    /// With the compiler's message.
    NotCompiled(String),
}

impl CheckResult {
    pub const fn new(outcome: Outcome, marks: Marks, run_summary: Option<RunSummary>) -> Self {
        Self { outcome, marks, run_summary, build: Vec::new(), dialects: Vec::new() }
    }

    pub const fn finding(&self) -> Option<&Finding> {
        if let Outcome::Failed(finding) = &self.outcome { Some(finding) } else { None }
    }

    pub fn verdict(&self) -> CheckVerdict {
        match &self.outcome {
            Outcome::Passed { .. } => CheckVerdict::Passed,
            Outcome::NotCompiled(_) => CheckVerdict::CompileError,
            Outcome::Failed(finding) if !finding.does_repeat() && finding.mistake.is_none() => {
                CheckVerdict::Unrepeatable
            }
            Outcome::Failed(finding) => CheckVerdict::of_fault(&finding.run.fault),
        }
    }
}
