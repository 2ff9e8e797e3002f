//! Turtles alone: the purchase in two bytes and a byte a box in, the turtles won out.

#![no_std]
#![no_main]

mod rig;

use ternion_core::turtles::{Colour, Rules, Tally};

#[cortex_m_rt::entry]
fn main() -> ! {
    rig::start_uart();
    if let [low, high, boxes @ ..] = rig::input()
        // Hidden from the optimiser, so that the figures hold for any bonuses and a lucky colour.
        && let Some(mut tally) = Tally::new(core::hint::black_box(Rules::STATEMENT), u16::from_le_bytes([*low, *high]).into())
    {
        boxes.iter().all(|&digit| Colour::new(digit).is_some_and(|colour| tally.open(colour).is_ok()));
        rig::send(&tally.opened().to_le_bytes());
    }
    rig::halt()
}
