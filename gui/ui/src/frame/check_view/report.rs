//! A check's report on screen.

use egui::Ui;
use ternion_engine::check::Report;

use crate::theme::palette;
use crate::widgets::section;

pub fn summary(ui: &mut Ui, report: &Report, is_good: bool) {
    let colour = if is_good { palette(ui).accent } else { palette(ui).error };
    ui.colored_label(colour, report.headline.to_string());
    if let Some(difference) = &report.difference {
        ui.monospace(difference.lines().join("\n"));
    }
    for advice in &report.advice {
        ui.label(advice.to_string());
    }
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
