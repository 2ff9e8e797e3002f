//! What a puzzle is to the engine.

use ternion_core::Dice;
use ternion_core::text;
use ternion_core::turtles::Seller;

use crate::play::Playable;
use crate::reading::{Judge, ReadOptions, Record};
use crate::solve::Explainer;
use crate::trial::Tester;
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

    fn tester(&self, judge: Judge) -> &'static dyn Tester;

    /// Forgiving reading under the statement's rules.
    fn read_options(&self) -> ReadOptions {
        ReadOptions::new(self.syntax())
    }
}
