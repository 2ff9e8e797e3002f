//! Sentences that have code in them.

use egui::text::LayoutJob;
use egui::{Color32, FontId, TextFormat, TextStyle, Ui};
use ternion_engine::words::code_spans;

use crate::theme::palette;

pub fn sentence(ui: &mut Ui, text: &impl ToString) {
    remark(ui, text, palette(ui).text);
}

pub fn remark(ui: &mut Ui, text: &impl ToString, colour: Color32) {
    prose(ui, text, TextStyle::Body.resolve(ui.style()).size, colour);
}

pub fn prose(ui: &mut Ui, text: &impl ToString, size: f32, colour: Color32) {
    ui.label(layout(ui, text, size, colour));
}

pub fn layout(ui: &Ui, text: &impl ToString, size: f32, colour: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (piece, is_code) in code_spans(&text.to_string()) {
        let format = if is_code {
            TextFormat {
                background: palette(ui).ground,
                ..TextFormat::simple(FontId::monospace(size - 1.0), colour)
            }
        } else {
            TextFormat::simple(FontId::proportional(size), colour)
        };
        job.append(piece, 0.0, format);
    }
    job
}
