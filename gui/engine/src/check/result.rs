//! All that a check has found.

use super::{Advice, CheckVerdict, Finding, Marks, RunSummary};
use crate::message;
use crate::words::{ListOf, Message};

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

    /// What has changed since a check that had these `marks`. If that one failed, its input was run first in this one.
    pub fn progress_since(&self, marks: &Marks, had_failed: bool) -> Vec<Message> {
        let mut findings =
            self.finding().into_iter().chain(self.finding().and_then(|finding| finding.also_slow.as_deref()));
        let still_fails = findings.any(|finding| finding.advice.contains(&Advice::StillFails));
        let is_mended = had_failed && self.run_summary.is_some() && !still_fails;
        let names = |now: &Marks, before: &Marks| {
            let gained = now.0.iter().zip(&before.0).filter(|(now, before)| now.earned() > before.earned());
            let numbered: Vec<_> = gained.map(|(mark, _)| mark.name.to_string()).collect();
            (!numbered.is_empty()).then(|| ListOf::Clauses.join_texts(numbered))
        };
        let gained = names(&self.marks, marks).map(|subtasks| message!("progress-gained", subtasks));
        let lost = names(marks, &self.marks)
            .filter(|_| self.run_summary.is_some())
            .map(|subtasks| message!("progress-lost", subtasks));
        is_mended.then(|| message!("progress-mended")).into_iter().chain(gained).chain(lost).collect()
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
