//! How often each player wins, by simulation.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ternion_core::text::STATEMENT_CARDS;
use ternion_core::triples::{DECK_SIZE, Dealer, Fairness, Player};
use ternion_core::{Dice, Watcher};

use super::stocks::test_input;
use crate::message;
use crate::task::{Cancelled, Control, Task};
use crate::words::Message;

pub const GAMES: u32 = 20_000;
pub const MOST_CARDS_SIMULATED: u32 = *STATEMENT_CARDS.end();
/// From the statement's smallest stock to a whole deck.
const SIZES_COMPARED: u32 = DECK_SIZE - *STATEMENT_CARDS.start() + 1;

/// How stocks are dealt. It is stored.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealing {
    pub cards: u32,
    pub from_deck: bool,
}

impl Default for Dealing {
    fn default() -> Self {
        Self { cards: 51, from_deck: true }
    }
}

impl Dealing {
    /// Whether the first player draws more of a stock than the second.
    pub fn favours_the_first(cards: u32) -> bool {
        Player::drawing(cards as usize) == Player::Second
    }

    /// The stock sizes that this way of dealing allows.
    pub const fn sizes(self) -> RangeInclusive<u32> {
        *STATEMENT_CARDS.start()..=if self.from_deck { DECK_SIZE } else { MOST_CARDS_SIMULATED }
    }

    /// `None` if a deck hasn't that many cards.
    pub const fn dealer(self) -> Option<Dealer> {
        if self.from_deck { Dealer::from_deck(self.cards) } else { Some(Dealer::random(self.cards)) }
    }

    /// An input of one game.
    pub fn deal(self, seed: u64) -> Option<String> {
        let mut stock = Vec::new();
        self.dealer()?.deal(&mut Dice::new(seed), |card| stock.push(card));
        Some(test_input(&[stock]).text)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct SimulateGames {
    pub dealing: Dealing,
    /// Whether the sizes below are simulated too, to compare with.
    pub with_smaller: bool,
    pub games: u32,
    pub seed: u64,
}

impl SimulateGames {
    /// Each stock size, smallest first, and how its games ended. A row is simulated when it is asked for.
    pub fn rows(self, watcher: &mut Watcher<'_>) -> impl Iterator<Item = Result<(u32, Fairness), Cancelled>> {
        let largest = self.dealing.cards;
        let smallest = if self.with_smaller {
            largest.saturating_sub(SIZES_COMPARED - 1).max(*STATEMENT_CARDS.start()).min(largest)
        } else {
            largest
        };
        let dealers = (smallest..=largest)
            .filter_map(move |cards| Some((cards, Dealing { cards, ..self.dealing }.dealer()?)));
        let simulate = move |(cards, dealer): (u32, Dealer)| {
            // Each size has a stream of its own, so that neighbouring points are independent.
            let seed = self.seed.wrapping_add(u64::from(cards) << 32);
            let before = (cards - smallest) as f32;
            let all = (largest - smallest + 1) as f32;
            Ok((cards, dealer.fairness(self.games, seed, &mut |share| watcher((before + share) / all))?))
        };
        dealers.map(simulate)
    }
}

impl Task for SimulateGames {
    type Output = Vec<(u32, Fairness)>;

    fn activity(&self) -> Message {
        message!("activity-simulating")
    }

    fn run(self, control: &Control) -> Result<Self::Output, Cancelled> {
        self.rows(&mut |share| control.report(share)).collect()
    }
}
