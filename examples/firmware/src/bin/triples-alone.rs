//! Triples alone: a byte a card in, the winner out.

#![no_std]
#![no_main]

mod rig;

use ternion_core::triples::{Card, Game};

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut game = Game::new();
    rig::start_uart();
    if rig::input().iter().all(|&value| Card::new(value).is_some_and(|card| game.draw(card).is_ok())) {
        rig::send(&[game.outcome().code()]);
    }
    rig::halt()
}
