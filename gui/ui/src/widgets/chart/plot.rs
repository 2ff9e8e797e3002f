//! Drawing a chart. Its bounds are set afresh in each frame, so only its own zoom moves them.

use egui::{Align2, FontId, Rect, Response, RichText, Sense, Shape, Stroke, Ui, pos2, vec2};
use egui_plot::{AxisHints, FilledArea, GridMark, Plot, PlotBounds, PlotPoint, PlotTransform};
use ternion_engine::say;

use super::axis::{Axis, rounded, tick_label};
use super::marks::Marks;
use super::{Chart, Side, Style};
use crate::theme::palette;
use crate::widgets::{caption, drawing};

const LEAST_PLOT: f32 = 150.0;

pub struct Drawn {
    pub(super) response: Response,
    pub(super) transform: PlotTransform,
}

impl Chart {
    /// The question, its answer, the legend and the plot, in `height` if they fit.
    pub fn draw(&self, ui: &mut Ui, height: f32) -> Option<Drawn> {
        let top = ui.cursor().top();
        ui.label(RichText::new(self.title.to_string()).size(16.5));
        if let Some(note) = &self.note {
            ui.weak(note.to_string());
        }
        if self.most_points() < 2 {
            let rect = drawing(ui, vec2(ui.available_width(), 70.0), || say!("chart-too-little"));
            ui.painter().rect_filled(rect, 8, palette(ui).well);
            caption(ui, rect.center(), say!("chart-too-little"), 14.0, palette(ui).muted);
            return None;
        }
        let whole = self.whole();
        let across = self.window.map_or(whole, |ends| whole.between(ends));
        let marks = self.marks(across, ui.available_width() - 50.0);
        self.legend(ui, marks.iter().map(|marks| marks.merged).max().unwrap_or(1));
        // A long title or legend takes from the plot, so that charts side by side end level.
        Some(self.plot(ui, (height - (ui.cursor().top() - top)).max(LEAST_PLOT), across, &marks))
    }

    /// The horizontal axis, with no zoom.
    pub(super) fn whole(&self) -> Axis {
        let ends = self.plotted().flat_map(|series| [series.points.first(), series.points.last()]).flatten();
        let bars = self.plotted().filter(|series| series.style.bars().is_some());
        let reach = bars.map(|series| series.spacing() / 2.0).fold(0.0, f64::max);
        let places = ends.map(|point| point[0]).chain(self.marker.as_ref().map(|marker| marker.1));
        Axis::covering(places, reach).with_margins(0.02, 0.03)
    }

    fn upright(&self, marks: &[Marks<'_>]) -> Axis {
        let bands = self.series.iter().flat_map(|series| match &series.style {
            Style::Banded(_, band) => band.as_flattened(),
            _ => &[],
        });
        let ends = marks.iter().flat_map(|marks| &marks.spans).map(|span| span[2]);
        // Both sides are always there, so that it is plain whose is empty.
        let sides = self.has_two_sides().then_some([-1.0, 1.0]).into_iter().flatten();
        let heights = ends.chain(bands.copied()).chain(sides).chain([self.floor]);
        Axis::covering(heights, 0.0).with_margins(0.04, 0.08)
    }

    fn has_two_sides(&self) -> bool {
        self.series.iter().any(|series| matches!(series.style.bars(), Some((_, Side::Below))))
    }

    fn plot(&self, ui: &mut Ui, height: f32, across: Axis, marks: &[Marks<'_>]) -> Drawn {
        let colours = palette(ui);
        let up = self.upright(marks);
        let [x_name, y_name] = &self.axes.each_ref().map(ToString::to_string);
        let hints = |hints: AxisHints<'static>, name: &str, is_unsigned: bool| {
            let label = move |mark: GridMark| {
                tick_label(GridMark {
                    value: if is_unsigned { mark.value.abs() } else { mark.value },
                    ..mark
                })
            };
            hints
                .label(name)
                .label_spacing(4.0..=8.0)
                .tick_label_color(colours.muted)
                .formatter(move |mark, _| label(mark))
        };
        let label_width = if across.high < 15.0 { 18.0 } else { 56.0 };
        let x_ticks = across.ticks(f64::from(ui.available_width() - 70.0) / label_width);
        let has_tallies = self.series.iter().any(|series| matches!(series.style, Style::Tallies(..)));
        let y_ticks = if has_tallies { Vec::new() } else { up.ticks(f64::from(height) / 45.0) };
        let plot = Plot::new(self.title.to_string())
            .height(height)
            .sense(if self.window.is_some() { Sense::CLICK | Sense::DRAG } else { Sense::CLICK })
            .custom_x_axes(vec![hints(AxisHints::new_x(), x_name, false)])
            .custom_y_axes(vec![hints(AxisHints::new_y(), y_name, self.has_two_sides()).min_thickness(30.0)])
            .show_background(false)
            .show_crosshair(false)
            .show_x(false)
            .show_y(false)
            .grid_color(colours.line)
            .grid_spacing(8.0..=40.0)
            .x_grid_spacer(move |_| x_ticks.clone())
            .y_grid_spacer(move |_| y_ticks.clone())
            .allow_scroll(false)
            .allow_drag(false)
            .allow_zoom(false)
            .allow_boxed_zoom(false)
            .allow_double_click_reset(false)
            .allow_axis_zoom_drag(false);
        let shown = plot.show(ui, |plot| {
            plot.set_plot_bounds(PlotBounds::from_min_max([across.low, up.low], [across.high, up.high]));
            if let Some((_, ends)) = &self.shading {
                let area = FilledArea::new("", ends, &[0.0; 2], &[up.high; 2]);
                plot.add(area.fill_color(colours.gold.gamma_multiply(0.25)));
            }
            for marks in marks {
                marks.add_to(plot, colours);
            }
        });
        let name = || say!("chart-name", title = self.title.clone());
        shown.response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, name()));
        self.annotate(ui, &shown.transform, marks);
        Drawn { response: shown.response, transform: shown.transform }
    }

    fn annotate(&self, ui: &Ui, transform: &PlotTransform, marks: &[Marks<'_>]) {
        let (colours, frame) = (palette(ui), *transform.frame());
        let painter = ui.painter().with_clip_rect(frame.intersect(ui.clip_rect()));
        let at = |[x, y]: [f64; 2]| transform.position_from_point(&PlotPoint::new(x, y));
        if self.has_two_sides() {
            painter.hline(frame.x_range(), at([0.0; 2]).y, Stroke::new(1.5, colours.text));
        }
        if let Some((_, x)) = self.marker {
            painter.add(marker(
                Rect::from_x_y_ranges(egui::Rangef::point(at([x, 0.0]).x), frame.y_range()),
                colours.text,
            ));
        }
        for marks in marks.iter().filter(|marks| matches!(marks.series.style, Style::Tallies(..))) {
            for (&[x, base, end], &[_, value]) in
                marks.spans.iter().zip(marks.shown).filter(|(_, point)| point[1] > 0.0)
            {
                let text = if value < 10.0 { format!("×{value}") } else { rounded(value) };
                let size = (frame.width() / 34.0).clamp(9.0, 15.0);
                let words = painter.layout_no_wrap(text, FontId::proportional(size), colours.text);
                let place = Rect::from_center_size(at([x, base.midpoint(end)]), words.size());
                // Or the marker would run through it.
                painter.rect_filled(place, 3, colours.surface);
                painter.galley(place.min, words, colours.text);
            }
        }
        let mut last_label = f32::INFINITY;
        for (name, point) in &self.crossings {
            let point = at(*point);
            let across = [pos2(frame.left(), point.y), point];
            painter.extend(Shape::dashed_line(&across, Stroke::new(1.2, colours.orange), 5.0, 4.0));
            painter.circle(point, 4.5, colours.surface, Stroke::new(2.0, colours.orange));
            // The note names them all, so one that would run into another is left out.
            if last_label - point.y > 16.0 {
                let is_on_the_right = point.x > frame.center().x;
                let (place, anchor) = if is_on_the_right {
                    (vec2(-8.0, -3.0), Align2::RIGHT_BOTTOM)
                } else {
                    (vec2(10.0, 0.0), Align2::LEFT_CENTER)
                };
                painter.text(point + place, anchor, name, FontId::proportional(13.0), colours.orange);
                last_label = point.y;
            }
        }
    }
}

/// A dashed line down the middle of `rect`, under a pointer.
pub(super) fn marker(rect: Rect, colour: egui::Color32) -> Shape {
    let top = rect.center_top();
    let mut shapes = Shape::dashed_line(&[top, rect.center_bottom()], Stroke::new(1.5, colour), 4.0, 3.0);
    shapes.push(Shape::convex_polygon(
        vec![top - vec2(5.0, 0.0), top + vec2(5.0, 0.0), top + vec2(0.0, 8.0)],
        colour,
        Stroke::NONE,
    ));
    shapes.into()
}
