//! What to check, and within which limits.

use egui::{Key, RichText, TextEdit, Ui};
use ternion_engine::check::Check;
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::say;
use ternion_engine::state::CheckSettings;
use ternion_engine::testing::Judge;

use crate::pages::{Context, Request};
use crate::widgets::field::{number_field, text_box};
use crate::widgets::focus;

const LONGEST_TIMEOUT: u32 = 3600;
const MOST_MEGABYTES: u32 = 1 << 20;

pub struct Form {
    pub settings: CheckSettings,
    /// Whether a path has just been put in the field, which is to take the keyboard.
    pub is_proposed: bool,
}

impl Form {
    /// Returns whether Enter was pressed in the program's field.
    pub fn show(&mut self, ui: &mut Ui, puzzle: &'static dyn PuzzleKind, cx: &mut Context<'_>) -> bool {
        ui.label(RichText::new(say!("check-program-title")).size(18.0));
        ui.weak(say!("check-rules"));
        let is_entered = self.program_field(ui, cx);
        self.limit_fields(ui, puzzle);
        is_entered
    }

    pub fn check(&self, puzzle: &'static dyn PuzzleKind) -> Check {
        let CheckSettings { judge, seed, cases, .. } = self.settings;
        let cases = cases.map_or(puzzle.tester(judge).default_cases(), |cases| cases as usize);
        Check { puzzle, judge, seed: seed.into(), cases }
    }

    fn program_field(&mut self, ui: &mut Ui, cx: &mut Context<'_>) -> bool {
        let row = ui.horizontal(|ui| {
            let label = ui.label(say!("check-program"));
            let width = ui.available_width() - 100.0;
            let field = text_box(ui, &mut self.settings.program, |text| {
                TextEdit::singleline(text).hint_text(say!("check-program-hint")).desired_width(width)
            });
            let field = field.labelled_by(label.id);
            focus::main_control(&field);
            if ui.button(say!("check-choose")).clicked() {
                cx.requests.push(Request::ChooseProgram);
            }
            self.is_proposed &= !field.has_focus();
            if self.is_proposed {
                field.request_focus();
            }
            field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
        });
        row.inner
    }

    fn limit_fields(&mut self, ui: &mut Ui, puzzle: &'static dyn PuzzleKind) {
        let mut cases = self.check(puzzle).cases as u32;
        let settings = &mut self.settings;
        ui.horizontal_wrapped(|ui| {
            number_field(ui, say!("check-timeout"), &mut settings.timeout_seconds, 1..=LONGEST_TIMEOUT);
            number_field(ui, say!("check-memory"), &mut settings.megabytes, 1..=MOST_MEGABYTES);
        });
        ui.horizontal_wrapped(|ui| {
            number_field(ui, say!("check-seed"), &mut settings.seed, 0..=u32::MAX);
            if number_field(ui, say!("check-cases"), &mut cases, 0..=u32::MAX).changed() {
                settings.cases = Some(cases);
            }
        });
        ui.horizontal(|ui| {
            let label = ui.label(say!("check-files"));
            let field = text_box(ui, &mut settings.files, |text| {
                TextEdit::singleline(text).hint_text(say!("check-files-hint")).desired_width(150.0)
            });
            field.labelled_by(label.id);
        });
        judge_choice(ui, puzzle, &mut settings.judge);
    }
}

/// It appears only for a puzzle that Luogu words differently.
pub fn judge_choice(ui: &mut Ui, puzzle: &dyn PuzzleKind, judge: &mut Judge) {
    let mut is_luogu = *judge == Judge::Luogu;
    if puzzle.tester(Judge::Luogu).judge() == Judge::Luogu {
        ui.checkbox(&mut is_luogu, say!("check-luogu"));
    }
    *judge = if is_luogu { Judge::Luogu } else { Judge::Statement };
}
