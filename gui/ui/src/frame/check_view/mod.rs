//! The Check view: run a user's program on generated inputs, or compare its output with ours.

mod pasted;
mod program;
mod report;

use egui::Ui;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::say;

use crate::host::Host;
use crate::pages::Context;
use crate::widgets::card;
pub use pasted::PastedOutput;
pub use program::ProgramCheck;

/// What the user wants explained.
pub enum Pick {
    Input(String),
    Case(usize),
}

pub fn show(
    ui: &mut Ui,
    (program, pasted): (&mut ProgramCheck, &mut PastedOutput),
    puzzle: &'static dyn PuzzleKind,
    host: &dyn Host,
    cx: &mut Context<'_>,
) -> Option<Pick> {
    ui.weak(say!("check-rules"));
    let input = card(ui, |ui| program.show(ui, puzzle, host, cx));
    let case = card(ui, |ui| pasted.show(ui));
    input.map(Pick::Input).or(case.map(Pick::Case))
}
