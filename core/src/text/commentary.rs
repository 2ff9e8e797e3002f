//! The reasoning as lines of text, written as a reader's events arrive.

use core::fmt::{self, Write};

use super::number::number;
use super::{Event, Verdict};
use crate::maximus::{Country, Orders};
use crate::triples::Player;
use crate::turtles::{Game, Rules};

/// The most armies whose moves are listed.
const MOST_ARMIES_LISTED: usize = 4;

/// Explains an input in constant memory: each hand's drops, each round, and the shortest routes of
/// up to four armies. Every line is indented by two spaces, so that answers stand out.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Commentary {
    rules: Rules,
    game: Game,
    rounds: u64,
}

impl Commentary {
    /// `rules` must be the reader's.
    #[must_use]
    pub const fn new(rules: Rules) -> Self {
        Self { rules, game: Game::new(rules, 0), rounds: 0 }
    }

    /// Writes what there is to say about `event`. Pass it every event, in order.
    ///
    /// # Errors
    /// If `output` fails.
    pub fn follow(&mut self, event: Event<'_>, output: &mut dyn Write) -> fmt::Result {
        match event {
            Event::Stock { game, .. } => {
                for player in Player::BOTH {
                    writeln!(output, "  Player {}: {}", number(player.number()), game.hand(player).drops())?;
                }
                writeln!(output, "  {}", Verdict(game))?;
            }
            Event::Purchase(bought) => {
                self.game = Game::new(self.rules, bought);
                self.rounds = 0;
            }
            Event::Boxes(boxes) => {
                for &colour in boxes {
                    if let Ok(Some(round)) = self.game.open(colour) {
                        self.rounds += 1;
                        let (opened, owed) = (number(self.game.opened()), number(self.game.owed()));
                        writeln!(
                            output,
                            "  Round {}: {round} ({opened} opened, {owed} owed)",
                            number(self.rounds)
                        )?;
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Lists the moves of a Maximus query if they are few. It is apart from [`follow`](Self::follow)
    /// because counts are often printed later than they are read.
    ///
    /// # Errors
    /// If `output` fails.
    pub fn route(armies: u32, output: &mut dyn Write) -> fmt::Result {
        let mut position = [Country::START; MOST_ARMIES_LISTED];
        let position =
            usize::try_from(armies).ok().and_then(|len| position.get_mut(..len)).unwrap_or_default();
        (1_u32..u32::MAX)
            .zip(Orders::STATEMENT.moves(position))
            .try_for_each(|(index, step)| writeln!(output, "  {}. {step}", number(index)))
    }
}
