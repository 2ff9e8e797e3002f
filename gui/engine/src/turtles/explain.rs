//! Each round of a game, and the rules that it is played by.

use ternion_core::text::Event;
use ternion_core::turtles::{Cell, Game, Grid, Match, Pattern, Round, Rules};

use crate::message;
use crate::solve::Explainer;
use crate::words::{Argument, Message};

pub(super) struct RoundExplainer {
    rules: Rules,
    game: Game,
    rounds: u64,
}

impl RoundExplainer {
    pub(super) const fn new(rules: Rules) -> Self {
        Self { rules, game: Game::new(rules, 0), rounds: 0 }
    }

    fn describe(&self, round: &Round) -> Message {
        let matches = round.matches();
        let events = matches.iter().map(earning);
        let events = events.chain(matches.is_empty().then(|| message!("turtles-no-match")));
        let events = events.chain(round.is_last().then(|| message!("turtles-game-ends")));
        message!(
            "turtles-round",
            round = self.rounds,
            grid = sketch(round.grid()),
            events = Argument::list("; ", events),
            opened = self.game.opened(),
            owed = self.game.owed(),
        )
    }
}

impl Explainer for RoundExplainer {
    fn follow(&mut self, event: Event<'_>, line: &mut dyn FnMut(Message)) {
        match event {
            Event::Purchase(bought) => self.game = Game::new(self.rules, bought),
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
fn sketch(grid: &Grid) -> String {
    let mut sketch = String::from("[");
    for cell in Cell::all() {
        sketch.push(grid.get(cell).map_or('.', |colour| char::from(b'0' + colour.digit())));
        sketch.extend(matches!(cell.number(), 3 | 6).then_some(' '));
    }
    sketch + "]"
}

/// What matched, and what it earned.
pub fn earning(found: &Match) -> Message {
    let cells = found.cells.iter().map(|cell| cell.number().to_string()).collect::<Vec<_>>().join(", ");
    let pattern = match found.pattern {
        Pattern::Lucky(colour) => message!("turtles-match-lucky", colour = colour.digit(), cells),
        Pattern::Line(colour) => message!("turtles-match-line", colour = colour.digit(), cells),
        Pattern::Pair(colour) => message!("turtles-match-pair", colour = colour.digit(), cells),
        Pattern::Distinct => message!("turtles-match-distinct"),
        _ => message!("turtles-match-cleared"),
    };
    message!("turtles-earning", pattern, boxes = found.gift)
}

/// The statement's rules, or how these differ from them.
pub fn rules_name(rules: Rules) -> Message {
    let usual = Rules::STATEMENT;
    if rules == usual {
        return message!("turtles-statement-rules");
    }
    let changes = [
        (rules.pair != usual.pair).then(|| message!("turtles-change-pair", boxes = rules.pair)),
        (rules.distinct != usual.distinct)
            .then(|| message!("turtles-change-distinct", boxes = rules.distinct)),
        (rules.cleared != usual.cleared).then(|| message!("turtles-change-cleared", boxes = rules.cleared)),
        rules.line.map(|boxes| message!("turtles-change-line", boxes)),
        rules.lucky.map(|colour| message!("turtles-change-lucky", colour = colour.digit())),
    ];
    message!("turtles-house-rules", changes = Argument::list(", ", changes.into_iter().flatten()))
}
