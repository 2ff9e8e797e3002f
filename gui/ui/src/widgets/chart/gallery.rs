//! Charts in cards, each with its export buttons.

use egui::{Id, Ui, UiBuilder};
use ternion_engine::say;

use super::Chart;
use crate::widgets::{card, focus, layout};

pub enum ChartExport {
    Png(Chart),
    Csv(Chart),
}

/// Two abreast where there is room.
pub fn gallery(ui: &mut Ui, charts: &[Chart]) -> Option<ChartExport> {
    let mut wanted = None;
    for row in charts.chunks(2) {
        let mut show = |ui: &mut Ui, place: usize| {
            // By title rather than by place, so that a chart keeps the keyboard when another arrives.
            let scope = UiBuilder::new().scope_id(Id::unique(("chart", row[place].title.to_string())));
            wanted = wanted.take().or(ui.scope_builder(scope, |ui| exportable(ui, &row[place])).inner);
        };
        if row.len() == 2 { layout::pair(ui, 780.0, 0.5, show) } else { show(ui, 0) }
    }
    wanted
}

fn exportable(ui: &mut Ui, chart: &Chart) -> Option<ChartExport> {
    let mut wanted = None;
    let exports = |ui: &mut Ui| {
        for (format, export) in [("PNG", ChartExport::Png as fn(_) -> _), ("CSV", ChartExport::Csv)] {
            let button =
                ui.button(format).accessible_name(say!("chart-export", format, title = chart.title.clone()));
            focus::main_control(&button);
            if button.clicked() {
                wanted = Some(export(chart.clone()));
            }
        }
    };
    let height = if ui.available_width() > 700.0 { 270.0 } else { (ui.available_width() * 0.7).max(210.0) };
    card(ui, |ui| chart.draw(ui, height, exports));
    wanted
}
