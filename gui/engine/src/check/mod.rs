//! Finds a small input that breaks a user's program, and the mistake behind it.

mod advice;
mod bank;
mod checker;
mod diagnosis;
mod error;
mod excerpts;
mod finding;
mod growth;
mod marking;
mod marks;
mod naming;
mod own_test;
mod pasted;
mod point;
mod program;
mod queue;
mod report;
mod result;
mod search;
mod source_language;
mod trace;
mod verdict;

use std::time::Duration;

use crate::puzzle::PuzzleKind;
use crate::reading::ReadOptions;
use crate::solve::{answers_to, explanation_of};
use crate::testing::{Ceiling, Fault, Judge, Tester};
use crate::words::Message;
pub use advice::Advice;
pub use bank::InputBank;
use checker::Checker;
pub use checker::RunSummary;
pub use error::{CheckError, StartFailure};
pub use excerpts::{Block, Contrast};
pub use finding::Finding;
use finding::Showing;
pub use marks::{Marks, Standing, SubtaskMark};
pub use naming::NamedMistake;
pub use own_test::{OwnTest, Validity};
pub use pasted::{CompareOutput, Comparison, ExplainOutput};
pub use point::{Diagnosis, Lesson};
pub use program::{Inspection, Program, Stage, Trial};
pub use report::Report;
pub use result::{CheckResult, Outcome};
use search::{Failure, Search};
pub use source_language::SourceLanguage;
pub use trace::STOPPED;
pub use verdict::CheckVerdict;

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);
pub const DEFAULT_MEGABYTES: u32 = 256;
/// After this many time-outs, the search for wrong answers on lighter cases is given up.
const MOST_TIMEOUTS: usize = 4;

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

    pub fn inputs(self) -> InputBank {
        InputBank::new(self.tester(), self.seed, self.cases)
    }

    /// The `inputs` are this check's own.
    pub fn run(
        self,
        inputs: &InputBank,
        own_tests: &[OwnTest],
        program: &dyn Program,
    ) -> Result<CheckResult, CheckError> {
        let checker = Checker::new(self.tester(), program);
        let mut search = Search::new(self, inputs, own_tests);
        let Some(mut finding) = self.find(&checker, &mut search)? else {
            let is_slow = checker.was_near_the_limit();
            let outcome = Outcome::Passed { cases: search.cases(), runs: search.runs(), is_slow };
            let marks = Marks::all(self.tester().subtasks(), Standing::Passed);
            return Ok(CheckResult::new(outcome, marks, Some(checker.summary())));
        };
        let marks = match (!finding.is_interrupted()).then(|| checker.mark(inputs, &mut finding)) {
            None => Marks::default(),
            Some(Err(CheckError::Cancelled)) => {
                finding.advice.push(Advice::Interrupted);
                Marks::default()
            }
            Some(marks) => marks?,
        };
        Ok(CheckResult::new(Outcome::Failed(finding), marks, Some(checker.summary())))
    }

    /// Just this input. It is shown as it is, unless it is too long to read.
    pub fn run_on(self, test: &OwnTest, program: &dyn Program) -> Result<CheckResult, CheckError> {
        let checker = Checker::new(self.tester(), program);
        let outcome = match checker.judge(test.input.clone(), test.expected.clone(), Stage::Searching(0.0))? {
            None => Outcome::Passed {
                cases: test.input.size.cases,
                runs: 1,
                is_slow: checker.was_near_the_limit(),
            },
            Some(run) => {
                let showing =
                    if Block::cuts(&run.input.text) { Showing::TheSmallest } else { Showing::AsItIs };
                let mut finding =
                    checker.investigate(Failure { run, own_test: Some(test) }, showing, Ceiling::NONE)?;
                finding.reasons = self.reasons(&finding);
                Outcome::Failed(Box::new(finding))
            }
        };
        Ok(CheckResult::new(outcome, Marks::default(), Some(checker.summary())))
    }

    pub fn not_compiled(self, errors: String) -> CheckResult {
        let marks = Marks::all(self.tester().subtasks(), Standing::NotTried);
        CheckResult::new(Outcome::NotCompiled(errors), marks, None)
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
            let mut finding = Box::new(checker.investigate(failure, Showing::TheSmallest, search.ceiling)?);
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
        if !finding.has_valid_input() {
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
