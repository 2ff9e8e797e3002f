//! The Check view: run a user's program or a whole class on generated inputs, or compare its output with ours.

mod class;
mod comparison;
mod download;
mod form;
mod pasted;
mod program;
mod report;

use egui::Ui;

use ternion_engine::say;
use ternion_engine::state::PageState;
use ternion_engine::task::Shared;

use crate::host::Platform;
use crate::pages::{Context, Page};
use crate::widgets::card;
use pasted::PastedOutput;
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
    /// It is only to be selected, and Check stays open.
    Selection(usize),
}

impl CheckView {
    pub fn new(name: &str, page: &PageState, input: &Shared<String>) -> Self {
        Self { program: ProgramCheck::new(page), pasted: PastedOutput::new(name, page, input) }
    }

    pub fn show(&mut self, ui: &mut Ui, page: &mut dyn Page, cx: &mut Context<'_>) -> Option<Pick> {
        let Platform::Computer(computer) = cx.platform else {
            card(ui, |ui| download::tests(ui, page.puzzle(), &mut self.program.form.settings, cx));
            let pick = card(ui, |ui| self.pasted.show(ui, say!("pasted-title-browser"), cx));
            card(ui, download::the_rest);
            return pick;
        };
        let pick = self.program.show(ui, page, computer, cx);
        pick.or(card(ui, |ui| self.pasted.show(ui, say!("pasted-title"), cx)))
    }
}
