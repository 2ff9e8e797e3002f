//! Exact answers to three contest puzzles, and the reasons for them.
//!
//! The crate has no `std`, no allocator and no `unsafe`, and no input makes it panic. The caller
//! owns all memory; running out of it is a returned error.
//!
//! Data flows one way, from bytes to answers:
//!
//! - [`text`] turns bytes in a judge's format into checked values, errors and notes.
//! - [`triples`], [`maximus`] and [`turtles`] each solve and explain one puzzle. They know neither
//!   text nor each other, so a program with no parser links none.
//! - [`decimal`] holds the counts that outgrow a machine word.
//!
//! ```
//! use ternion_core::maximus::{Orders, count_limbs};
//!
//! let mut storage = [0; count_limbs(100)];
//! let moves = Orders::default().count(100, &mut storage)?;
//! assert_eq!(moves.to_string(), "1299510268586153115889930564780511199231");
//! # Ok::<(), ternion_core::NoRoom>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![allow(
    clippy::inline_always,
    reason = "vector code gets its instructions from the function that it is inlined in"
)]
#![cfg_attr(
    not(test),
    warn(
        clippy::indexing_slicing,
        clippy::unwrap_used,
        clippy::expect_used,
        clippy::panic,
        clippy::unreachable
    )
)]

mod chip;
pub mod decimal;
mod dice;
mod divide;
mod invariant;
pub mod maximus;
mod share;
pub mod text;
pub mod triples;
pub mod turtles;
mod vectors;
mod work;

pub use dice::Dice;
pub use share::Share;
pub use work::{NoRoom, Unfinished, Watcher};
