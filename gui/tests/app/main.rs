//! The app, driven as a user drives it. The harness needs no display, and it fails on a missing
//! glyph or a control with no accessible name.

mod browser;
mod buy;
mod check;
mod editing;
mod fields;
mod files;
mod help;
mod layout;
mod lessons;
mod notices;
mod odds;
mod pages;
mod play;
mod state;
#[path = "../suspects/mod.rs"]
mod suspects;
mod user;
