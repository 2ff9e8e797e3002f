//! A number of any length, in numbered rows.

use egui::{Frame, ScrollArea, TextFormat, TextStyle, Ui, text::LayoutJob};
use ternion_engine::say;
use ternion_engine::words::grouped;

use super::{finding, layout};
use crate::theme::palette;

/// Up to this many digits fit in a headline.
const SHORT: usize = 24;
const GROUP: usize = 10;

/// Shows `digits` under a headline made from their short form, with a button that copies them all.
pub fn show(ui: &mut Ui, digits: &str, title: impl Fn(String) -> String) {
    let colours = palette(ui);
    let short = match digits.len() {
        ..=SHORT => grouped(digits),
        len => {
            say!("big-number-about", start = format!("{}.{}", &digits[..1], &digits[1..4]), power = len - 1)
        }
    };
    let copy = |ui: &mut Ui| ui.button(say!("big-number-copy")).accessible_name(say!("big-number-copy-name"));
    if layout::with_buttons(ui, copy, |ui| finding(ui, title(short), colours.accent)).clicked() {
        ui.ctx().copy_text(digits.to_owned());
    }
    if digits.len() > SHORT {
        ui.weak(say!("big-number-digits", digits = digits.len()));
        Frame::new().fill(colours.well).corner_radius(6).inner_margin(6).show(ui, |ui| rows(ui, digits));
    }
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
    area.show_rows(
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
}
