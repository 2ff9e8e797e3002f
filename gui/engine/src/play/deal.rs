//! Dealing a game. A hard one can take thousands of tries, so it is a task.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use ternion_core::Dice;

use super::{Difficulty, Playable};
use crate::message;
use crate::task::{Cancelled, Control, Task};
use crate::words::Message;

/// Where a game came from. A seed and a difficulty give the same game on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub seed: u32,
    pub difficulty: Difficulty,
    /// It was made from the user's input instead, and the rest is only for the next game.
    pub is_from_input: bool,
}

#[derive(Serialize, Deserialize)]
pub struct DealGame<G> {
    origin: Origin,
    game: PhantomData<fn() -> G>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct DealtGame<G: Playable> {
    pub(super) origin: Origin,
    pub(super) setup: G::Setup,
}

impl<G: Playable> DealGame<G> {
    pub const fn new(seed: u32, difficulty: Difficulty) -> Self {
        Self { origin: Origin { seed, difficulty, is_from_input: false }, game: PhantomData }
    }

    pub fn deal(self) -> DealtGame<G> {
        let origin @ Origin { seed, difficulty, .. } = self.origin;
        DealtGame {
            origin,
            setup: G::deal(&mut Dice::new(u64::from(seed) << 2 | difficulty as u64), difficulty),
        }
    }
}

impl<G: Playable> Task for DealGame<G> {
    type Output = DealtGame<G>;

    fn activity(&self) -> Message {
        message!("activity-dealing-game")
    }

    fn run(self, _: &Control) -> Result<DealtGame<G>, Cancelled> {
        Ok(self.deal())
    }
}
