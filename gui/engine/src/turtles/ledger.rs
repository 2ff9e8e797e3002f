//! A short game, round by round, and where each of its turtles came from.

use serde::{Deserialize, Serialize};
use ternion_core::turtles::{Cell, Colour, Game, Grid, Pattern, Round, Rules, Seller, SellerGame};

use crate::message;
use crate::words::Message;

pub struct PlayedRound {
    pub round: Round,
    /// The game once the round's matches have left.
    pub game: SellerGame,
}

impl PlayedRound {
    /// Then no later check is made.
    pub fn is_all_different(&self) -> bool {
        self.round.matches().iter().any(|found| found.pattern == Pattern::Distinct)
    }
}

/// What a box was opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoxSource {
    Bought,
    Lucky,
    /// A colour that earns boxes for anyone, as a hidden turtle does.
    Bonus,
    Pairs,
    Lines,
    AllDifferent,
    Cleared,
}

impl BoxSource {
    pub(super) const GIFTS: [Self; 6] =
        [Self::Lucky, Self::Bonus, Self::AllDifferent, Self::Lines, Self::Pairs, Self::Cleared];

    pub const fn of(pattern: Pattern) -> Self {
        match pattern {
            Pattern::Lucky(_) => Self::Lucky,
            Pattern::Pair(_) => Self::Pairs,
            Pattern::Line(_) => Self::Lines,
            Pattern::Distinct => Self::AllDifferent,
            Pattern::Cleared => Self::Cleared,
        }
    }

    /// The gifts that `seller` has, in the order that a round checks for them.
    pub fn checks(seller: Seller) -> impl Iterator<Item = Self> {
        Self::GIFTS.into_iter().filter(move |source| match source {
            Self::Lucky => seller.colours().any(|colour| seller.gift(colour) > 0),
            // It is checked with the lucky colour.
            Self::Bonus => false,
            Self::Lines => seller.rules().line.is_some(),
            _ => true,
        })
    }

    /// Each source that brought any boxes, and how many.
    pub(super) fn totals(seller: &Seller, bought: u32, gifts: &[(Pattern, u32)]) -> Vec<(Self, u32)> {
        let rules = seller.rules();
        let parts = |&(pattern, boxes): &(Pattern, u32)| {
            let own = match pattern {
                Pattern::Lucky(colour) if rules.lucky == Some(colour) => boxes.min(rules.lucky_bonus.into()),
                Pattern::Lucky(_) => 0,
                _ => boxes,
            };
            [(Self::of(pattern), own), (Self::Bonus, boxes - own)]
        };
        let total = |source| {
            gifts
                .iter()
                .flat_map(parts)
                .filter(|gift| gift.0 == source)
                .fold(0, |sum: u32, gift| sum.saturating_add(gift.1))
        };
        let gifts = Self::GIFTS.map(|source| (source, total(source)));
        [(Self::Bought, bought)].into_iter().chain(gifts).filter(|&(_, boxes)| boxes > 0).collect()
    }

    pub fn name(self) -> Message {
        match self {
            Self::Bought => message!("source-bought"),
            Self::Lucky => message!("source-lucky"),
            Self::Bonus => message!("source-bonus"),
            Self::Pairs => message!("source-pairs"),
            Self::Lines => message!("source-lines"),
            Self::AllDifferent => message!("source-all-different"),
            Self::Cleared => message!("source-cleared"),
        }
    }
}

pub struct Ledger {
    pub seller: Seller,
    pub bought: u32,
    /// The boxes that were opened: one for each turtle won.
    pub opened: Vec<Colour>,
    pub rounds: Vec<PlayedRound>,
}

impl Ledger {
    /// Longer games are not followed by hand.
    pub const MOST_BOXES: usize = 500;

    /// `None` unless the game ends within the boxes, and within [`MOST_BOXES`](Self::MOST_BOXES).
    pub fn new(seller: Seller, bought: u32, boxes: &[Colour]) -> Option<Self> {
        let mut game = SellerGame::new(seller, bought);
        let mut rounds = Vec::new();
        for &colour in boxes.iter().take(Self::MOST_BOXES) {
            let Ok(round) = game.open(colour) else { break };
            rounds.extend(round.map(|round| PlayedRound { round, game: game.clone() }));
        }
        let opened = boxes[..game.opened() as usize].to_vec();
        (game.is_over() && bought > 0).then_some(Self { seller, bought, opened, rounds })
    }

    pub fn sources(&self) -> Vec<(BoxSource, u32)> {
        let earnings = self.rounds.iter().flat_map(|played| played.round.matches());
        BoxSource::totals(
            &self.seller,
            self.bought,
            &earnings.map(|found| (found.pattern, found.gift)).collect::<Vec<_>>(),
        )
    }

    /// The grid after so many boxes.
    pub fn grid_after(&self, boxes: usize) -> GridView {
        let mut game = SellerGame::new(self.seller, self.bought);
        let rounds = self.opened[..boxes].iter().map(|&colour| game.open(colour).ok().flatten());
        let checked = rounds.last().flatten();
        GridView::new(&game, checked)
    }
}

/// The grid just after a box, before any matches have left it.
pub struct GridView {
    pub grid: Grid,
    /// The round that the box ended, if it did.
    pub checked: Option<Round>,
}

impl GridView {
    pub fn new(game: &SellerGame, checked: Option<Round>) -> Self {
        Self { grid: *checked.as_ref().map_or(game.grid(), Round::grid), checked }
    }

    /// The colours that it holds an odd number of: all that stays of it once pairs have left.
    pub fn odd_colours(&self) -> Vec<Colour> {
        let copies = |colour| Cell::all().filter(|&cell| self.grid.get(cell) == Some(colour)).count();
        Colour::digits().filter(|&colour| copies(colour) % 2 == 1).collect()
    }
}

/// The boxes earned by a purchase of just these two, under the statement's rules.
pub fn owed_after_two(boxes: [Colour; 2]) -> u64 {
    let mut game = Game::new(Rules::STATEMENT, 2);
    for colour in boxes {
        let _ = game.open(colour);
    }
    game.owed()
}
