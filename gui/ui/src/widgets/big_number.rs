//! A number of any length, in numbered rows.

use egui::{Frame, ScrollArea, TextFormat, TextStyle, Ui, text::LayoutJob};
use ternion_engine::say;
use ternion_engine::words::{approximate, grouped};

use super::{finding, layout, touch};
use crate::theme::palette;

/// Up to this many digits fit in a headline.
const SHORT: usize = 24;
const GROUP: usize = 10;

/// Shows `digits` under a headline made from their short form. Returns whether the user wants them all copied.
pub fn show(ui: &mut Ui, digits: &str, title: impl Fn(String) -> String) -> bool {
    let colours = palette(ui);
    let copy = |ui: &mut Ui| ui.button(say!("big-number-copy")).accessible_name(say!("big-number-copy-name"));
    let copy = layout::with_buttons(ui, copy, |ui| finding(ui, title(short(digits)), colours.accent));
    if digits.len() > SHORT {
        ui.weak(say!("big-number-digits", digits = digits.len()));
        Frame::new().fill(colours.well).corner_radius(6).inner_margin(6).show(ui, |ui| rows(ui, digits));
    }
    copy.clicked()
}

pub fn short(digits: &str) -> String {
    if digits.len() <= SHORT { grouped(digits) } else { approximate(digits).to_string() }
}

fn rows(ui: &mut Ui, digits: &str) {
    let colours = palette(ui);
    let font = TextStyle::Monospace.resolve(ui.style());
    let margin = digits.len().to_string().len();
    let per_row = ((ui.available_width() / 7.9) as usize).saturating_sub(margin + 3).max(GROUP + 1)
        / (GROUP + 1)
        * GROUP;
    ui.spacing_mut().item_spacing.y = 1.0;
    let area = ScrollArea::vertical().id_salt("digits").max_height(66.0).auto_shrink([false, true]);
    let shown = area.show_rows(
        ui,
        ui.text_style_height(&TextStyle::Monospace),
        digits.len().div_ceil(per_row),
        |ui, rows| {
            for start in rows.map(|row| row * per_row) {
                let mut job = LayoutJob::default();
                job.append(
                    &format!("{:>margin$} ", start + 1),
                    0.0,
                    TextFormat::simple(font.clone(), colours.accent),
                );
                for group in (start..digits.len().min(start + per_row)).step_by(GROUP) {
                    let text = format!(" {}", &digits[group..digits.len().min(group + GROUP)]);
                    job.append(&text, 0.0, TextFormat::simple(font.clone(), colours.text));
                }
                ui.label(job);
            }
        },
    );
    touch::scrolls(ui, shown);
}
