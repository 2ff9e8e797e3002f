//! A whole, split into named parts.

use egui::{Color32, FontId, Rect, Stroke, StrokeKind, Ui, vec2};

use super::drawing;
use crate::theme::palette;

pub struct Part {
    pub size: f32,
    pub colour: Color32,
    /// Written in the part: the first of these that fits.
    pub labels: [String; 2],
}

/// The first label of each part describes it in full. `lit` picks one out.
pub fn split_bar(ui: &mut Ui, parts: &[Part], lit: Option<usize>) {
    split_bar_of_height(ui, parts, lit, 44.0);
}

pub fn split_bar_of_height(ui: &mut Ui, parts: &[Part], lit: Option<usize>, height: f32) {
    let described = || parts.iter().map(|part| part.labels[0].as_str()).collect::<Vec<_>>().join("; ");
    let bar = drawing(ui, vec2(ui.available_width(), height), described);
    let colours = palette(ui);
    let total: f32 = parts.iter().map(|part| part.size).sum();
    let mut left = bar.left();
    // Even the least part has room for a digit.
    let least = 22.0_f32.min(bar.width() / parts.len() as f32);
    for (index, part) in parts.iter().enumerate() {
        let width =
            least + (bar.width() - least * parts.len() as f32) * part.size / total.max(f32::MIN_POSITIVE);
        let rect = Rect::from_x_y_ranges(left..=left + width, bar.y_range()).shrink(1.0);
        let (fill, ink) = if lit == Some(index) {
            (part.colour, colours.surface)
        } else {
            (colours.tint(part.colour), colours.text)
        };
        ui.painter().rect(rect, 6, fill, Stroke::new(1.5, part.colour), StrokeKind::Inside);
        let texts = part
            .labels
            .iter()
            .map(|label| ui.painter().layout_no_wrap(label.clone(), FontId::proportional(14.0), ink));
        if let Some(text) = texts.into_iter().find(|text| text.size().x + 6.0 < rect.width()) {
            ui.painter().galley(rect.center() - text.size() / 2.0, text, ink);
        }
        left += width;
    }
}
