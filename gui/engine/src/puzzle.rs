//! What a puzzle is to the engine.

use ternion_core::text;

use crate::testing::{Judge, Tester};
use crate::words::Message;

/// An input that shows one idea.
pub struct Sample {
    pub name: Message,
    pub text: &'static str,
}

/// How a puzzle introduces itself.
pub struct About {
    pub title: Message,
    /// Two sentences for a newcomer.
    pub summary: Message,
    pub question: Message,
    pub rules: Message,
    /// What an input holds, and what is printed for it.
    pub format: Message,
}

/// What the three puzzles have alike.
pub trait PuzzleKind: Sync {
    /// Its name on the command line and in files.
    fn keyword(&self) -> &'static str;

    fn about(&self) -> About;

    /// The core's reader for it.
    fn syntax(&self) -> text::Puzzle;

    /// A page opens on the first.
    fn samples(&self) -> Vec<Sample>;

    fn tester(&self, judge: Judge) -> &'static dyn Tester;
}
