//! The Check view: run a user's program or a whole class on generated inputs, or compare its output with ours.

mod class;
mod download;
mod pasted;
mod program;
mod report;

use egui::Ui;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::say;
use ternion_engine::state::PageState;
use ternion_engine::task::Shared;
use ternion_engine::testing::Judge;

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
}

impl CheckView {
    pub fn new(name: &str, page: &PageState, input: &Shared<String>) -> Self {
        Self { program: ProgramCheck::new(page.check.clone()), pasted: PastedOutput::new(name, page, input) }
    }

    pub fn show(&mut self, ui: &mut Ui, page: &mut dyn Page, cx: &mut Context<'_>) -> Option<Pick> {
        let Platform::Computer(computer) = cx.platform else {
            card(ui, |ui| download::tests(ui, page.puzzle(), &mut self.program.settings, cx));
            let case = card(ui, |ui| self.pasted.show(ui, say!("pasted-title-browser"), cx));
            card(ui, download::the_rest);
            return case.map(Pick::Case);
        };
        let pick = ui.push_id("result", |ui| self.program.result(ui, page, cx)).inner;
        ui.push_id("form", |ui| card(ui, |ui| self.program.form(ui, page.puzzle(), computer, cx)));
        let case = card(ui, |ui| self.pasted.show(ui, say!("pasted-title"), cx));
        pick.or(case.map(Pick::Case))
    }
}

/// It appears only for a puzzle that Luogu words differently.
fn judge_choice(ui: &mut Ui, puzzle: &dyn PuzzleKind, judge: &mut Judge) {
    let mut is_luogu = *judge == Judge::Luogu;
    if puzzle.tester(Judge::Luogu).judge() == Judge::Luogu {
        ui.checkbox(&mut is_luogu, say!("check-luogu"));
    }
    *judge = if is_luogu { Judge::Luogu } else { Judge::Statement };
}
