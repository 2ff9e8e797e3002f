//! How Ternion's app looks.
//!
//! **This crate is internal to the `ternion` program, and changes freely.**
//!
//! It draws what the engine works out, and decides no rule. All that it needs from outside comes
//! through a [`Host`]. `frame` uses `pages`, which use `widgets`, and never the other way round.

#![allow(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc, reason = "an internal crate")]
#![allow(clippy::must_use_candidate, reason = "an internal crate")]
#![allow(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "counts become pixels and chart points throughout, and inputs are far below 2^32 bytes"
)]

mod export;
mod frame;
mod host;
mod logo;
mod pages;
mod theme;
mod widgets;

pub use export::{Clip, Export, ExportError};
pub use frame::App;
pub use host::{Browser, CheckOrder, Computer, FileDialog, Host, IncomingText, Platform, Purpose};
pub use logo::icon;
