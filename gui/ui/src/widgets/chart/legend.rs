//! A chart's legend. It stands above the plot, and each entry differs by shape as well as by colour.

use egui::{Color32, FontId, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use ternion_engine::say;

use super::plot::marker;
use super::{Chart, Style};
use crate::theme::palette;
use crate::widgets::{drawing, layout};

impl Chart {
    /// `merged` is how many points each mark stands for.
    pub(super) fn legend(&self, ui: &mut Ui, merged: usize) {
        let colours = palette(ui);
        layout::flow(ui, 2.0, |ui| {
            for series in self.series.iter().filter(|series| series.is_in_legend) {
                let name = match &series.style {
                    Style::Banded(band, _) => {
                        say!("chart-banded", name = series.name.clone(), band = band.clone())
                    }
                    _ => series.name.to_string(),
                };
                entry(ui, &name, |key| series.style.sample(key, series.ink.colour(colours)));
            }
            if let Some((name, _)) = &self.shading {
                entry(ui, &name.to_string(), |key| {
                    Shape::rect_filled(key, 2, colours.gold.gamma_multiply(0.25))
                });
            }
            if let Some((name, _)) = &self.marker {
                entry(ui, &name.to_string(), |key| marker(key.expand2(vec2(0.0, 2.0)), colours.text));
            }
            if merged > 1 {
                entry(ui, &say!("chart-merged", points = merged), |_| Shape::Noop);
            }
        });
    }
}

fn entry(ui: &mut Ui, name: &str, sample: impl FnOnce(Rect) -> Shape) {
    let text = ui.painter().layout(
        name.to_owned(),
        FontId::proportional(13.0),
        palette(ui).text,
        ui.max_rect().width() - 40.0,
    );
    let rect = drawing(ui, text.size() + vec2(38.0, 2.0), || name.to_owned());
    ui.painter().add(sample(Rect::from_min_size(rect.min + vec2(0.0, 2.0), vec2(22.0, 12.0))));
    ui.painter().galley(rect.min + vec2(27.0, 0.0), text, Color32::PLACEHOLDER);
}

impl Style {
    fn sample(&self, key: Rect, colour: Color32) -> Shape {
        let stroke = Stroke::new(2.0, colour);
        let across = [key.left_center(), key.right_center()];
        if let Some((fill, _)) = self.bars() {
            let (inside, edge) = fill.paint(colour);
            return egui::epaint::RectShape::new(
                key.shrink2(vec2(4.0, 0.0)),
                1,
                inside,
                edge,
                StrokeKind::Inside,
            )
            .into();
        }
        match self {
            Self::Dashes => Shape::dashed_line(&across, stroke, 5.0, 3.0).into(),
            Self::Dots => Shape::circle_filled(key.center(), 3.5, colour),
            Self::Diamonds => {
                let corners =
                    [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| key.center() + way * 5.0);
                Shape::closed_line(corners.to_vec(), Stroke::new(1.5, colour))
            }
            _ => Shape::line_segment(across, stroke),
        }
    }
}
