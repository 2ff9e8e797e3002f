//! One page of a long row, which can turn to keep up with a replay.

use std::ops::Range;

use egui::{Button, Ui};
use ternion_engine::say;

#[derive(Default)]
pub struct Strip {
    /// Something that is on the page.
    place: usize,
    followed: Option<usize>,
}

impl Strip {
    pub const fn turn_to(&mut self, place: usize) {
        self.place = place;
    }

    /// Turns to `place` whenever it has changed.
    pub fn follow(&mut self, place: Option<usize>) {
        if std::mem::replace(&mut self.followed, place) != place {
            self.place = place.unwrap_or(self.place);
        }
    }

    pub fn page(&self, per_page: usize, len: usize) -> Range<usize> {
        let first = self.place.min(len.saturating_sub(1)) / per_page * per_page;
        first..len.min(first + per_page)
    }

    /// The page, under a row of its buttons.
    pub fn show(&mut self, ui: &mut Ui, per_page: usize, len: usize) -> Range<usize> {
        if len > per_page {
            ui.horizontal_wrapped(|ui| self.buttons(ui, per_page, len));
        }
        self.page(per_page, len)
    }

    /// It draws nothing if there is one page.
    pub fn buttons(&mut self, ui: &mut Ui, per_page: usize, len: usize) {
        let page = self.page(per_page, len);
        if len <= per_page {
            return;
        }
        let button = |name| Button::new(name).wrap_mode(egui::TextWrapMode::Extend);
        if ui.add_enabled(page.start > 0, button(say!("pager-earlier"))).clicked() {
            self.place = page.start - 1;
        }
        if ui.add_enabled(page.end < len, button(say!("pager-later"))).clicked() {
            self.place = page.end;
        }
        let range =
            egui::RichText::new(say!("pager-range", first = page.start + 1, last = page.end, all = len));
        ui.add(egui::Label::new(range.weak()).extend());
    }
}
