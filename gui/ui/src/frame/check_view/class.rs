//! A class's results: who passed, the commonest mistakes, and any one student's finding.

use egui::{Button, Grid, ScrollArea, Ui};
use ternion_engine::check::{CheckVerdict, Class, Report};
use ternion_engine::say;
use ternion_engine::task::Shared;

use super::{Pick, report};
use crate::pages::{Context, Page, Request};
use crate::theme::{is_narrow, palette};
use crate::widgets::{card, finding, section};

/// Longer names are cut, so that the other columns stay in view.
const LONGEST_NAME: usize = 22;

pub struct ClassResults {
    class: Shared<Class>,
    /// The place of the submission in view, and its result laid out.
    picked: Option<(usize, Report)>,
}

impl ClassResults {
    pub const fn new(class: Shared<Class>) -> Self {
        Self { class, picked: None }
    }

    pub fn show(&mut self, ui: &mut Ui, page: &dyn Page, cx: &mut Context<'_>) -> Option<Pick> {
        let is_newly_picked = card(ui, |ui| {
            self.summary(ui, cx);
            ScrollArea::horizontal().show(ui, |ui| self.table(ui)).inner
        });
        let (place, report) = self.picked.as_ref()?;
        let graded = &self.class.graded[*place];
        card(ui, |ui| {
            if is_newly_picked {
                ui.scroll_to_cursor(Some(egui::Align::Center));
            }
            ui.weak(graded.label());
            report::show(ui, graded.result.as_ref().ok(), report, page)
        })
    }

    fn summary(&self, ui: &mut Ui, cx: &mut Context<'_>) {
        finding(ui, self.class.summary().to_string(), palette(ui).accent);
        let commonest = self.class.commonest_mistakes();
        if !commonest.is_empty() {
            section(ui, &say!("grade-commonest"));
        }
        for mistake in commonest {
            ui.label(mistake.to_string());
        }
        for note in self.class.notes() {
            ui.colored_label(palette(ui).gold, say!("grade-note", note));
        }
        ui.horizontal_wrapped(|ui| {
            if ui.button(say!("grade-save-table")).clicked() {
                cx.requests.push(Request::SaveGrades(self.class.clone()));
            }
            if ui.button(say!("grade-save-feedback")).clicked() {
                cx.requests.push(Request::SaveFeedback(self.class.clone()));
            }
        });
        ui.weak(say!("grade-pick"));
    }

    /// Returns whether a submission has just been picked.
    fn table(&mut self, ui: &mut Ui) -> bool {
        let colours = palette(ui);
        let columns = if is_narrow(ui) { 2 } else { 5 };
        let mut is_picked = false;
        Grid::new("class").striped(true).spacing([16.0, 4.0]).show(ui, |ui| {
            for heading in &Class::columns()[..columns] {
                ui.weak(heading.to_string());
            }
            ui.end_row();
            for (place, graded) in self.class.graded.iter().enumerate() {
                let name = graded.label();
                let verdict = graded.verdict();
                let short: String = name
                    .chars()
                    .take(LONGEST_NAME)
                    .chain(name.chars().nth(LONGEST_NAME).map(|_| '…'))
                    .collect();
                let is_shown = self.picked.as_ref().is_some_and(|picked| picked.0 == place);
                if ui.add(Button::new(short).selected(is_shown)).on_hover_text(name).clicked() {
                    self.picked = Some((place, graded.report()));
                    is_picked = true;
                }
                let colour = if verdict == CheckVerdict::Passed { colours.accent } else { colours.error };
                ui.colored_label(colour, verdict.name().to_string());
                for detail in graded.details().into_iter().take(columns - 2) {
                    ui.label(detail);
                }
                ui.end_row();
            }
        });
        is_picked
    }
}
