//! Finds a small input that breaks a user's program, and the mistake behind it.

mod advice;
mod checker;
mod class;
mod error;
mod finding;
mod naming;
mod own_test;
mod pasted;
mod program;
mod report;
mod search;
mod source_language;

use std::sync::Mutex;
use std::time::Duration;

use crate::puzzle::PuzzleKind;
use crate::reading::ReadOptions;
use crate::solve::{answers_to, explanation_of};
use crate::testing::{Fault, Judge, Tester};
use crate::words::Message;
pub use advice::Advice;
pub use checker::RunSummary;
use checker::{Checker, locked};
pub use class::{CheckVerdict, Class, Graded};
pub use error::{CheckError, StartFailure};
pub use finding::Finding;
pub use naming::NamedMistake;
pub use own_test::{OwnTest, Validity};
pub use pasted::{CompareOutput, Comparison};
pub use program::{Program, Stage};
pub use report::{Block, Contrast, Report};
use search::Search;
pub use source_language::SourceLanguage;

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);
pub const DEFAULT_MEGABYTES: u32 = 256;
/// After this many time-outs, the search for wrong answers on lighter cases is given up.
const MOST_TIMEOUTS: usize = 4;

pub enum CheckResult {
    Passed {
        cases: usize,
        runs: usize,
        run_summary: RunSummary,
    },
    Failed {
        finding: Box<Finding>,
        run_summary: RunSummary,
    },
    /// With the compiler's message.
    NotCompiled(String),
}

impl CheckResult {
    pub const fn finding(&self) -> Option<&Finding> {
        if let Self::Failed { finding, .. } = self { Some(finding) } else { None }
    }

    pub const fn run_summary(&self) -> Option<&RunSummary> {
        if let Self::Passed { run_summary, .. } | Self::Failed { run_summary, .. } = self {
            Some(run_summary)
        } else {
            None
        }
    }
}

/// Which cases a program is given. They follow the statement's rules, as a judge's do.
#[derive(Clone, Copy)]
pub struct Check {
    pub puzzle: &'static dyn PuzzleKind,
    pub judge: Judge,
    pub seed: u64,
    /// The generated cases, after the edge cases.
    pub cases: usize,
}

impl Check {
    pub fn tester(self) -> &'static dyn Tester {
        self.puzzle.tester(self.judge)
    }

    pub fn run(self, own_tests: &[OwnTest], program: &dyn Program) -> Result<CheckResult, CheckError> {
        let checker = Checker { tester: self.tester(), program, run_summary: Mutex::default() };
        let mut search = Search::new(self, own_tests);
        let finding = self.find(&checker, &mut search)?;
        let run_summary = locked(&checker.run_summary).clone();
        Ok(match finding {
            Some(finding) => CheckResult::Failed { finding, run_summary },
            None => CheckResult::Passed { cases: search.cases, runs: search.runs, run_summary },
        })
    }

    /// A slow program may be wrong as well, so after a time-out it is tried on lighter cases.
    fn find(
        self,
        checker: &Checker<'_>,
        search: &mut Search<'_>,
    ) -> Result<Option<Box<Finding>>, CheckError> {
        let mut slow: Option<Box<Finding>> = None;
        for _ in 0..MOST_TIMEOUTS {
            let failure = match (search.next_failure(checker), &mut slow) {
                (Ok(Some(failure)), _) => failure,
                (Ok(None), _) => break,
                (Err(CheckError::Cancelled), Some(slow)) => {
                    slow.advice.push(Advice::Interrupted);
                    break;
                }
                (Err(error), _) => return Err(error),
            };
            if slow.is_some() && matches!(failure.run.fault, Fault::Timeout(_)) {
                search.ceiling = search.ceiling.and(checker.tester.ceiling_below(&failure.run.input.text));
                continue;
            }
            let mut finding = Box::new(checker.investigate(failure, search.ceiling)?);
            finding.reasons = self.reasons(&finding);
            if !finding.is_only_slow() || finding.is_interrupted() {
                finding.also_slow = slow.or(finding.also_slow.take());
                return Ok(Some(finding));
            }
            search.ceiling = checker.tester.ceiling_below(&finding.run.input.text);
            slow = Some(finding);
        }
        Ok(slow)
    }

    fn reasons(self, finding: &Finding) -> Vec<Message> {
        let tester = self.tester();
        let input = &finding.run.input.text;
        let is_invalid =
            |advice: &Advice| matches!(advice, Advice::OwnTest(_, validity) if *validity != Validity::Valid);
        if finding.advice.iter().any(is_invalid) {
            Vec::new()
        } else if finding.is_only_slow() {
            vec![tester.slowness(input)]
        } else {
            let explanation = explanation_of(ReadOptions::of_tester(tester), input);
            tester.traps(input, &finding.run.expected).into_iter().chain(explanation).collect()
        }
    }
}

pub fn right_answers(tester: &dyn Tester, input: &str) -> Result<String, CheckError> {
    answers_to(ReadOptions::of_tester(tester), input).map_err(CheckError::InvalidInput)
}

#[cfg(test)]
mod tests;
