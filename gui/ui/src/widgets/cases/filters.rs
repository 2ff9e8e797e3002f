//! The summary of the cases, and the controls that narrow them down.

use egui::{Button, Ui};
use ternion_engine::cases::{CaseFilter, CaseList};
use ternion_engine::say;

use super::{CaseTable, Words};
use crate::widgets::field::number_field;
use crate::widgets::{choice, layout};

impl<T: CaseList> CaseTable<T> {
    /// Each kind of result and how many have it. A click shows only those.
    pub(super) fn summary(&mut self, ui: &mut Ui, words: &Words) {
        let wrong = self.source.as_ref().and_then(|source| source.wrong.as_ref()).map(|wrong| wrong.len());
        layout::flow(ui, 4.0, |ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            let mut chip = |name: &str, cases: usize, is_on: bool| {
                ui.add(Button::new(say!("cases-group", name, cases)).selected(is_on)).clicked()
            };
            for (group, (name, &cases)) in words.groups.iter().zip(&self.listing.groups).enumerate() {
                let is_on = self.filter.group == Some(group);
                if (cases > 0 || is_on) && chip(name, cases, is_on) {
                    self.filter.group = (!is_on).then_some(group);
                }
            }
            self.filter.is_only_wrong ^=
                wrong.is_some_and(|cases| chip(&say!("cases-wrong"), cases, self.filter.is_only_wrong));
        });
    }

    pub(super) fn filters(&mut self, ui: &mut Ui, words: &Words, len: usize) {
        ui.horizontal(|ui| {
            let mut number = self.selected.min(len - 1) + 1;
            if number_field(ui, say!("cases-go-to"), &mut number, 1..=len).changed() {
                self.go_to(number - 1);
            }
            if ui.add(Button::new(say!("cases-filter")).selected(self.shows_filters)).clicked() {
                self.shows_filters ^= true;
                self.filter = CaseFilter {
                    group: self.filter.group,
                    is_only_wrong: self.filter.is_only_wrong,
                    ..CaseFilter::NONE
                };
            }
            if self.listing.rows.len() < len {
                ui.add(
                    egui::Label::new(
                        egui::RichText::new(say!("cases-shown", cases = self.listing.rows.len())).weak(),
                    )
                    .truncate(),
                );
            }
        });
        if !self.shows_filters {
            return;
        }
        ui.horizontal(|ui| {
            let (mut least, mut most) =
                (*self.filter.sizes.start(), self.listing.largest.min(*self.filter.sizes.end()));
            let sizes = 0..=self.listing.largest.max(99_999);
            if number_field(ui, say!("cases-size-from", size = &*words.size), &mut least, sizes.clone())
                .changed()
            {
                self.filter.sizes = least..=*self.filter.sizes.end();
            }
            if number_field(ui, say!("cases-size-to"), &mut most, sizes).changed() {
                self.filter.sizes = least..=most;
            }
        });
        layout::flow(ui, 4.0, |ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            choice(ui, &mut self.filter.most_margin, words.margins.iter().cloned());
        });
    }
}
