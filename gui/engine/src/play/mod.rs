//! Playing by hand: seeds, history, hints, solving and saving, written once for every puzzle.

pub(crate) mod by_number;
mod deal;
mod session;

use std::fmt::Debug;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ternion_core::Dice;

use crate::message;
use crate::words::Message;
pub use deal::{DealGame, DealtGame, Origin};
pub use session::{SavedGame, Session};

/// A position in a puzzle's game. It knows the rules, and nothing of how it was reached or is shown.
pub trait Playable: Clone + 'static {
    /// What was dealt. It is stored, so that a saved game doesn't depend on how seeds are dealt.
    type Setup: Clone + Send + Serialize + DeserializeOwned;
    /// It is stored.
    type Move: Copy + Debug + PartialEq + Serialize + DeserializeOwned;
    /// Why a move can't be made.
    type Refusal: Debug;

    fn deal(dice: &mut Dice, difficulty: Difficulty) -> Self::Setup;

    /// `None` if that is no game, or too large a one to play by hand.
    fn start(setup: &Self::Setup) -> Option<Self>;

    fn after(&self, step: Self::Move) -> Result<Self, Self::Refusal>;

    /// The next move of the best play from here. `None` once the game is over.
    fn hint(&self) -> Option<Self::Move>;

    /// How "solve from here" is to show the moves that are left.
    fn solver_plan(&self) -> SolverPlan<Self::Move> {
        SolverPlan::EVERY_MOVE
    }

    /// Why `step`, made here, gave up the best result.
    fn mistake(&self, step: Self::Move) -> Message;

    /// Whether the best result can still be had without going back on anything.
    fn is_on_course(&self) -> bool;

    fn is_over(&self) -> bool;
}

#[derive(Clone, Copy)]
pub struct SolverPlan<M> {
    /// How long each move is left to be seen.
    pub pace: Duration,
    /// For a route too long to watch: the moves to show, and then one that stands for all the rest.
    pub skip: Option<(usize, M)>,
}

impl<M> SolverPlan<M> {
    pub const EVERY_MOVE: Self = Self { pace: Duration::from_millis(450), skip: None };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> Message {
        match self {
            Self::Easy => message!("difficulty-easy"),
            Self::Medium => message!("difficulty-medium"),
            Self::Hard => message!("difficulty-hard"),
        }
    }
}

/// How a finished game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won,
    /// The best result, with moves that the solver made.
    Solved,
    Lost,
}
