//! Charts in cards, each with its zoom and its export buttons.

use egui::{Align, Button, Id, Layout, Ui, UiBuilder, vec2};
use ternion_engine::say;
use ternion_engine::task::Shared;

use super::Chart;
use crate::widgets::{card, focus, layout};

/// What a card takes besides its chart and its row of buttons.
const PADDING: f32 = 38.0;

pub enum ChartEvent {
    Copy(Chart),
    SavePicture(Chart),
    SaveTable(Chart),
    /// A place on the horizontal axis of the chart with this index.
    Click(usize, f64),
}

/// Charts that take a while to make, and what they were made from.
pub struct KeptCharts<T>(Option<(Shared<T>, Vec<Chart>)>);

impl<T> Default for KeptCharts<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> KeptCharts<T> {
    pub fn of<C: Into<Vec<Chart>>>(&mut self, data: &Shared<T>, make: impl FnOnce(&T) -> C) -> &[Chart] {
        self.0.take_if(|kept| kept.0 != *data);
        &self.0.get_or_insert_with(|| (data.clone(), make(data).into())).1
    }
}

/// Two abreast where there is room. They take what is left of the window's height, if that is enough.
pub fn gallery(ui: &mut Ui, charts: &[Chart]) -> Option<ChartEvent> {
    let room = layout::room_below(ui) - layout::target(ui) - PADDING;
    let is_abreast = charts.len() > 1 && ui.available_width() >= 700.0;
    let height = if is_abreast || charts.len() == 1 { room.clamp(300.0, 680.0) } else { 340.0 };
    let height = height.min(ui.ctx().content_rect().height() - layout::target(ui) * 2.0 - PADDING);
    let mut event = None;
    for first in (0..charts.len()).step_by(2) {
        let mut show = |ui: &mut Ui, place: usize| {
            let index = first + place;
            // By title rather than by place, so that a chart keeps the keyboard when another arrives.
            let scope = UiBuilder::new().scope_id(Id::unique(("chart", charts[index].title.to_string())));
            let shown =
                ui.scope_builder(scope, |ui| card(ui, |ui| with_controls(ui, &charts[index], index, height)));
            event = event.take().or(shown.inner);
        };
        if first + 1 < charts.len() { layout::pair(ui, 700.0, 0.5, show) } else { show(ui, 0) }
    }
    event
}

fn with_controls(ui: &mut Ui, chart: &Chart, index: usize, height: f32) -> Option<ChartEvent> {
    let chart = chart.zoomed(ui);
    let drawn = chart.draw(ui, height)?;
    let mut event = chart.read(ui, &drawn).map(|x| ChartEvent::Click(index, x));
    let title = || chart.title.clone();
    let mut export = |ui: &mut Ui, text: String, name: String, wish: fn(Chart) -> ChartEvent| {
        let button = ui.add(Button::new(text).min_size(vec2(layout::target(ui), 0.0))).accessible_name(name);
        event = event.take().or(button.clicked().then(|| wish(chart.clone())));
        button
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        chart.zoom_controls(ui, &drawn);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let name = |format| say!("chart-export", format, title = title());
            export(ui, "CSV".to_owned(), name("CSV"), ChartEvent::SaveTable);
            export(ui, "PNG".to_owned(), name("PNG"), ChartEvent::SavePicture);
            let name = say!("chart-copy", title = title());
            focus::main_control(&export(ui, say!("picture-copy"), name, ChartEvent::Copy));
        });
    });
    event
}
