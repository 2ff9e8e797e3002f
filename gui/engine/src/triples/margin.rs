//! By how much a game is won, and on which kind of triple.

use serde::{Deserialize, Serialize};
use ternion_core::triples::{Game, Player, Score};

use crate::message;
use crate::words::Message;

/// No hand has more common triples.
const MOST_COMMON: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Margin {
    Level,
    /// The perfect triples are level.
    Common(u32),
    Perfect(u32),
}

impl Margin {
    pub const WIDEST_ON_COMMON: Self = Self::Common(MOST_COMMON);

    pub fn of(game: &Game) -> Self {
        Self::between(Player::BOTH.map(|player| game.hand(player).score()))
    }

    pub const fn between([first, second]: [Score; 2]) -> Self {
        match (first.perfect.abs_diff(second.perfect), first.common.abs_diff(second.common)) {
            (0, 0) => Self::Level,
            (0, common) => Self::Common(common),
            (perfect, _) => Self::Perfect(perfect),
        }
    }

    /// The closer the game, the lower.
    pub const fn rank(self) -> u32 {
        match self {
            Self::Level => 0,
            Self::Common(triples) => triples,
            Self::Perfect(triples) => MOST_COMMON + triples,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Level => message!("margin-level"),
            Self::Common(triples) => message!("margin-common", triples),
            Self::Perfect(triples) => message!("margin-perfect", triples),
        }
    }
}
