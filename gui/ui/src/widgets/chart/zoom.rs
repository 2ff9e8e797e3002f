//! Zooming a long chart along its horizontal axis: by its buttons, a pinch or Ctrl and the wheel. A drag then moves it.

use egui::{Button, Id, Ui, vec2};
use ternion_engine::say;

use super::Chart;
use super::plot::Drawn;
use crate::widgets::layout;
use crate::widgets::touch::{Gesture, gesture};

/// A chart of more points than this zooms, until it shows about a quarter as many.
const LONG: usize = 48;
const STEP: f64 = 2.5;

/// With more points than this, single ones can't be told apart in a small chart.
const CROWDED: usize = 150;

impl Chart {
    /// For a chart with a point at each whole number: if it is crowded, it starts zoomed to its marker.
    pub fn opening_on_marker(self) -> Self {
        let (last, span) = (self.most_points() as f64, LONG as f64);
        let marker = self.marker.as_ref().filter(|_| self.most_points() > CROWDED);
        let end = marker.map(|marker| (marker.1 + span / 2.0).clamp(span, last + 1.0));
        Self { window: end.map(|end| [end - span, end]), ..self }
    }

    /// Other data starts afresh.
    fn zoom_id(&self) -> Id {
        let marker = self.marker.as_ref().map(|marker| marker.1.to_bits());
        Id::unique(("zoom", self.title.to_string(), self.most_points(), marker))
    }

    pub(super) fn zoomed(&self, ui: &Ui) -> Self {
        Self { window: ui.data(|data| data.get_temp(self.zoom_id())).unwrap_or(self.window), ..self.clone() }
    }

    pub(super) fn zoom_controls(&self, ui: &mut Ui, Drawn { response, transform }: &Drawn) {
        if self.most_points() <= LONG {
            return;
        }
        let whole = self.whole();
        let [low, high] = self.window.unwrap_or([whole.low, whole.high]);
        let marker = self.marker.as_ref().map(|marker| marker.1).filter(|x| (low..=high).contains(x));
        let mut centre = marker.unwrap_or(low.midpoint(high));
        let mut factor = 1.0;
        let side = vec2(layout::target(ui), 0.0);
        for (sign, name, step) in [
            ("−", say!("chart-zoom-out", title = self.title.clone()), 1.0 / STEP),
            ("+", say!("chart-zoom-in", title = self.title.clone()), STEP),
        ] {
            let button = Button::new((egui::Atom::grow(), sign, egui::Atom::grow())).gap(0.0).min_size(side);
            if ui.add_enabled(step > 1.0 || self.window.is_some(), button).accessible_name(name).clicked() {
                factor = step;
            }
        }
        let all = ui.add_enabled(self.window.is_some(), Button::new(say!("chart-all")).min_size(side));
        if all.accessible_name(say!("chart-zoom-all", title = self.title.clone())).clicked() {
            factor = f64::EPSILON;
        }
        if let Some(pointer) = response.hover_pos() {
            factor *= f64::from(ui.input(egui::InputState::zoom_delta));
            centre = transform.value_from_position(pointer).x;
        }
        let dragged = if gesture(ui.ctx()) == Gesture::Pointing { response.drag_delta().x } else { 0.0 };

        let most = whole.high - whole.low;
        let span = ((high - low) / factor).clamp(most * (LONG / 4) as f64 / self.most_points() as f64, most);
        let start =
            centre - (centre - low) * span / (high - low) - f64::from(dragged) * transform.dvalue_dpos()[0];
        let start = start.min(whole.high - span).max(whole.low);
        if (factor - 1.0).abs() > 0.0 || dragged != 0.0 {
            let window = (span < most * 0.999).then_some([start, start + span]);
            ui.data_mut(|data| data.insert_temp(self.zoom_id(), window));
            ui.ctx().request_repaint();
        }
    }
}
