//! Finds a small input that breaks a user's program: generate, run, compare, shrink.

pub mod compare;
mod finding;
pub mod generate;
mod input;
mod program;
mod shrink;

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::time::Duration;
use std::{fmt, io};

use ternion_core::Dice;
use ternion_core::text::Puzzle;

use crate::solve::{Failure, Solver};
pub use finding::Finding;
pub use input::Input;
use program::{Ending, Program};

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);

/// Why a check has no result.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot start {0}: {1}")]
    Start(String, String),
    #[error("cannot run the check: {0}")]
    Io(#[from] io::Error),
    #[error("a generated input is not valid, which is a bug in Ternion: {0}")]
    Generated(#[from] Failure),
    #[error("the check was stopped")]
    Cancelled,
}

pub enum Report {
    Passed { cases: usize, runs: usize },
    Failed(Box<Finding>),
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Passed { cases, runs } => {
                writeln!(f, "Passed: {} cases in {runs} runs.", crate::words::grouped(cases))
            }
            Self::Failed(finding) => finding.fmt(f),
        }
    }
}

pub struct Check {
    pub puzzle: Puzzle,
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub seed: u64,
    /// The generated cases, after the edge cases.
    pub cases: usize,
    /// For one run of the program.
    pub timeout: Duration,
}

impl Check {
    /// `watcher` is told the share done, or `None` while a failure is being shrunk. It is called often.
    pub fn run(&self, watcher: &dyn Fn(Option<f32>) -> ControlFlow<()>) -> Result<Report, Error> {
        let (program, mut dice) = (Program::new(self), Dice::new(self.seed));
        let edges = generate::edges(self.puzzle);
        let total = edges.iter().map(Input::cases).sum::<usize>().saturating_add(self.cases);
        let (mut edges, mut cases, mut runs) = (edges.into_iter(), 0, 0);
        while cases < total {
            let input =
                edges.next().unwrap_or_else(|| generate::seeded(self.puzzle, &mut dice, total - cases));
            let share = cases as f32 / total as f32;
            (cases, runs) = (cases + input.cases(), runs + 1);
            if let Some(finding) = trial(&program, input, &|| watcher(Some(share)))? {
                let smallest =
                    shrink::shrink(finding, &mut |input| trial(&program, input, &|| watcher(None)))?;
                return Ok(Report::Failed(Box::new(smallest)));
            }
        }
        Ok(Report::Passed { cases, runs })
    }
}

/// Runs the program on one input.
fn trial(
    program: &Program<'_>,
    input: Input,
    proceed: &dyn Fn() -> ControlFlow<()>,
) -> Result<Option<Finding>, Error> {
    let text = input.text();
    // Strict, so that no program is ever blamed for an input that its statement forbids.
    let expected = Solver { strict: true, ..Solver::new(input.puzzle()) }.output_for(&text)?;
    let run = program.run(&text, expected.len() * 2 + (1 << 20), proceed)?;
    let fault = match run.ending {
        Ending::Exited(status) if status.success() => compare::fault(&expected, &run.output),
        Ending::Exited(status) => Some(compare::Fault::Crash(status.to_string())),
        Ending::TimedOut(limit) => Some(compare::Fault::Timeout(limit)),
        Ending::Flooded => Some(compare::Fault::Flood),
    };
    Ok(fault.map(|fault| Finding { input, fault, expected, output: run.output, errors: run.errors }))
}
