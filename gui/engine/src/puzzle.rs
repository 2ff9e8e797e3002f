//! What a puzzle is to the engine.

use ternion_core::Dice;
use ternion_core::text;
use ternion_core::turtles::Seller;

use crate::play::Playable;
use crate::reading::{ReadOptions, Record};
use crate::solve::Explainer;
use crate::trial::{Shrinker, TestInput};
use crate::words::Message;

/// An input that shows one idea.
pub struct Sample {
    pub name: Message,
    pub text: &'static str,
}

/// How a puzzle introduces itself.
pub struct About {
    pub title: Message,
    pub question: Message,
    pub rules: Message,
    /// What an input holds, and what is printed for it.
    pub format: Message,
}

/// One puzzle. The commands, Check and the app's frame know the puzzles only through this.
pub trait PuzzleKind: Sync {
    /// An input as data.
    type Contents: Record
    where
        Self: Sized;

    /// A position in the game that people play by hand.
    type Play: Playable
    where
        Self: Sized;

    /// Its name on the command line and in files.
    fn keyword(&self) -> &'static str;

    fn about(&self) -> About;

    /// The core's reader for it.
    fn syntax(&self) -> text::Puzzle;

    fn has_house_rules(&self) -> bool {
        false
    }

    /// A page opens on the first.
    fn samples(&self) -> Vec<Sample>;

    /// An input small enough to follow. It depends only on the arguments.
    fn random_input(&self, seller: Seller, dice: &mut Dice) -> String;

    fn explainer(&self, seller: Seller) -> Box<dyn Explainer>;

    /// What is likely to trip a program in an input that it got wrong, beyond the explanation.
    fn traps(&self, _input: &str, _answers: &str) -> Option<Message> {
        None
    }

    /// Enough cases to catch rare mistakes, and few enough for an interpreter to finish in seconds.
    fn default_cases(&self) -> usize;

    /// The same inputs for every check. The first can't be shrunk, so a program that fails on anything
    /// is reported after one run.
    fn edge_cases(&self) -> Vec<TestInput>;

    /// An input that aims at common mistakes, with as many cases as suit the puzzle up to `most_cases`.
    fn generate(&self, dice: &mut Dice, most_cases: usize) -> TestInput;

    /// One pass of making the shrinker's failing input smaller.
    fn shrink(&self, shrinker: &mut Shrinker<'_>);

    /// Forgiving reading under the statement's rules.
    fn read_options(&self) -> ReadOptions {
        ReadOptions::new(self.syntax())
    }
}
