//! The `ternion` program: a desktop app, and the same features on the command line.
//!
//! This library exists to serve the program. To solve the puzzles from Rust, use `ternion-core`.

#![allow(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "counts become pixels and chart points throughout, and inputs are far below 2^32 bytes"
)]

mod app;
mod check;
mod cli;
mod explain;
mod files;
mod inputs;
mod jobs;
mod odds;
mod pages;
mod solve;
mod theme;
mod widgets;
mod words;

#[doc(hidden)]
pub use app::App;
pub use cli::run;
