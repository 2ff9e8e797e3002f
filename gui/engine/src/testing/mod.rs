//! One run of someone's program on one input, and making a failed run small.

mod characters;
pub mod clues;
mod compare;
mod mistake;
mod run;
mod shrink;
mod tester;

pub use characters::{Untidiness, character_name, is_invisible, visible};
pub use compare::{Fault, Overrun, differing, fault, lines, miscount};
pub use mistake::{Forecast, LessonStep, Mistake, Model};
pub use run::{Denial, Exit, FailedRun, Run};
pub use shrink::{Shrinker, Shrinking, shrink};
pub use tester::{Ceiling, Inputs, Judge, Ladder, Package, PlantedMistake, Subtask, Tester};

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

/// One of `choices`, each as likely as another.
pub(crate) fn pick<T: Copy>(dice: &mut ternion_core::Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len() as u32) as usize]
}
