//! One game, played once so that it can be shown after any box at once.

use serde::{Deserialize, Serialize};
use ternion_core::turtles::{Cell, Colour, Round, Seller, SellerGame};

use super::sale::Sale;
use crate::message;
use crate::task::{Cancelled, Control, Shared, Task};
use crate::words::Message;

const MOST_CHECKPOINTS: usize = 2000;

/// The game just after a box was opened.
#[derive(Clone, Serialize, Deserialize)]
pub struct ReplayStep<'a> {
    pub game: SellerGame,
    /// The rounds that have ended, and the latest of them.
    pub rounds: u64,
    pub round: Option<Round>,
    /// Whether this box ended that round.
    pub ends_round: bool,
    #[serde(skip)]
    pub unopened: &'a [Colour],
}

impl ReplayStep<'_> {
    /// Opens up to `count` boxes.
    fn open(&mut self, count: usize) {
        for _ in 0..count {
            let Some((&colour, rest)) = self.unopened.split_first() else { return };
            let Ok(round) = self.game.open(colour) else { return };
            self.unopened = rest;
            self.ends_round = round.is_some();
            self.rounds += u64::from(self.ends_round);
            self.round = round.or(self.round);
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PlaySale {
    pub sale: Shared<Sale>,
    pub seller: Seller,
}

#[derive(Serialize, Deserialize)]
pub struct Replay {
    #[serde(skip)]
    sale: Shared<Sale>,
    /// The game after every `stride` boxes, from none.
    checkpoints: Vec<ReplayStep<'static>>,
    stride: usize,
    pub opened: usize,
    pub rounds: u64,
    /// The boxes opened by the end of the first round.
    pub first_round: usize,
}

impl Task for PlaySale {
    type Output = Replay;

    fn activity(&self) -> Message {
        message!("activity-playing")
    }

    fn run(self, control: &Control) -> Result<Replay, Cancelled> {
        let Self { sale, seller } = self;
        let stride = sale.boxes.len().div_ceil(MOST_CHECKPOINTS).max(1);
        let game = SellerGame::new(seller, sale.bought);
        let mut now = ReplayStep { game, rounds: 0, round: None, ends_round: false, unopened: &sale.boxes };
        let mut checkpoints = Vec::new();

        let mut first_round = 0;

        loop {
            let opened = now.game.opened() as usize;
            if opened.is_multiple_of(stride) {
                control.step(opened, sale.boxes.len())?;
                checkpoints.push(ReplayStep { unopened: &[], ..now.clone() });
            }
            if now.game.is_over() || now.unopened.is_empty() {
                let rounds = now.rounds;
                return Ok(Replay { sale, checkpoints, stride, opened, rounds, first_round });
            }
            first_round += usize::from(now.rounds == 0);
            now.open(1);
        }
    }

    fn rejoin(self, replay: &mut Replay) {
        replay.sale = self.sale;
    }
}

impl Replay {
    pub fn after(&self, opened: usize) -> ReplayStep<'_> {
        let unopened = &self.sale.boxes[opened - opened % self.stride..];
        let mut step = ReplayStep { unopened, ..self.checkpoints[opened / self.stride].clone() };
        step.open(opened % self.stride);
        step
    }

    /// The ends of the last few rounds, up to `most`, that are over after so many boxes.
    pub fn rounds_until(&self, opened: usize, most: usize) -> Vec<ReplayStep<'_>> {
        let first = opened.saturating_sub(most * Cell::all().count());
        let mut step = self.after(first);
        let mut ends = Vec::new();
        for _ in first..opened {
            step.open(1);
            ends.extend(step.ends_round.then(|| step.clone()));
        }
        ends.split_off(ends.len().saturating_sub(most))
    }

    /// The boxes that have been opened when the next round ends.
    pub fn next_round(&self, opened: usize) -> usize {
        let mut step = self.after(opened);
        let ends_round = |_: &usize| {
            step.open(1);
            step.ends_round
        };
        (opened + 1..self.opened).find(ends_round).unwrap_or(self.opened)
    }
}
