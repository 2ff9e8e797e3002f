//! The app in a browser. The page and its workers each load this one module.
//!
//! **This crate is internal to the site, and changes freely.**

#![cfg(target_arch = "wasm32")]

mod clipboard;
mod copy_dialog;
mod dom;
mod files;
mod host;
mod inspector;
mod shell;
mod store;
mod worker;
mod workers;
