//! A lesson: a few steps, each with some words and something to try.

use egui::{Align, Button, Layout, RichText, Stroke, Ui, vec2};
use ternion_engine::say;

use super::{card, drawing, focus, keys, primary};
use crate::theme::palette;

/// Longer lines are tiring to read.
const WIDEST_TEXT: f32 = 760.0;

#[derive(Default)]
pub struct Lesson {
    pub step: usize,
}

impl Lesson {
    /// Returns whether the user has gone on past the last step.
    pub fn footer(&mut self, ui: &mut Ui, steps: usize) -> bool {
        let key = keys::LESSON_STEP.pressed(ui);
        let is_last = self.step + 1 == steps;
        let back = Button::new(say!("lesson-back")).min_size(vec2(84.0, 0.0));
        let goes_back = ui.add_enabled(self.step > 0, back).clicked() || key == Some(0);
        let next = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let name = if is_last { say!("lesson-play") } else { say!("lesson-next") };
            let next = ui.add(primary(ui, name).min_size(vec2(84.0, 0.0)));
            focus::main_control(&next);
            let row = drawing(ui, vec2(ui.available_width(), 20.0), || {
                say!("lesson-step", step = self.step + 1, steps)
            });
            for index in 0..steps {
                let centre = row.center() + vec2((index as f32 - (steps - 1) as f32 / 2.0) * 18.0, 0.0);
                let fill = if index <= self.step { palette(ui).accent } else { palette(ui).surface };
                ui.painter().circle(centre, 4.5, fill, Stroke::new(1.5, palette(ui).accent));
            }
            next.clicked()
        });
        let goes_on = next.inner || key == Some(1) && !is_last;
        self.step =
            if goes_back { self.step.saturating_sub(1) } else { (self.step + usize::from(goes_on)) % steps };
        goes_on && is_last
    }
}

/// A step's title and text, above its figure.
pub fn step(ui: &mut Ui, title: String, text: String, figure: impl FnOnce(&mut Ui)) {
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width().min(WIDEST_TEXT));
        ui.label(RichText::new(title).size(22.0).color(palette(ui).accent));
        ui.label(RichText::new(text).size(15.5).line_height(Some(22.0)));
    });
    ui.add_space(4.0);
    card(ui, figure);
}

/// What the figure shows just now, with room for two lines so that it doesn't push the figure about.
pub fn takeaway(ui: &mut Ui, text: String) {
    ui.scope(|ui| {
        ui.set_min_height(if ui.available_width() < 500.0 { 58.0 } else { 38.0 });
        ui.label(RichText::new(text).size(15.5));
    });
}

/// Says that a figure is not of the user's own input.
pub fn note_sample(ui: &mut Ui) {
    ui.colored_label(palette(ui).gold, say!("lesson-sample"));
}
