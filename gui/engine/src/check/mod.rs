//! Finds a small input that breaks a user's program, and the mistake behind it.

mod class;
mod diagnosis;
mod examiner;
mod finding;
mod own_test;
mod pasted;
mod program;
mod report;
mod search;
mod source_language;

use std::sync::Mutex;
use std::time::Duration;

use crate::puzzle::PuzzleKind;
use crate::reading::Judge;
use crate::solve::explanation_of;
use crate::trial::{Fault, Tester};
use crate::words::Message;
pub use class::{Class, Graded, Verdict};
pub use diagnosis::Diagnosis;
pub use examiner::{Conduct, jury_answers};
use examiner::{Examiner, locked};
pub use finding::{Advice, Finding};
pub use own_test::{OwnTest, Standing};
pub use pasted::{CompareOutput, Comparison};
pub use program::{CheckError, Program, Stage, StartFailure};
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
        conduct: Conduct,
    },
    Failed {
        finding: Box<Finding>,
        conduct: Conduct,
    },
    /// With the compiler's message.
    NotCompiled(String),
}

impl CheckResult {
    pub const fn finding(&self) -> Option<&Finding> {
        if let Self::Failed { finding, .. } = self { Some(finding) } else { None }
    }

    pub const fn conduct(&self) -> Option<&Conduct> {
        if let Self::Passed { conduct, .. } | Self::Failed { conduct, .. } = self {
            Some(conduct)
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
        let examiner = Examiner { tester: self.tester(), program, conduct: Mutex::default() };
        let mut search = Search::new(self, own_tests);
        let finding = self.find(&examiner, &mut search)?;
        let conduct = locked(&examiner.conduct).clone();
        Ok(match finding {
            Some(finding) => CheckResult::Failed { finding, conduct },
            None => CheckResult::Passed { cases: search.cases, runs: search.runs, conduct },
        })
    }

    /// A slow program may be wrong as well, so after a time-out it is tried on lighter cases.
    fn find(
        self,
        examiner: &Examiner<'_>,
        search: &mut Search<'_>,
    ) -> Result<Option<Box<Finding>>, CheckError> {
        let mut slow: Option<Box<Finding>> = None;
        for _ in 0..MOST_TIMEOUTS {
            let catch = match (search.next_failure(examiner), &mut slow) {
                (Err(CheckError::Cancelled), Some(slow)) => {
                    slow.advice.push(Advice::Interrupted);
                    break;
                }
                (Ok(None), _) => break,
                (Ok(Some(catch)), _) => catch,
                (Err(error), _) => return Err(error),
            };
            let is_timeout = matches!(catch.run.fault, Fault::Timeout(_));
            let before = search.ceiling;
            if !is_timeout || slow.is_none() {
                let mut finding = Box::new(examiner.investigate(catch, before)?);
                finding.reasons = self.reasons(&finding);
                if !is_timeout
                    || finding.is_interrupted()
                    || finding.mistake.is_some()
                    || finding.advice.contains(&Advice::NeverEnds)
                {
                    finding.also_slow = slow.or(finding.also_slow.take());
                    return Ok(Some(finding));
                }
                search.ceiling = examiner.tester.ceiling_below(&finding.run.input.text);
                slow = Some(finding);
            } else {
                search.ceiling = before.and(examiner.tester.ceiling_below(&catch.run.input.text));
            }
        }
        Ok(slow)
    }

    fn reasons(self, finding: &Finding) -> Vec<Message> {
        let (tester, run) = (self.tester(), &finding.run);
        if finding
            .advice
            .iter()
            .any(|advice| matches!(advice, Advice::OwnTest(_, standing) if *standing != Standing::Valid))
        {
            return Vec::new();
        } else if finding.is_timeout()
            && finding.mistake.is_none()
            && !finding.advice.contains(&Advice::NeverEnds)
        {
            return vec![tester.slowness(&run.input.text)];
        }
        let options = tester.read_options();
        let explanation =
            explanation_of(options, &run.input.text, &mut *self.puzzle.explainer(options.seller));
        tester.traps(&run.input.text, &run.expected).into_iter().chain(explanation).collect()
    }
}

#[cfg(test)]
mod tests;
