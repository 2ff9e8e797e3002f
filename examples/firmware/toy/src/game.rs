//! The game. Every rule is the core's.

use ternion_core::Dice;
use ternion_core::maximus::{Country, Direction, History, Orders, is_won};

use crate::frames_in;
use crate::picture::{self, Picture};

const ORDERS: Orders<'_> = Orders::STATEMENT;
/// One for each row of LEDs.
const MOST_ARMIES: usize = 5;
const FIRST_PAR: u32 = 3;

const REFUSAL: u32 = frames_in(400);
const BLINK: u32 = frames_in(200);
/// So that a press too many doesn't hide the win.
const LEAST_CELEBRATION: u32 = frames_in(1000);

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Picks the top army of the next country that has one.
    Pick,
    /// Marches the picked army.
    March,
    /// Picks the army that should march, and blinks it.
    Hint,
    /// Takes the last march back.
    Undo,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scene {
    Board,
    Hint,
    Refusal,
    Win,
}

/// One deal after another, each harder than the last until five armies can be no harder.
pub struct Game {
    dice: Dice,
    countries: [Country; MOST_ARMIES],
    /// How many of `countries` are in play.
    armies: usize,
    par: u32,
    history: History,
    picked: Country,
    scene: Scene,
    frames_in_scene: u32,
}

impl Game {
    /// Starts with an easy deal.
    #[must_use]
    pub fn new(dice: Dice) -> Self {
        let mut game = Self {
            dice,
            countries: [Country::START; MOST_ARMIES],
            armies: 0,
            par: 0,
            history: History::new(),
            picked: Country::START,
            scene: Scene::Board,
            frames_in_scene: 0,
        };
        game.deal(FIRST_PAR);
        game
    }

    /// After a win, any command deals again.
    pub fn obey(&mut self, command: Command) {
        if self.scene != Scene::Win {
            self.scene = self.play(command).unwrap_or(Scene::Refusal);
            self.frames_in_scene = 0;
        } else if self.frames_in_scene >= LEAST_CELEBRATION {
            let harder = self.par + self.par / 2 + self.dice.below(3);
            self.deal(harder);
        }
    }

    /// Call it once a frame.
    pub fn next_frame(&mut self) -> Picture {
        self.frames_in_scene = self.frames_in_scene.saturating_add(1);
        match self.scene {
            Scene::Win if self.history.moves() == self.par => picture::SMILE,
            Scene::Win => picture::TICK,
            Scene::Refusal if self.frames_in_scene <= REFUSAL => picture::CROSS,
            scene => {
                let position = self.position();
                let picked = self.picked.top_army(position).and_then(|army| ORDERS.march_of(position, army));
                let is_blinking = scene == Scene::Hint && (self.frames_in_scene / BLINK).is_multiple_of(2);
                picture::board(position, picked, is_blinking)
            }
        }
    }

    /// `None` if the command is refused.
    fn play(&mut self, command: Command) -> Option<Scene> {
        let position = self.countries.get_mut(..self.armies)?;
        self.picked = match command {
            Command::Pick => next_occupied(position, self.picked),
            Command::March => {
                let made = ORDERS.march_from(position, self.picked).ok()?;
                self.history.record(made);
                made.to
            }
            Command::Hint => ORDERS.next_move(position)?.from,
            Command::Undo => self.history.undo(position)?.from,
        };
        Some(match command {
            _ if is_won(position) => Scene::Win,
            Command::Hint => Scene::Hint,
            _ => Scene::Board,
        })
    }

    /// With the fewest armies that can be `par` moves from the goal.
    fn deal(&mut self, par: u32) {
        for armies in 1..=MOST_ARMIES {
            let Some(position) = self.countries.get_mut(..armies) else { break };
            (self.armies, self.par) = (armies, ORDERS.scramble(position, par, &mut self.dice));
            if self.par == par {
                break;
            }
        }
        self.history = History::new();
        self.picked = next_occupied(self.position(), Country::GOAL);
        self.scene = Scene::Board;
    }

    fn position(&self) -> &[Country] {
        self.countries.get(..self.armies).unwrap_or_default()
    }
}

/// The first country to the right of `after` that has an army, going round.
fn next_occupied(position: &[Country], after: Country) -> Country {
    let others = [after.next(Direction::Forwards), after.next(Direction::Backwards)];
    others.into_iter().find(|country| position.contains(country)).unwrap_or(after)
}
