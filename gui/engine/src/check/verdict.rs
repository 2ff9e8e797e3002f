//! A check's result in one word.

use serde::{Deserialize, Serialize};

use crate::message;
use crate::testing::Fault;
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CheckVerdict {
    Passed,
    WrongAnswer,
    MissingOutput,
    ExtraOutput,
    Crash,
    Timeout,
    Memory,
    Unrepeatable,
    CompileError,
    NotRun,
}

impl CheckVerdict {
    pub const fn of_fault(fault: &Fault) -> Self {
        match fault {
            Fault::Wrong { .. } => Self::WrongAnswer,
            Fault::Missing { .. } => Self::MissingOutput,
            Fault::Extra { .. } | Fault::Flood | Fault::FilledFolder { .. } => Self::ExtraOutput,
            Fault::Crash(_) | Fault::ThreadCrash => Self::Crash,
            Fault::Timeout(_) => Self::Timeout,
            Fault::Memory { .. } => Self::Memory,
        }
    }

    /// Its name in CSV.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong-answer",
            Self::MissingOutput => "missing-output",
            Self::ExtraOutput => "extra-output",
            Self::Crash => "crash",
            Self::Timeout => "time-out",
            Self::Memory => "memory",
            Self::Unrepeatable => "unrepeatable",
            Self::CompileError => "compile-error",
            Self::NotRun => "not-run",
        }
    }

    pub fn name(self) -> Message {
        message!("grade-verdict", verdict = self.keyword())
    }
}
