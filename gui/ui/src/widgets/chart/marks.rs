//! A series as what is drawn of it: only the part in view, and no more bars than there is room for.

use egui::Stroke;
use egui_plot::{Bar, BarChart, FilledArea, Line, LineStyle, MarkerShape, PlotUi, Points};
use ternion_engine::series::{between, means};

use super::axis::Axis;
use super::{Chart, Series, Side, Style};
use crate::theme::Palette;

/// Narrower bars have no gaps and no outlines.
const LEAST_SPACED_BAR: f64 = 6.0;
const LEAST_BAR: f64 = 2.0;

pub(super) struct Marks<'a> {
    pub series: &'a Series,
    /// Each one's place, the height that it starts from, and the height that it reaches.
    pub spans: Vec<[f64; 3]>,
    /// Of a bar, with its gap.
    width: f64,
    is_dense: bool,
    /// How many points each stands for.
    pub merged: usize,
    /// The points that they are made of.
    pub shown: &'a [[f64; 2]],
}

impl Series {
    /// From one bar to the next.
    pub(super) fn spacing(&self) -> f64 {
        if let [first, second, ..] = self.points[..] { second[0] - first[0] } else { 1.0 }
    }
}

impl Chart {
    pub(super) fn marks(&self, across: Axis, points_wide: f32) -> Vec<Marks<'_>> {
        let mut piles = [Vec::new(), Vec::new()];
        let marks = |series| Marks::new(series, across, points_wide.into(), &mut piles);
        self.plotted().map(marks).collect()
    }
}

impl<'a> Marks<'a> {
    fn new(series: &'a Series, across: Axis, points_wide: f64, piles: &mut [Vec<f64>; 2]) -> Self {
        let range = between(&series.points, [across.low, across.high]);
        let can_merge = matches!(series.style, Style::Bars(..) | Style::Line) && range.len() > 400;
        let merged =
            if can_merge { (range.len() as f64 * LEAST_BAR / points_wide).ceil() as usize } else { 1 };
        // From a multiple, so that bars don't flicker as the chart is dragged.
        let shown = &series.points[range.start / merged * merged..range.end];
        let mut spans: Vec<_> = means(shown, merged).into_iter().map(|[x, y]| [x, y, y]).collect();
        if matches!(series.style, Style::Line) && merged > 1 {
            // Or the line would stop at the middle of its last points.
            spans.extend(shown.last().map(|&[x, y]| [x, y, y]));
        }
        if let Some((_, side)) = series.style.bars() {
            let pile = &mut piles[usize::from(side == Side::Below)];
            pile.resize(spans.len(), 0.0);
            for ([_, base, end], top) in spans.iter_mut().zip(pile) {
                let height =
                    if let Style::Tallies(_, height) = series.style { height * end.min(1.0) } else { *end };
                *base = *top;
                *top += if side == Side::Below { -height } else { height };
                *end = *top;
            }
        }
        let width = series.spacing() * merged as f64;
        let is_dense = width * points_wide / (across.high - across.low) < LEAST_SPACED_BAR;
        Self { series, spans, width, is_dense, merged, shown }
    }

    pub fn add_to(&self, plot: &mut PlotUi<'_>, colours: &Palette) {
        let colour = self.series.ink.colour(colours);
        let ends = || self.spans.iter().map(|&[x, _, y]| [x, y]).collect::<Vec<_>>();
        let line = || Line::new("", ends()).color(colour).width(2.0);
        let radius: f32 = if self.is_dense { 1.8 } else { 3.5 };
        if let Some((fill, _)) = self.series.style.bars() {
            let (inside, edge) = fill.paint(colour);
            let is_bare = self.is_dense && !edge.is_empty();
            let (inside, edge) =
                if is_bare { (colour.gamma_multiply(0.5), Stroke::NONE) } else { (inside, edge) };
            let width = self.width * if self.is_dense { 1.0 } else { 0.78 };
            let bar = |&[x, base, end]: &[f64; 3]| {
                Bar::new(x, end - base).base_offset(base).width(width).fill(inside).stroke(edge)
            };
            let bars = self.spans.iter().filter(|[_, base, end]| (end - base).abs() > 0.0).map(bar);
            return plot.bar_chart(BarChart::new("", bars.collect()));
        }
        match &self.series.style {
            Style::Dashes => plot.line(line().style(LineStyle::dashed_dense())),
            Style::Dots => plot.points(Points::new("", ends()).color(colour).radius(radius)),
            Style::Diamonds => {
                let points = Points::new("", ends()).color(colour).radius(radius * 1.4);
                plot.points(points.shape(MarkerShape::Diamond).filled(false));
            }
            Style::Banded(_, band) => {
                let column =
                    |rows: &[[f64; 2]], index: usize| rows.iter().map(|row| row[index]).collect::<Vec<_>>();
                let area =
                    FilledArea::new("", &column(&self.series.points, 0), &column(band, 0), &column(band, 1));
                plot.add(area.fill_color(colour.gamma_multiply(0.2)));
                plot.line(line());
            }
            _ => plot.line(line()),
        }
    }
}
