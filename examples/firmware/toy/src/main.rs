//! The board: two buttons in, and 25 LEDs out.

#![no_std]
#![no_main]

use embedded_hal::digital::InputPin;
use maximus_toy::{Button, Command, FRAME_MILLISECONDS, Game};
use microbit::display::blocking::Display;
use microbit::hal::{Rng, Timer};
use ternion_core::Dice;

#[cortex_m_rt::entry]
fn main() -> ! {
    let Some(mut board) = microbit::Board::take() else { halt() };
    let mut display = Display::new(board.display_pins);
    let mut timer = Timer::new(board.TIMER0);
    let mut game = Game::new(Dice::new(Rng::new(board.RNG).random_u64()));
    let mut left = Button::new(Command::Pick, Command::Hint);
    let mut right = Button::new(Command::March, Command::Undo);
    loop {
        let Ok(is_left_down) = board.buttons.button_a.is_low();
        let Ok(is_right_down) = board.buttons.button_b.is_low();
        for command in [left.sample(is_left_down), right.sample(is_right_down)].into_iter().flatten() {
            game.obey(command);
        }
        // It returns when the frame is over, and so sets the pace.
        display.show(&mut timer, game.next_frame(), FRAME_MILLISECONDS);
    }
}

fn halt() -> ! {
    loop {
        core::hint::spin_loop();
    }
}

/// A release build links only if the optimiser has removed every path that leads here.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    #[cfg(all(feature = "prove-no-panic", not(debug_assertions)))]
    {
        unsafe extern "C" {
            safe fn error_a_panic_is_possible_see_the_readme();
        }
        error_a_panic_is_possible_see_the_readme();
    }
    halt()
}
