//! Drawing a chart. Its bounds are set afresh in each frame, so no gesture can move them.

use egui::{RichText, Sense, Stroke, Ui, vec2};
use egui_plot::{
    AxisHints, Bar, BarChart, FilledArea, HoverPosition, Line, LineStyle, MarkerShape, Plot, PlotBounds,
    PlotUi, Points, VLine,
};
use ternion_engine::say;

use super::axis::{Axis, rounded, tick_label};
use super::{Chart, Series, Style};
use crate::theme::{Palette, palette};
use crate::widgets::{caption, drawing, layout};

impl Chart {
    /// The title, legend and plot. `beside_title` fills the right end of the title's row.
    pub fn draw(&self, ui: &mut Ui, height: f32, beside_title: impl FnOnce(&mut Ui)) {
        let top = ui.cursor().top();
        layout::with_buttons(ui, beside_title, |ui| {
            drop(ui.label(RichText::new(self.title.to_string()).size(15.0)));
        });
        if self.has_enough_data() {
            self.legend(ui);
            // A long title or legend takes from the plot, so that charts side by side end level.
            return self.plot(ui, (height + 50.0 - (ui.cursor().top() - top)).max(170.0));
        }
        let rect = drawing(ui, vec2(ui.available_width(), 70.0), || say!("chart-too-little"));
        ui.painter().rect_filled(rect, 8, palette(ui).well);
        caption(ui, rect.center(), say!("chart-too-little"), 14.0, palette(ui).muted);
    }

    fn has_enough_data(&self) -> bool {
        self.series
            .iter()
            .any(|series| series.points.len() > 1 && series.points.first() != series.points.last())
    }

    fn axes(&self) -> [Axis; 2] {
        let points = || self.series.iter().flat_map(|series| &series.points);
        let reach = self.series.iter().map(|series| match series.style {
            Style::Bars { width, offset, .. } => width / 2.0 + offset.abs(),
            Style::Stacked { width, .. } => width / 2.0,
            _ => 0.0,
        });
        let across = points().map(|point| point[0]).chain(self.marker.as_ref().map(|marker| marker.1));
        let extremes = self.series.iter().flat_map(|series| match &series.style {
            Style::Banded(_, band) => band.as_flattened().to_vec(),
            Style::Stacked { .. } => vec![100.0],
            _ => Vec::new(),
        });
        let up = Axis::covering(points().map(|point| point[1]).chain(extremes).chain([0.0]), 0.0);
        [
            Axis::covering(across, reach.fold(0.0, f64::max)).with_margins(0.03, 0.04),
            up.with_margins(0.04, 0.06),
        ]
    }

    fn plot(&self, ui: &mut Ui, height: f32) {
        let colours = palette(ui);
        let [across, up] = self.axes();
        let [x_name, y_name] = &self.axes.each_ref().map(ToString::to_string);
        let hints = |hints: AxisHints<'static>, name: &str| {
            hints
                .label(name)
                .label_spacing(4.0..=8.0)
                .tick_label_color(colours.muted)
                .formatter(|mark, _| tick_label(mark))
        };
        let label_width = if across.high < 15.0 { 22.0 } else { 56.0 };
        let x_ticks = across.ticks(f64::from(ui.available_width() - 70.0) / label_width);
        let plot = Plot::new(self.title.to_string())
            .height(height)
            .sense(Sense::hover())
            .custom_x_axes(vec![hints(AxisHints::new_x(), x_name)])
            .custom_y_axes(vec![hints(AxisHints::new_y(), y_name).min_thickness(30.0)])
            .show_background(false)
            .show_crosshair(false)
            .grid_color(colours.line)
            .grid_spacing(8.0..=40.0)
            .x_grid_spacer(move |_| x_ticks.clone())
            .y_grid_spacer(move |_| up.ticks(f64::from(height) / 45.0))
            .allow_scroll(false)
            .allow_drag(false)
            .allow_zoom(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false)
            .label_formatter(move |hover| match hover {
                HoverPosition::NearDataPoint { plot_name, position, .. } => {
                    Some(reading(plot_name, [x_name, y_name], [position.x, position.y]))
                }
                HoverPosition::Elsewhere { .. } => None,
            });
        let shown = plot.show(ui, |plot| {
            plot.set_plot_bounds(PlotBounds::from_min_max([across.low, up.low], [across.high, up.high]));
            if let Some((name, ends)) = &self.shading {
                let area = FilledArea::new(name.to_string(), ends, &[0.0; 2], &[up.high; 2]);
                plot.add(area.fill_color(colours.gold.gamma_multiply(0.25)));
            }
            let mut floors = Vec::new();
            for series in &self.series {
                floors.resize(series.points.len(), 0.0);
                series.add_to(plot, colours, [x_name, y_name], &mut floors);
            }
            if let Some((name, x)) = &self.marker {
                plot.vline(VLine::new(name.to_string(), *x).color(colours.text).width(1.5));
            }
        });
        let name = || say!("chart-name", title = self.title.clone());
        shown.response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, name()));
    }
}

/// What hovering over a point says.
fn reading(series: &str, [x_name, y_name]: [&str; 2], [x, y]: [f64; 2]) -> String {
    format!("{series}\n{x_name}: {}\n{y_name}: {}", rounded(x), rounded(y))
}

impl Series {
    /// `floors` is the height of the stack so far, at each point.
    fn add_to(&self, plot: &mut PlotUi<'_>, colours: &Palette, axes: [&str; 2], floors: &mut [f64]) {
        let name = &self.name.to_string();
        let colour = self.ink.colour(colours);
        let line = || Line::new(name, self.points.clone()).color(colour).width(self.style.thickness());
        let points = || Points::new(name, self.points.clone()).color(colour);
        let mut bars = |width: f64, offset: f64, (inside, edge): (_, Stroke), is_stacked: bool| {
            let bar = |(&[x, y], floor): (&[f64; 2], &mut f64)| {
                let base = std::mem::replace(floor, if is_stacked { *floor + y } else { 0.0 });
                Bar::new(x + offset, y).base_offset(base).width(width).fill(inside).stroke(edge)
            };
            let label = name.clone();
            let axes = axes.map(str::to_owned);
            let hover = move |bar: &Bar, _: &BarChart| {
                reading(&label, [&axes[0], &axes[1]], [bar.argument - offset, bar.value])
            };
            BarChart::new(name, self.points.iter().zip(&mut *floors).map(bar).collect())
                .element_formatter(Box::new(hover))
        };
        match &self.style {
            Style::Line { dashed: false, .. } => plot.line(line()),
            Style::Line { dashed: true, .. } => plot.line(line().style(LineStyle::dashed_dense())),
            Style::Dots => plot.points(points().radius(3.0)),
            Style::Diamonds => plot.points(points().shape(MarkerShape::Diamond).filled(false).radius(4.5)),
            &Style::Bars { width, offset, fill } => {
                plot.bar_chart(bars(width, offset, fill.paint(colour), false));
            }
            &Style::Stacked { width, fill, .. } => plot.bar_chart(bars(width, 0.0, fill.paint(colour), true)),
            Style::Banded(band_name, band) => {
                let column =
                    |rows: &[[f64; 2]], index: usize| rows.iter().map(|row| row[index]).collect::<Vec<_>>();
                let area = FilledArea::new(
                    band_name.to_string(),
                    &column(&self.points, 0),
                    &column(band, 0),
                    &column(band, 1),
                );
                plot.add(area.fill_color(colour.gamma_multiply(0.2)));
                plot.line(line());
            }
        }
    }
}
