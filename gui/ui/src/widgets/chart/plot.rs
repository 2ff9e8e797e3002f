//! Drawing a chart.

use egui::{Align, Layout, RichText, Stroke, Ui};
use egui_plot::{
    AxisHints, Bar, BarChart, FilledArea, GridInput, GridMark, HoverPosition, Line, Plot, PlotUi, Points,
    VLine,
};

use ternion_engine::say;

use super::{Chart, Series, Style};
use crate::theme::{Palette, palette};

impl Chart {
    /// The title, legend and plot. `beside_title` fills the right end of the title's row.
    pub fn draw(&self, ui: &mut Ui, height: f32, beside_title: impl FnOnce(&mut Ui)) {
        let colours = palette(ui);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                beside_title(ui);
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.label(RichText::new(self.title.to_string()).size(15.0))
                });
            });
        });
        self.legend(ui);
        let [x_name, y_name] = &self.axes.each_ref().map(ToString::to_string);
        Plot::new(self.title.to_string())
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
                    series.add_to(plot, colours, [x_name, y_name]);
                }
                if let Some((name, x)) = &self.marker {
                    plot.vline(VLine::new(name.to_string(), *x).color(colours.text).width(1.5));
                }
            })
            .response
            .accessible_name(say!("chart-name", title = self.title.clone()));
    }

    fn legend(&self, ui: &mut Ui) {
        let colours = palette(ui);
        let entries = self.series.iter().map(|series| match &series.style {
            Style::Banded(band, _) => (
                format!("• {}", say!("chart-banded", name = series.name.clone(), band = band.clone())),
                series.ink.colour(colours),
            ),
            Style::Dashes => (format!("- - {}", series.name), series.ink.colour(colours)),
            _ => (format!("• {}", series.name), series.ink.colour(colours)),
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(12.0, 0.0);
            for (name, colour) in
                entries.chain(self.marker.as_ref().map(|(name, _)| (format!("| {name}"), colours.text)))
            {
                ui.add(egui::Label::new(RichText::new(name).size(13.0).color(colour)).extend());
            }
        });
    }
}

impl Series {
    fn add_to(&self, plot: &mut PlotUi<'_>, colours: &Palette, axes: [&str; 2]) {
        let (name, colour) = (&self.name.to_string(), self.ink.colour(colours));
        let line = || Line::new(name, self.points.clone()).color(colour).width(2.0);
        match &self.style {
            Style::Line => plot.line(line()),
            Style::Dashes => plot.line(line().style(egui_plot::LineStyle::dashed_dense())),
            Style::Dots => plot.points(Points::new(name, self.points.clone()).color(colour).radius(2.5)),
            &Style::Bars { width, offset } => {
                let bar = |&[x, y]: &[f64; 2]| {
                    Bar::new(x + offset, y).width(width).fill(colour).stroke(Stroke::NONE)
                };
                let (label, [x_name, y_name]) = (name.clone(), axes.map(str::to_owned));
                let hover = move |bar: &Bar, _: &BarChart| {
                    format!(
                        "{label}\n{x_name}: {}\n{y_name}: {}",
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
