//! A number of any length, in numbered rows.

use egui::{Frame, RichText, ScrollArea, TextFormat, TextStyle, Ui, text::LayoutJob};

use super::headline;
use crate::theme::palette;
use crate::words::{counted, grouped};

/// Up to this many digits fit in a headline.
const SHORT: usize = 24;
const GROUP: usize = 10;

/// Shows `digits` as so many `things`, with a button that copies them all.
pub fn show(ui: &mut Ui, digits: &str, things: &str) {
    let colours = palette(ui);
    ui.horizontal_wrapped(|ui| {
        if digits.len() <= SHORT {
            headline(ui, format!("{} {things}", grouped(digits)), colours.accent);
        } else {
            headline(
                ui,
                format!("{}.{} × 10^{} {things}", &digits[..1], &digits[1..4], digits.len() - 1),
                colours.accent,
            );
            ui.label(
                RichText::new(format!("exactly, in {}:", counted(digits.len(), "digit", "digits")))
                    .color(colours.muted),
            );
        }
        if ui.button("Copy").accessible_name("Copy the whole number").clicked() {
            ui.ctx().copy_text(digits.to_owned());
        }
    });
    if digits.len() > SHORT {
        Frame::new().fill(colours.well).corner_radius(6).inner_margin(6).show(ui, |ui| rows(ui, digits));
    }
}

fn rows(ui: &mut Ui, digits: &str) {
    let (colours, font) = (palette(ui), TextStyle::Monospace.resolve(ui.style()));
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
