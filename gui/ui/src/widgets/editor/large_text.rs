//! A view of a text of any size. It scrolls by byte offset, so it needs no index of the lines.

use egui::{Frame, Label, Slider, Ui};
use ternion_engine::say;

use super::marks::{Mark, marked};
use crate::theme::palette;

const ROWS: usize = 6;

#[derive(Default)]
pub struct LargeText {
    /// Where the first row starts.
    top: usize,
    /// Wheel movement that hasn't added up to a row yet.
    wheel: f32,
}

impl LargeText {
    pub fn show(&mut self, ui: &mut Ui, text: &str, marks: &[Mark], destination: Option<usize>) {
        let columns = ((ui.available_width() - 14.0) / 7.9).max(8.0) as usize;
        if let Some(byte) = destination {
            self.top = row_before(text, text.floor_char_boundary(byte), columns);
        }
        self.top = text.floor_char_boundary(self.top);
        let frame = Frame::new().fill(palette(ui).well).corner_radius(6).inner_margin(6).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut start = self.top;
            for _ in 0..ROWS {
                let end = row_end(text, start, columns);
                let shown = start + text[start..end].trim_end_matches(['\n', '\r']).len();
                ui.add(Label::new(marked(ui, text, start..shown, marks)).truncate().selectable(false));
                start = end;
            }
        });
        if frame.response.contains_pointer() {
            self.wheel += ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y)) / 16.0;
            for _ in 0..self.wheel.abs() as usize {
                self.top = if self.wheel > 0.0 {
                    row_before(text, self.top, columns)
                } else {
                    row_end(text, self.top, columns)
                };
            }
            self.wheel = self.wheel.fract();
        }
        ui.scope(|ui| {
            ui.spacing_mut().slider_width = ui.available_width();
            ui.add(Slider::new(&mut self.top, 0..=text.len()).show_value(false).smart_aim(false))
                .accessible_name(say!("editor-place"));
        });
        ui.small(say!("editor-too-large", bytes = text.len()));
    }
}

fn row_end(text: &str, start: usize, columns: usize) -> usize {
    let row = &text[start..text.floor_char_boundary(start + columns)];
    start + row.find('\n').map_or(row.len(), |line_break| line_break + 1)
}

fn row_before(text: &str, next: usize, columns: usize) -> usize {
    let start = text.floor_char_boundary(next.saturating_sub(columns));
    let row = &text[start..next];
    start + row.strip_suffix('\n').unwrap_or(row).rfind('\n').map_or(0, |line_break| line_break + 1)
}
