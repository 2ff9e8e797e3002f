//! A short game, round by round, and where each of its turtles came from.

use ternion_core::turtles::{Cell, Colour, Game, Grid, Pattern, Round, Rules};

use crate::message;
use crate::words::Message;

pub struct PlayedRound {
    pub round: Round,
    /// The game once the round's matches have left.
    pub game: Game,
}

impl PlayedRound {
    /// Then no later check is made.
    pub fn is_all_different(&self) -> bool {
        self.round.matches().iter().any(|found| found.pattern == Pattern::Distinct)
    }
}

/// What a box was opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxSource {
    Bought,
    Lucky,
    Pairs,
    Lines,
    AllDifferent,
    Cleared,
}

impl BoxSource {
    const GIFTS: [Self; 5] = [Self::Lucky, Self::AllDifferent, Self::Lines, Self::Pairs, Self::Cleared];

    pub const fn of(pattern: Pattern) -> Self {
        match pattern {
            Pattern::Lucky(_) => Self::Lucky,
            Pattern::Pair(_) => Self::Pairs,
            Pattern::Line(_) => Self::Lines,
            Pattern::Distinct => Self::AllDifferent,
            _ => Self::Cleared,
        }
    }

    /// The gifts that `rules` have, in the order that a round checks for them.
    pub fn checks(rules: Rules) -> impl Iterator<Item = Self> {
        Self::GIFTS.into_iter().filter(move |source| match source {
            Self::Lucky => rules.lucky.is_some(),
            Self::Lines => rules.line.is_some(),
            _ => true,
        })
    }

    pub fn name(self) -> Message {
        match self {
            Self::Bought => message!("source-bought"),
            Self::Lucky => message!("source-lucky"),
            Self::Pairs => message!("source-pairs"),
            Self::Lines => message!("source-lines"),
            Self::AllDifferent => message!("source-all-different"),
            Self::Cleared => message!("source-cleared"),
        }
    }
}

pub struct Ledger {
    pub rules: Rules,
    pub bought: u32,
    /// The boxes that were opened: one for each turtle won.
    pub opened: Vec<Colour>,
    pub rounds: Vec<PlayedRound>,
}

impl Ledger {
    /// Longer games are not followed by hand.
    pub const MOST_BOXES: usize = 500;

    /// `None` unless the game ends within the boxes, and within [`MOST_BOXES`](Self::MOST_BOXES).
    pub fn new(rules: Rules, bought: u32, boxes: &[Colour]) -> Option<Self> {
        let (mut game, mut rounds) = (Game::new(rules, bought), Vec::new());
        for &colour in boxes.iter().take(Self::MOST_BOXES) {
            let Ok(round) = game.open(colour) else { break };
            rounds.extend(round.map(|round| PlayedRound { round, game: game.clone() }));
        }
        let opened = boxes[..game.opened() as usize].to_vec();
        (game.is_over() && bought > 0).then_some(Self { rules, bought, opened, rounds })
    }

    /// Each source that brought any boxes, and how many.
    pub fn sources(&self) -> Vec<(BoxSource, u32)> {
        let matches = || self.rounds.iter().flat_map(|played| played.round.matches().to_vec());
        let gifts = BoxSource::GIFTS.map(|source| {
            (
                source,
                matches()
                    .filter(|found| BoxSource::of(found.pattern) == source)
                    .map(|found| found.gift)
                    .sum(),
            )
        });
        [(BoxSource::Bought, self.bought)].into_iter().chain(gifts).filter(|&(_, boxes)| boxes > 0).collect()
    }

    /// The grid after so many boxes, before any round that the last one ends is checked; and that round.
    pub fn grid_after(&self, boxes: usize) -> (Grid, Option<Round>) {
        let mut game = Game::new(self.rules, self.bought);
        let round =
            self.opened[..boxes].iter().map(|&colour| game.open(colour).ok().flatten()).last().flatten();
        (round.map_or(*game.grid(), |round| *round.grid()), round)
    }
}

/// The colours that `grid` holds an odd number of: all that stays of it once pairs have left.
pub fn odd_colours(grid: &Grid) -> Vec<Colour> {
    let copies = |colour| Cell::all().filter(|&cell| grid.get(cell) == Some(colour)).count();
    Colour::all().filter(|&colour| copies(colour) % 2 == 1).collect()
}

/// The boxes earned by a purchase of just these two, under the statement's rules.
pub fn owed_after_two(boxes: [Colour; 2]) -> u64 {
    let mut game = Game::new(Rules::STATEMENT, 2);
    for colour in boxes {
        let _ = game.open(colour);
    }
    game.owed()
}
