//! What Ternion's app and commands do, as plain values.
//!
//! **This crate is internal to the `ternion` program, and changes freely.** To solve the puzzles from
//! Rust, use `ternion-core`.
//!
//! It touches no file, thread, process or clock, so it runs under any front end. Long work is a
//! [`task::Task`] that the front end runs, and every sentence comes from the catalogue in [`words`].

#![allow(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc, reason = "an internal crate")]
#![allow(clippy::must_use_candidate, clippy::return_self_not_must_use, reason = "an internal crate")]
#![allow(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "counts become shares and chart points throughout, and inputs are far below 2^32 bytes"
)]

pub mod cases;
pub mod check;
pub mod class;
pub mod contents;
pub mod document;
mod explainer;
pub mod legacy_text;
pub mod link;
pub mod maximus;
pub mod play;
pub mod puzzle;
pub mod raster;
pub mod reading;
pub mod records;
pub mod series;
pub mod solve;
pub mod spreadsheet;
pub mod state;
pub mod task;
pub mod test_set;
pub mod testing;
pub mod triples;
pub mod turtles;
pub mod words;
pub mod worker;

/// Every puzzle, in the order that they are offered.
pub const PUZZLES: &[&dyn puzzle::PuzzleKind] = &[&triples::Triples, &maximus::Maximus, &turtles::Turtles];
