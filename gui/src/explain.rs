//! The reasoning as text. Every line is indented, so that answers stand out and can be filtered.

use std::io::{self, Write};

use ternion_core::maximus::{Country, Orders, route_limbs};
use ternion_core::text::{Event, Verdict};
use ternion_core::triples::Player;
use ternion_core::turtles::{Game, Rules};

use crate::words::{counted, shortened};

/// The most armies whose route is worked out in parts, which takes quadratic time.
pub const MOST_ARMIES_ROUTED: u32 = 5000;
/// The most armies whose moves are listed.
const MOST_ARMIES_LISTED: u32 = 4;

/// Explains Triples and Turtles as their events arrive.
pub struct Commentary {
    rules: Rules,
    game: Game,
    rounds: u64,
}

impl Commentary {
    pub const fn new(rules: Rules) -> Self {
        Self { rules, game: Game::new(rules, 0), rounds: 0 }
    }

    pub fn follow(&mut self, event: Event<'_>, output: &mut dyn Write) -> io::Result<()> {
        match event {
            Event::Stock { game, .. } => {
                for player in Player::BOTH {
                    writeln!(output, "  Player {}: {}", player.number(), game.hand(player).drops())?;
                }
                writeln!(output, "  {}", Verdict(game))?;
            }
            Event::Purchase(bought) => self.game = Game::new(self.rules, bought),
            Event::Boxes(boxes) => {
                for &colour in boxes {
                    if let Ok(Some(round)) = self.game.open(colour) {
                        self.rounds += 1;
                        let (opened, owed) = (self.game.opened(), self.game.owed());
                        writeln!(output, "  Round {}: {round} ({opened} opened, {owed} owed)", self.rounds)?;
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// Why `armies` armies take as many moves as they do.
pub fn why_that_many(armies: u32) -> String {
    if armies == 1 {
        return "Army 1 marches only forwards, so it goes to C2 by way of C1.".to_owned();
    }
    let (others, sum) = (if armies == 2 { "army 2" } else { "the others" }, shift_sum(armies));
    format!(
        "Army 1 must march twice. Around those marches {others} must shift back, forwards and back again: {}.",
        sum.as_deref().unwrap_or("2 × back + forwards + 2 moves")
    )
}

fn shift_sum(armies: u32) -> Option<String> {
    if armies > MOST_ARMIES_ROUTED {
        return None;
    }
    let mut storage = vec![0; route_limbs(armies)];
    let mut shift_from = |country| {
        let mut position = vec![country; armies as usize];
        *position.first_mut()? = Country::GOAL;
        Some(shortened(&Orders::STATEMENT.distance(&position, &mut storage).ok()?.to_string()))
    };
    Some(format!("2 × {} + {} + 2 moves", shift_from(Country::C0)?, shift_from(Country::C1)?))
}

pub fn armies(armies: u32, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "  {}. {}", counted(armies, "army", "armies"), why_that_many(armies))?;
    if armies <= MOST_ARMIES_LISTED {
        for (index, step) in Orders::STATEMENT.moves(&mut vec![Country::START; armies as usize]).enumerate() {
            writeln!(output, "  {}. {step}", index + 1)?;
        }
    }
    Ok(())
}
