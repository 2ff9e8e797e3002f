//! Finds a small input that breaks a user's program: generate, run, compare, shrink.

mod finding;
mod pasted;
mod report;

use std::io;
use std::time::Duration;

use ternion_core::Dice;

use crate::message;
use crate::puzzle::PuzzleKind;
use crate::reading::ReadOptions;
use crate::solve::{SolveError, answers_to};
use crate::trial::{self, FailedRun, Run, TestInput};
use crate::words::Message;
pub use finding::{Advice, Finding};
pub use pasted::{CompareOutput, Comparison};
pub use report::{Block, Contrast, Report};

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);

/// What a check is doing.
#[derive(Clone, Copy)]
pub enum Stage {
    /// With the share of the cases that have passed.
    Searching(f32),
    Shrinking,
}

/// The front end's part: the user's program.
pub trait Program {
    /// Runs it on `input`, and stops it if it writes more than `most_output` bytes.
    fn run(&mut self, input: &str, most_output: usize, stage: Stage) -> Result<Run, CheckError>;
}

/// Why a check has no result.
#[derive(Debug)]
pub enum CheckError {
    Start {
        program: String,
        cause: StartFailure,
    },
    System(io::Error),
    /// A bug in Ternion.
    InvalidInput(SolveError),
    Cancelled,
}

#[derive(Debug)]
pub enum StartFailure {
    NoSuchProgram,
    /// A file has that name, but the system looked for it, or its interpreter, elsewhere.
    NotOnThePath,
    NotExecutable(io::Error),
    Other(io::Error),
}

impl From<io::Error> for CheckError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl CheckError {
    pub fn message(&self) -> Message {
        match self {
            Self::Start { program, cause } => {
                let cause = match cause {
                    StartFailure::NoSuchProgram => message!("start-no-such-program"),
                    StartFailure::NotOnThePath => message!("start-not-on-the-path"),
                    StartFailure::NotExecutable(error) => message!("start-not-executable", error),
                    StartFailure::Other(error) => message!("system-error", error),
                };
                message!("check-cannot-start", program = program.as_str(), cause)
            }
            Self::System(error) => message!("check-cannot-run", error),
            Self::InvalidInput(error) => message!("check-invalid-input", error = error.message()),
            Self::Cancelled => message!("check-stopped"),
        }
    }
}

pub enum CheckResult {
    Passed { cases: usize, runs: usize },
    Failed(Box<Finding>),
}

/// Which cases a program is given. They follow the statement, as a judge's do.
#[derive(Clone, Copy)]
pub struct Check {
    pub puzzle: &'static dyn PuzzleKind,
    pub seed: u64,
    /// The generated cases, after the edge cases.
    pub cases: usize,
}

impl Check {
    pub fn run(self, program: &mut dyn Program) -> Result<CheckResult, CheckError> {
        let (edges, mut dice) = (self.puzzle.edge_cases(), Dice::new(self.seed));
        let total = edges.iter().map(|input| input.size.cases).sum::<usize>().saturating_add(self.cases);
        let (mut edges, mut cases, mut runs) = (edges.into_iter(), 0, 0);
        while cases < total {
            let input = edges.next().unwrap_or_else(|| self.puzzle.generate(&mut dice, total - cases));
            let stage = Stage::Searching(cases as f32 / total as f32);
            (cases, runs) = (cases + input.size.cases, runs + 1);
            if let (Some(failure), _) = self.trial(program, input, stage)? {
                return self.shrink(program, failure).map(|finding| CheckResult::Failed(Box::new(finding)));
            }
        }
        Ok(CheckResult::Passed { cases, runs })
    }

    fn shrink(self, program: &mut dyn Program, failure: FailedRun) -> Result<Finding, CheckError> {
        let mut error = None;
        let trial = &mut |input| {
            self.trial(program, input, Stage::Shrinking).map_err(|cause| error = Some(cause)).ok()
        };
        let (smallest, shrinking) = trial::shrink(failure, trial, |shrinker| self.puzzle.shrink(shrinker));
        error.map_or_else(|| Ok(Finding::new(self.puzzle, smallest, shrinking)), Err)
    }

    fn trial(
        self,
        program: &mut dyn Program,
        input: TestInput,
        stage: Stage,
    ) -> Result<(Option<FailedRun>, Duration), CheckError> {
        let expected = jury_answers(self.puzzle, &input)?;
        let run = program.run(&input.text, expected.len() * 2 + (1 << 20), stage)?;
        let duration = run.duration;
        Ok((run.judge(input, expected), duration))
    }
}

/// Read strictly, so that no program is ever blamed for an input that its statement forbids.
pub fn jury_answers(puzzle: &dyn PuzzleKind, input: &TestInput) -> Result<String, CheckError> {
    answers_to(ReadOptions { strict: true, ..puzzle.read_options() }, &input.text)
        .map_err(CheckError::InvalidInput)
}

#[cfg(test)]
mod tests;
