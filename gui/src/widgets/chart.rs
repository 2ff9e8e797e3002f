//! A chart as data, which can be drawn or exported.

use std::io::Write;
use std::sync::Arc;

use egui::{Align, Color32, Layout, RichText, Stroke, Ui};
use egui_plot::{
    AxisHints, Bar, BarChart, FilledArea, GridInput, GridMark, HoverPosition, Line, Plot, PlotUi, Points,
    VLine,
};

use super::card;
use crate::pages::Request;
use crate::theme::{Palette, palette};

#[derive(Clone, Copy)]
pub enum Ink {
    Accent,
    Blue,
    Orange,
    Gold,
}

impl Ink {
    const fn colour(self, colours: &Palette) -> Color32 {
        match self {
            Self::Accent => colours.accent,
            Self::Blue => colours.blue,
            Self::Orange => colours.orange,
            Self::Gold => colours.gold,
        }
    }
}

pub enum Style {
    Line,
    Dashes,
    Dots,
    /// Bars of this width, moved this far along the axis.
    Bars {
        width: f64,
        offset: f64,
    },
    /// A line, inside a named band with these low and high values at each point.
    Banded(&'static str, Vec<[f64; 2]>),
}

pub struct Series {
    name: &'static str,
    ink: Ink,
    style: Style,
    points: Vec<[f64; 2]>,
}

pub struct Chart {
    title: String,
    axes: [&'static str; 2],
    series: Vec<Series>,
    /// A named place on the horizontal axis.
    marker: Option<(&'static str, f64)>,
}

impl Chart {
    pub fn new(title: impl Into<String>, x: &'static str, y: &'static str) -> Self {
        Self { title: title.into(), axes: [x, y], series: Vec::new(), marker: None }
    }

    pub fn with(
        mut self,
        name: &'static str,
        ink: Ink,
        style: Style,
        points: impl IntoIterator<Item = [f64; 2]>,
    ) -> Self {
        self.series.push(Series { name, ink, style, points: points.into_iter().collect() });
        self
    }

    pub fn marking(self, name: &'static str, x: Option<f64>) -> Self {
        Self { marker: x.map(|x| (name, x)), ..self }
    }

    /// One row a point. Every name in it is ours, so no cell can be a user's formula.
    pub fn write_csv(&self, file: &mut dyn Write) -> csv::Result<()> {
        let has_bands = self.series.iter().any(|series| matches!(series.style, Style::Banded(..)));
        let columns = if has_bands { 6 } else { 3 };
        let mut table = csv::Writer::from_writer(file);
        table.write_record(&["Series", self.axes[0], self.axes[1], "Band", "Low", "High"][..columns])?;
        for series in &self.series {
            for (index, [x, y]) in series.points.iter().enumerate() {
                let mut row = vec![series.name.to_owned(), x.to_string(), y.to_string()];
                if let Style::Banded(name, band) = &series.style {
                    row.extend([(*name).to_owned(), band[index][0].to_string(), band[index][1].to_string()]);
                }
                row.resize(columns, String::new());
                table.write_record(row)?;
            }
        }
        Ok(table.flush()?)
    }

    /// The title, legend and plot. `beside_title` fills the right end of the title's row.
    pub fn draw(&self, ui: &mut Ui, height: f32, beside_title: impl FnOnce(&mut Ui)) {
        let colours = palette(ui);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                beside_title(ui);
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.label(RichText::new(&self.title).size(15.0))
                });
            });
        });
        self.legend(ui);
        let [x_name, y_name] = self.axes;
        Plot::new(&self.title)
            .height(height)
            .custom_x_axes(vec![axis(AxisHints::new_x(), x_name)])
            .custom_y_axes(vec![axis(AxisHints::new_y(), y_name).min_thickness(30.0)])
            .include_y(0.0)
            .show_background(false)
            .grid_color(colours.line)
            .grid_spacing(8.0..=40.0)
            .x_grid_spacer(|axis| round_marks(&axis, 7.0))
            .y_grid_spacer(|axis| round_marks(&axis, 5.0))
            .allow_scroll(false)
            .allow_drag(false)
            .allow_zoom(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false)
            .label_formatter(move |hover| match hover {
                HoverPosition::NearDataPoint { plot_name, position, .. } => Some(format!(
                    "{plot_name}\n{x_name}: {}\n{y_name}: {}",
                    rounded(position.x),
                    rounded(position.y)
                )),
                HoverPosition::Elsewhere { .. } => None,
            })
            .show(ui, |plot| {
                for series in &self.series {
                    series.add_to(plot, colours, self.axes);
                }
                if let Some((name, x)) = self.marker {
                    plot.vline(VLine::new(name, x).color(colours.text).width(1.5));
                }
            })
            .response
            .accessible_name(format!("Chart: {}", self.title));
    }

    fn legend(&self, ui: &mut Ui) {
        let colours = palette(ui);
        let entries = self.series.iter().map(|series| match series.style {
            Style::Banded(band, _) => {
                (format!("• {} ({band} shaded)", series.name), series.ink.colour(colours))
            }
            Style::Dashes => (format!("- - {}", series.name), series.ink.colour(colours)),
            _ => (format!("• {}", series.name), series.ink.colour(colours)),
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(12.0, 0.0);
            for (name, colour) in
                entries.chain(self.marker.map(|(name, _)| (format!("| {name}"), colours.text)))
            {
                ui.add(egui::Label::new(RichText::new(name).size(13.0).color(colour)).extend());
            }
        });
    }
}

impl Series {
    fn add_to(&self, plot: &mut PlotUi<'_>, colours: &Palette, [x_name, y_name]: [&'static str; 2]) {
        let (name, colour) = (self.name, self.ink.colour(colours));
        let line = || Line::new(name, self.points.clone()).color(colour).width(2.0);
        match &self.style {
            Style::Line => plot.line(line()),
            Style::Dashes => plot.line(line().style(egui_plot::LineStyle::dashed_dense())),
            Style::Dots => plot.points(Points::new(name, self.points.clone()).color(colour).radius(2.5)),
            &Style::Bars { width, offset } => {
                let bar = |&[x, y]: &[f64; 2]| {
                    Bar::new(x + offset, y).width(width).fill(colour).stroke(Stroke::NONE)
                };
                let hover = move |bar: &Bar, _: &BarChart| {
                    format!(
                        "{name}\n{x_name}: {}\n{y_name}: {}",
                        rounded(bar.argument - offset),
                        rounded(bar.value)
                    )
                };
                plot.bar_chart(
                    BarChart::new(name, self.points.iter().map(bar).collect())
                        .element_formatter(Box::new(hover)),
                );
            }
            Style::Banded(band_name, band) => {
                let column =
                    |rows: &[[f64; 2]], index: usize| rows.iter().map(|row| row[index]).collect::<Vec<_>>();
                let area =
                    FilledArea::new(*band_name, &column(&self.points, 0), &column(band, 0), &column(band, 1));
                plot.add(area.fill_color(colour.gamma_multiply(0.2)));
                plot.line(line());
            }
        }
    }
}

fn axis<'a>(hints: AxisHints<'a>, name: &str) -> AxisHints<'a> {
    hints.label(name).label_spacing(10.0..=20.0).formatter(|mark, _| rounded(mark.value))
}

/// At most `most` grid lines, at multiples of 1, 2 or 5 times a power of ten.
fn round_marks(axis: &GridInput, most: f64) -> Vec<GridMark> {
    let (low, high) = axis.bounds;
    let least = (high - low) / most;
    let power = 10_f64.powf(least.log10().floor());
    let step = [1.0, 2.0, 5.0, 10.0]
        .map(|factor| factor * power)
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(1.0);
    let values = (0..=most as u8).map(|index| ((low / step).ceil() + f64::from(index)) * step + 0.0);
    values.filter(|&value| value <= high).map(|value| GridMark { value, step_size: step }).collect()
}

fn rounded(value: f64) -> String {
    format!("{value:.4}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// Charts in cards, two abreast where there is room, each with its export buttons.
pub fn gallery(ui: &mut Ui, charts: &[Arc<Chart>], requests: &mut Vec<Request>) {
    let abreast = if ui.available_width() > 760.0 && charts.len() > 1 { 2 } else { 1 };
    for row in charts.chunks(abreast) {
        ui.columns(abreast, |columns| {
            for (ui, chart) in columns.iter_mut().zip(row) {
                let exports = |ui: &mut Ui| {
                    for (format, request) in
                        [("PNG", Request::ExportPng as fn(_) -> _), ("CSV", Request::ExportCsv)]
                    {
                        if ui
                            .button(format)
                            .accessible_name(format!("Export as {format}: {}", chart.title))
                            .clicked()
                        {
                            requests.push(request(Arc::clone(chart)));
                        }
                    }
                };
                card(ui, |ui| chart.draw(ui, if abreast == 2 { 270.0 } else { 220.0 }, exports));
            }
        });
    }
}
