//! Charts in cards, each with its export buttons.

use egui::Ui;
use ternion_engine::say;

use super::Chart;
use crate::widgets::card;

pub enum ChartExport {
    Png(Chart),
    Csv(Chart),
}

/// Two abreast where there is room.
pub fn gallery(ui: &mut Ui, charts: &[Chart]) -> Option<ChartExport> {
    let abreast = if ui.available_width() > 760.0 && charts.len() > 1 { 2 } else { 1 };
    let mut wanted = None;
    for row in charts.chunks(abreast) {
        ui.columns(abreast, |columns| {
            for (ui, chart) in columns.iter_mut().zip(row) {
                let exports = |ui: &mut Ui| {
                    for (format, export) in
                        [("PNG", ChartExport::Png as fn(_) -> _), ("CSV", ChartExport::Csv)]
                    {
                        let name = say!("chart-export", format, title = chart.title.clone());
                        if ui.button(format).accessible_name(name).clicked() {
                            wanted = Some(export(chart.clone()));
                        }
                    }
                };
                card(ui, |ui| chart.draw(ui, if abreast == 2 { 270.0 } else { 220.0 }, exports));
            }
        });
    }
    wanted
}
