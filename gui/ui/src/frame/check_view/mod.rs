//! The Check view: run a user's program or a whole class on generated inputs, or compare its output with ours.

mod class;
mod pasted;
mod program;
mod report;

use egui::Ui;
use ternion_engine::state::CheckSettings;

use crate::host::Host;
use crate::pages::{Context, Page};
use crate::widgets::card;
pub use pasted::PastedOutput;
use program::ProgramCheck;

pub struct CheckView {
    pub program: ProgramCheck,
    pub pasted: PastedOutput,
}

/// What the user wants explained.
pub enum Pick {
    Input(String),
    /// An input, and the step of the lesson to take on it.
    Lesson(String, usize),
    Case(usize),
}

impl CheckView {
    pub fn new(settings: CheckSettings) -> Self {
        Self { program: ProgramCheck::new(settings), pasted: PastedOutput::default() }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        page: &mut dyn Page,
        host: &dyn Host,
        cx: &mut Context<'_>,
    ) -> Option<Pick> {
        let pick = ui.push_id("result", |ui| self.program.result(ui, page, cx)).inner;
        ui.push_id("form", |ui| card(ui, |ui| self.program.form(ui, page.puzzle(), host, cx)));
        let case = card(ui, |ui| self.pasted.show(ui));
        pick.or(case.map(Pick::Case))
    }
}
