//! Maximus for two buttons and 5 × 5 LEDs. Nothing here knows a board.

#![cfg_attr(not(test), no_std)]

mod button;
mod game;
mod picture;
#[cfg(test)]
mod tests;

pub use button::Button;
pub use game::{Command, Game};
pub use picture::Picture;

/// The buttons are sampled once a frame, and all time is counted in frames.
pub const FRAME_MILLISECONDS: u32 = 6;

const fn frames_in(milliseconds: u32) -> u32 {
    milliseconds / FRAME_MILLISECONDS
}
