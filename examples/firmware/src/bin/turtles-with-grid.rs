//! As `turtles-alone`, with the grid that lines and replays need.

#![no_std]
#![no_main]

mod rig;

use ternion_core::turtles::{Colour, Game, Rules};

#[cortex_m_rt::entry]
fn main() -> ! {
    rig::start_uart();
    if let [low, high, boxes @ ..] = rig::input() {
        // The rules are hidden from the optimiser, so the figures include every house rule.
        let rules = core::hint::black_box(Rules::STATEMENT);
        let mut game = Game::new(rules, u16::from_le_bytes([*low, *high]).into());
        boxes.iter().all(|&digit| Colour::new(digit).is_some_and(|colour| game.open(colour).is_ok()));
        rig::send(&game.opened().to_le_bytes());
    }
    rig::halt()
}
