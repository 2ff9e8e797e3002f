//! What testing a program needs to know of its puzzle.

use serde::{Deserialize, Serialize};
use ternion_core::Dice;
use ternion_core::text::Puzzle;

use super::clues::{Explanation, Source};
use super::{Mistake, Shrinker, TestInput};
use crate::words::Message;

/// The contest site whose format and limits apply. They differ only for Turtles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Judge {
    #[default]
    Statement,
    Luogu,
}

/// Inputs that are made only when they are reached.
pub type Inputs<'a> = Box<dyn ExactSizeIterator<Item = TestInput> + Send + 'a>;

/// One puzzle, in one judge's format. Every `input` here is strictly valid for that judge.
pub trait Tester: Sync {
    fn puzzle(&self) -> Puzzle;

    fn judge(&self) -> Judge {
        Judge::Statement
    }

    /// Enough cases to catch rare mistakes, and few enough for an interpreter to finish in seconds.
    fn default_cases(&self) -> usize;

    /// The same inputs for every check. The first can't be shrunk, so a program that fails on anything
    /// is reported at once.
    fn edge_cases(&self) -> Vec<TestInput>;

    /// An input that aims at common mistakes, with as many cases as suit the puzzle up to `most_cases`.
    fn generate(&self, dice: &mut Dice, most_cases: usize) -> TestInput;

    /// Inputs at the limits that are slow to shrink, and so come last.
    fn large_cases(&self) -> Inputs<'_> {
        Box::new(std::iter::empty())
    }

    /// From the smallest inputs up. The last has no limits but the statement's, and the points come to 100.
    fn subtasks(&self) -> Vec<Subtask>;

    /// The place of the first subtask that has room for every case of `input`.
    fn subtask_of(&self, input: &str) -> usize;

    /// Some for each subtask but the last.
    fn subtask_inputs(&self) -> Vec<TestInput>;

    /// One pass of making the shrinker's failing input smaller.
    fn shrink(&self, shrinker: &mut Shrinker<'_>);

    /// What is likely to trip a program in an input that it got wrong, beyond the explanation.
    fn traps(&self, _input: &str, _answers: &str) -> Option<Message> {
        None
    }

    /// The cards, armies or boxes in the largest case.
    fn load(&self, input: &str) -> usize;

    /// What keeps cases well clear of whatever makes `slow` slow.
    fn ceiling_below(&self, slow: &str) -> Ceiling {
        Ceiling { load: self.load(slow) / 2, ..Ceiling::NONE }
    }

    /// The cases that are within `ceiling`, if there are any.
    fn lightened(&self, input: &str, ceiling: Ceiling) -> Option<TestInput>;

    /// What is likely to take a program long in `input`.
    fn slowness(&self, input: &str) -> Message;

    /// The classic wrong ideas. Those that have a bound, such as a sieve's, take it from the `smallest`
    /// input that a program fails on.
    fn mistakes(&self, smallest: Option<&str>) -> Vec<Mistake>;

    /// Inputs on which a program is compared with the mistakes.
    fn probes(&self) -> Inputs<'_> {
        let mut dice = Dice::new(0);
        Box::new((0..30).map(move |_| self.generate(&mut dice, usize::MAX)))
    }

    /// A judge whose format differs, and some easy inputs in this format and in that.
    fn other_format(&self) -> Option<(Judge, Vec<[TestInput; 2]>)> {
        None
    }

    fn explain(&self, source: Source<'_>) -> Explanation;

    /// Inputs that are each one small change away from this one.
    fn variations(&self, input: &str, count: usize) -> Vec<String>;

    /// Makes one input whose output alone supports as many clues as can be. A puzzle of one case a run has none.
    fn showcase(&self) -> Option<fn() -> TestInput> {
        None
    }

    /// Inputs that grow towards whatever makes `slow` slow.
    fn ladder(&self, slow: &str) -> Ladder<'_>;

    fn package(&self) -> Package;
}

pub struct Ladder<'a> {
    /// What is counted, as the catalogue's key for it.
    pub unit: &'static str,
    /// Each with its size.
    pub rungs: Box<dyn Iterator<Item = (usize, TestInput)> + 'a>,
}

impl Ladder<'_> {
    /// Each is half as large again.
    pub fn sizes(least: usize, most: usize) -> impl Iterator<Item = usize> + use<> {
        std::iter::successors(Some(least), |size| Some(size + size / 2)).take_while(move |&size| size <= most)
    }
}

/// A kind of input, whose points a program gains by getting all of them right.
pub struct Subtask {
    /// Its column in CSV.
    pub keyword: &'static str,
    pub name: Message,
    pub points: u8,
}

/// The most that a case may ask of a slow program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ceiling {
    pub load: usize,
    /// The items that a search has to arrange.
    pub depth: usize,
}

impl Ceiling {
    pub const NONE: Self = Self { load: usize::MAX, depth: usize::MAX };

    pub fn and(self, other: Self) -> Self {
        Self { load: self.load.min(other.load), depth: self.depth.min(other.depth) }
    }
}

/// The texts of a problem package. The programs are C++.
pub struct Package {
    /// In LaTeX.
    pub statement: String,
    pub samples: Vec<TestInput>,
    /// It may include `strict.h`.
    pub validator: String,
    pub solution: String,
    pub planted: &'static [PlantedMistake],
}

/// A change to the solution that gives it one of the classic mistakes.
pub struct PlantedMistake {
    pub mistake: &'static str,
    pub right: &'static str,
    pub wrong: &'static str,
}
