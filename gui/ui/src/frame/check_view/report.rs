//! A check's report on screen: the two answers as a picture, and the detail.

use egui::text::LayoutJob;
use egui::{Color32, FontId, Frame, Stroke, TextFormat, Ui};
use ternion_engine::check::Report;
use ternion_engine::say;

use crate::theme::palette;
use crate::widgets::{layout, section};

/// What was expected beside what came, with the place where they part underlined.
pub fn answers(ui: &mut Ui, report: &Report) {
    let Some(contrast) = &report.contrast else {
        return drop(ui.label(report.headline.to_string()));
    };
    let colours = palette(ui);
    let is_short = contrast.excerpts.iter().all(|excerpt| excerpt.len() <= 12);
    layout::pair(ui, if is_short { 0.0 } else { 700.0 }, 0.5, |ui, side| {
        let (title, colour) =
            [(say!("check-right-answer"), colours.accent), (say!("check-your-answer"), colours.error)][side]
                .clone();
        let frame = Frame::new().fill(colours.tint(colour)).corner_radius(8).inner_margin(10);
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.weak(title);
            let font = FontId::monospace(if is_short { 24.0 } else { 13.0 });
            ui.label(parted(&contrast.excerpts[side], contrast.offset, &font, [colours.text, colour]));
        });
    });
    ui.weak(report.headline.to_string());
}

fn parted(text: &str, offset: usize, font: &FontId, [before, after]: [Color32; 2]) -> LayoutJob {
    let (same, rest) = text.split_at(text.char_indices().nth(offset).map_or(text.len(), |(byte, _)| byte));
    let mut job = LayoutJob::single_section(same.to_owned(), TextFormat::simple(font.clone(), before));
    job.append(
        rest,
        0.0,
        TextFormat { underline: Stroke::new(1.5, after), ..TextFormat::simple(font.clone(), after) },
    );
    job
}

pub fn blocks(ui: &mut Ui, report: &Report) {
    for block in &report.blocks {
        section(ui, &block.title.to_string());
        if !block.lines.is_empty() {
            ui.monospace(block.lines.join("\n"));
        }
        if let Some(remark) = &block.remark {
            ui.weak(remark.to_string());
        }
    }
}
