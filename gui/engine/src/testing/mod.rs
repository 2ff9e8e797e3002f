//! One run of someone's program on one input, and making a failed run small.

mod characters;
mod compare;
mod mistake;
mod shrink;
mod tester;

use std::time::Duration;

pub use characters::{Untidiness, character_name, is_invisible, visible};
pub use compare::{Fault, differing, fault, first_wrong_answer, lines, miscount};
pub use mistake::{Forecast, LessonStep, Mistake, Model};
pub use shrink::{Shrinker, Shrinking, shrink};
pub use tester::{Ceiling, Inputs, Judge, Package, PlantedMistake, Tester};

/// A generated input. All are valid under strict reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestInput {
    pub text: String,
    pub size: InputSize,
}

/// What shrinking makes smaller, in order of importance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct InputSize {
    pub cases: usize,
    /// The cards or boxes in them.
    pub items: usize,
    /// The sum of their numbers.
    pub magnitude: u64,
}

/// What a program did with an input.
pub struct Run {
    pub exit: Exit,
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
    pub duration: Duration,
    pub peak_bytes: u64,
}

pub enum Exit {
    Success,
    /// With the status as the system describes it.
    Failure(String),
    TimedOut(Duration),
    OverMemory {
        megabytes: u32,
    },
    /// It wrote far more than any answers, and was stopped.
    Flooded,
}

/// A run that went wrong.
#[derive(Debug)]
pub struct FailedRun {
    pub input: TestInput,
    pub fault: Fault,
    pub expected: String,
    pub output: String,
    pub errors: String,
}

impl Run {
    /// `None` if the program gave the `expected` answers.
    pub fn failure(self, input: TestInput, expected: String) -> Option<FailedRun> {
        let fault = match self.exit {
            Exit::Success => fault(&expected, &self.output)?,
            Exit::Failure(status) => Fault::Crash(status),
            Exit::TimedOut(limit) => Fault::Timeout(limit),
            Exit::OverMemory { megabytes } => Fault::Memory { megabytes },
            Exit::Flooded => Fault::Flood,
        };
        Some(FailedRun { input, fault, expected, output: self.output, errors: self.errors })
    }
}

/// One of `choices`, each as likely as another.
pub(crate) fn pick<T: Copy>(dice: &mut ternion_core::Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len() as u32) as usize]
}
