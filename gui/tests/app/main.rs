//! The app, driven as a user drives it. The harness needs no display, and it fails on a missing
//! glyph or a control with no accessible name.

mod browser;
mod buy;
mod cases;
mod charts;
mod check;
mod dealing;
mod editing;
mod fields;
mod files;
mod help;
mod hurry;
mod layout;
mod lessons;
mod long_text;
mod notices;
mod odds;
mod outputs;
mod own_file;
mod pages;
mod play;
mod presenting;
mod record;
mod start;
mod state;
#[path = "../suspects/mod.rs"]
mod suspects;
mod swipes;
mod two_windows;
mod user;
