//! What a program did with one input.

use std::time::Duration;

use super::{Fault, Overrun, TestInput, fault, visible};
use crate::message;
use crate::words::Message;

pub struct Run {
    pub exit: Exit,
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
    /// On the processor, its children's included.
    pub duration: Duration,
    /// By the clock.
    pub elapsed: Duration,
    pub peak_bytes: u64,
    pub denials: Vec<Denial>,
}

pub enum Exit {
    Success,
    /// With the status as the system describes it.
    Failure(String),
    TimedOut(Overrun),
    OverMemory {
        megabytes: u32,
    },
    /// It wrote far more than any answers, and was stopped.
    Flooded,
    /// The files in its folder came to more than this.
    FilledFolder {
        megabytes: u32,
    },
}

/// Something that a confined program tried, and was not let do.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Denial {
    Read(String),
    Write(String),
    Start(String),
    /// With the address.
    Network(String),
    /// To signal or inspect one.
    OtherProcess,
    MoreProcesses {
        most: usize,
    },
    /// To start a session or a group, in which it would outlive its run.
    Detach,
}

/// A run that went wrong.
#[derive(Clone, Debug)]
pub struct FailedRun {
    pub input: TestInput,
    pub fault: Fault,
    pub expected: String,
    pub output: String,
    pub errors: String,
}

impl Run {
    /// One that took no time or memory, and did nothing but print.
    pub const fn instant(exit: Exit, output: String) -> Self {
        Self {
            exit,
            output,
            errors: String::new(),
            duration: Duration::ZERO,
            elapsed: Duration::ZERO,
            peak_bytes: 0,
            denials: Vec::new(),
        }
    }

    /// What it takes of a check's patience. A busy machine hardly changes it, but sleeping isn't free.
    pub fn cost(&self) -> Duration {
        let was_waiting = matches!(self.exit, Exit::TimedOut(Overrun { was_waiting: true, .. }));
        self.duration.max(if was_waiting { self.elapsed } else { self.elapsed / 10 })
    }

    /// In Java, Python and Rust, that leaves the exit status at 0.
    fn has_lost_a_thread(&self) -> bool {
        self.errors.contains("Exception in thread ") || self.errors.contains(" panicked at ")
    }

    pub fn ended_well(&self) -> bool {
        matches!(self.exit, Exit::Success) && !self.has_lost_a_thread()
    }

    /// `None` if the program gave the `expected` answers.
    pub fn failure(self, input: TestInput, expected: String) -> Option<FailedRun> {
        let fault = match self.exit {
            Exit::Success if self.has_lost_a_thread() => {
                fault(&expected, &self.output).and(Some(Fault::ThreadCrash))?
            }
            Exit::Success => fault(&expected, &self.output)?,
            Exit::Failure(status) => Fault::Crash(status),
            Exit::TimedOut(overrun) => Fault::Timeout(overrun),
            Exit::OverMemory { megabytes } => Fault::Memory { megabytes },
            Exit::Flooded => Fault::Flood,
            Exit::FilledFolder { megabytes } => Fault::FilledFolder { megabytes },
        };
        Some(FailedRun { input, fault, expected, output: self.output, errors: self.errors })
    }
}

impl Denial {
    pub fn message(&self) -> Message {
        let shown = |text: &String| visible(text.chars());
        let what = match self {
            Self::Read(path) => message!("denied-read", path = shown(path)),
            Self::Write(path) => message!("denied-write", path = shown(path)),
            Self::Start(path) => message!("denied-start", path = shown(path)),
            Self::Network(address) => message!("denied-network", address = shown(address)),
            Self::OtherProcess => message!("denied-other-process"),
            Self::MoreProcesses { most } => message!("denied-more-processes", most = *most),
            Self::Detach => message!("denied-detach"),
        };
        message!("denied", what)
    }
}
