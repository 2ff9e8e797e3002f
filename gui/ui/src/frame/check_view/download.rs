//! Check in a browser, which can't run a program: tests to take away, and where the rest is.

use egui::{RichText, Ui};
use ternion_engine::puzzle::PuzzleKind;
use ternion_engine::say;
use ternion_engine::state::CheckSettings;
use ternion_engine::task::Shared;
use ternion_engine::test_set::PackTests;

use super::form::judge_choice;
use crate::export::Export;
use crate::pages::{Context, Request};
use crate::widgets::field::number_field;
use crate::widgets::prose;
use crate::widgets::{focus, primary};

pub fn tests(ui: &mut Ui, puzzle: &dyn PuzzleKind, settings: &mut CheckSettings, cx: &mut Context<'_>) {
    ui.label(RichText::new(say!("download-title")).size(18.0));
    ui.weak(say!("download-text"));
    judge_choice(ui, puzzle, &mut settings.judge);
    ui.horizontal(|ui| {
        let button = ui.add(primary(ui, say!("download-tests")));
        focus::main_control(&button);
        number_field(ui, say!("check-seed"), &mut settings.seed, 0..=u32::MAX);
        let tests = PackTests { puzzle: puzzle.syntax(), judge: settings.judge, seed: settings.seed };
        cx.requests.extend(button.clicked().then_some(Request::SaveTests(tests)));
    });
    if let Some(showcase) = puzzle.tester(settings.judge).showcase() {
        ui.weak(say!("download-showcase-text"));
        if ui.button(say!("download-showcase")).clicked() {
            let text = showcase().text;
            cx.requests.push(Request::Load(text.clone()));
            cx.requests.push(Request::Copy(Export::Text(Shared::new(text))));
        }
    }
}

pub fn the_rest(ui: &mut Ui) {
    ui.label(RichText::new(say!("download-rest-title")).size(18.0));
    prose::sentence(ui, &say!("download-rest"));
}
