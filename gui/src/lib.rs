//! The `ternion` program: a desktop app, and the same features on the command line.
//!
//! This library exists to serve the program, and [`run`] is all that it promises. To solve the puzzles
//! from Rust, use `ternion-core`.

#![allow(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "sizes become shares for progress bars"
)]

mod cli;
#[cfg(feature = "window")]
mod desktop;
mod feedback;
mod files;
mod locale;
mod programs;
mod submissions;
#[cfg(windows)]
mod win32;

pub use cli::run;
#[cfg(feature = "window")]
#[doc(hidden)]
pub use desktop::App;
