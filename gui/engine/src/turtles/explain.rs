//! Each round of a game, and the rules that it is played by.

use ternion_core::text::Event;
use ternion_core::turtles::{Cell, Match, Pattern, Round, Rules, Seller, SellerGame};

use crate::explainer::Explainer;
use crate::message;
use crate::words::{ListOf, Message};

pub(crate) struct RoundExplainer {
    game: SellerGame,
    rounds: u64,
}

impl RoundExplainer {
    pub(crate) const fn new(seller: Seller) -> Self {
        Self { game: SellerGame::new(seller, 0), rounds: 0 }
    }

    fn describe(&self, round: &Round) -> Message {
        let matches = round.matches();
        let events = matches.iter().map(earning);
        let events = events.chain(matches.is_empty().then(|| message!("turtles-no-match")));
        let events = events.chain(round.is_last().then(|| message!("turtles-game-ends")));
        message!(
            "turtles-round",
            round = self.rounds,
            grid = sketch(round),
            events = ListOf::Clauses.join(events),
            opened = self.game.opened(),
            owed = self.game.owed(),
        )
    }
}

impl Explainer for RoundExplainer {
    fn follow(&mut self, event: Event<'_>, line: &mut dyn FnMut(Message)) {
        match event {
            Event::Purchase(bought) => self.game = SellerGame::new(*self.game.terms(), bought),
            Event::Boxes(boxes) => {
                for &colour in boxes {
                    if let Ok(Some(round)) = self.game.open(colour) {
                        self.rounds += 1;
                        line(self.describe(&round));
                    }
                }
            }
            _ => {}
        }
    }
}

/// As `[112 345 67.]`, with a dot for an empty cell.
pub(super) fn sketch(round: &Round) -> String {
    let mut sketch = String::from("[");
    for cell in Cell::all() {
        sketch.push(round.grid().get(cell).map_or('.', |colour| char::from(b'0' + colour.number())));
        sketch.extend(matches!(cell.number(), 3 | 6).then_some(' '));
    }
    sketch + "]"
}

/// What matched, and what it earned.
pub fn earning(found: &Match) -> Message {
    earning_at(found, found.cells.iter())
}

/// The same, for a match that is shown in other `cells`.
pub fn earning_at(found: &Match, cells: impl Iterator<Item = Cell>) -> Message {
    let mut cells = cells.map(Cell::number);
    let [first, second, third] = std::array::from_fn(|_| cells.next().unwrap_or_default());
    let pattern = match found.pattern {
        Pattern::Lucky(colour) => message!("turtles-match-lucky", colour = colour.number(), cell = first),
        Pattern::Line(colour) => {
            message!("turtles-match-line", colour = colour.number(), first, second, third)
        }
        Pattern::Pair(colour) => message!("turtles-match-pair", colour = colour.number(), first, second),
        Pattern::Distinct => message!("turtles-match-distinct"),
        Pattern::Cleared => message!("turtles-match-cleared"),
    };
    message!("turtles-earning", pattern, boxes = found.gift)
}

/// The statement's rules, or how these differ from them.
pub fn rules_name(seller: Seller) -> Message {
    let rules = seller.rules();
    let usual = Rules::STATEMENT;
    let colours = seller.colours().len();
    if seller == Seller::STATEMENT {
        return message!("turtles-statement-rules");
    }
    let changes = [
        (rules.pair != usual.pair).then(|| message!("turtles-change-pair", boxes = rules.pair)),
        (rules.distinct != usual.distinct)
            .then(|| message!("turtles-change-distinct", boxes = rules.distinct)),
        (rules.cleared != usual.cleared).then(|| message!("turtles-change-cleared", boxes = rules.cleared)),
        rules.line.map(|boxes| message!("turtles-change-line", boxes)),
        (!seller.is_even()).then(|| message!("turtles-change-shares", colours)),
        (seller.is_even() && colours != Seller::STATEMENT.colours().len())
            .then(|| message!("turtles-change-colours", colours)),
    ];
    let lucky = seller.colours().filter(|&colour| seller.gift(colour) > 0);
    let lucky = lucky.map(|colour| {
        message!("turtles-change-lucky", colour = colour.number(), boxes = seller.gift(colour))
    });
    message!(
        "turtles-house-rules",
        changes = ListOf::Phrases.join(changes.into_iter().flatten().chain(lucky))
    )
}
