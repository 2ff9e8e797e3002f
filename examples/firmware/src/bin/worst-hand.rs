//! Times the search on all 3^13 leftover hands, and sends how many of each card the slowest has.

#![no_std]
#![no_main]

mod rig;

use ternion_core::triples::{Card, Hand};

const TIMER: usize = 0x4000_8000;

fn now() -> u32 {
    rig::write(TIMER + 0x040, 1); // CAPTURE[0]
    rig::read(TIMER + 0x540) // CC[0]
}

#[cortex_m_rt::entry]
fn main() -> ! {
    rig::write(TIMER + 0x508, 3); // BITMODE: 32 bits
    rig::write(TIMER + 0x510, 0); // PRESCALER: 16 MHz
    rig::write(TIMER, 1); // START
    let mut copies = [0_u8; 13];
    let mut worst = (0, [0; 13]);
    // Counts in base 3.
    while let Some(lowest) = copies.iter().position(|&count| count < 2) {
        copies
            .iter_mut()
            .take(lowest + 1)
            .for_each(|count| *count = if *count == 2 { 0 } else { *count + 1 });
        let mut hand = Hand::new();
        for (card, count) in Card::all().zip(copies) {
            (0..count).all(|_| hand.add(card).is_ok());
        }
        let start = now();
        core::hint::black_box(core::hint::black_box(&hand).score());
        let ticks = now().wrapping_sub(start);
        if ticks > worst.0 {
            worst = (ticks, copies);
        }
    }
    rig::start_uart();
    rig::send(&worst.1);
    rig::halt()
}
