//! The app, driven as a user drives it. The harness needs no display, and it fails on a missing
//! glyph or a control with no accessible name.

mod check;
mod editing;
mod files;
mod odds;
mod pages;
mod play;
#[path = "../suspects/mod.rs"]
mod suspects;
mod user;
