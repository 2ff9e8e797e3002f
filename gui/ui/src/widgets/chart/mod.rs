//! A chart as data, which can be drawn, or exported as a table.

mod axis;
mod gallery;
mod legend;
mod marks;
mod plot;
mod reading;
mod table;
mod zoom;

use std::rc::Rc;

use egui::{Color32, Stroke};
use ternion_engine::words::Message;

use crate::theme::Palette;
pub use gallery::{ChartEvent, KeptCharts, gallery};

#[derive(Clone, Copy)]
pub enum Ink {
    Accent,
    Blue,
    Orange,
    Gold,
    Muted,
}

impl Ink {
    const fn colour(self, colours: &Palette) -> Color32 {
        match self {
            Self::Accent => colours.accent,
            Self::Blue => colours.blue,
            Self::Orange => colours.orange,
            Self::Gold => colours.gold,
            Self::Muted => colours.muted,
        }
    }
}

/// How bars differ, other than by colour.
#[derive(Clone, Copy)]
pub enum Fill {
    Solid,
    Outlined,
    Faint,
}

impl Fill {
    fn paint(self, colour: Color32) -> (Color32, Stroke) {
        match self {
            Self::Solid => (colour, Stroke::NONE),
            Self::Outlined => (colour.gamma_multiply(0.3), Stroke::new(1.5, colour)),
            Self::Faint => (colour.gamma_multiply(0.18), Stroke::NONE),
        }
    }
}

/// Of the horizontal axis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Above,
    Below,
}

#[derive(Clone)]
pub enum Style {
    Line,
    Dashes,
    Dots,
    Diamonds,
    /// Bars, each on those of the series before it on that side, which must have the same places.
    Bars(Fill, Side),
    /// As bars, but of this one height whatever the value, which is written on each.
    Tallies(Side, f64),
    /// Bars of percentages. Their named bands are exported, and too narrow to draw.
    Shares(Fill, Message, Vec<[f64; 2]>),
    /// A line, inside a named band with these low and high values at each point.
    Banded(Message, Vec<[f64; 2]>),
    /// Only for hovering and the table.
    Unplotted,
}

impl Style {
    pub const BARS: Self = Self::Bars(Fill::Solid, Side::Above);

    fn band(&self) -> Option<(&Message, &[[f64; 2]])> {
        match self {
            Self::Banded(name, band) | Self::Shares(_, name, band) => Some((name, band)),
            _ => None,
        }
    }

    const fn bars(&self) -> Option<(Fill, Side)> {
        match *self {
            Self::Bars(fill, side) => Some((fill, side)),
            Self::Tallies(side, _) => Some((Fill::Outlined, side)),
            Self::Shares(fill, ..) => Some((fill, Side::Above)),
            _ => None,
        }
    }
}

#[derive(Clone)]
struct Series {
    name: Message,
    is_in_legend: bool,
    ink: Ink,
    style: Style,
    /// In order along the horizontal axis.
    points: Rc<Vec<[f64; 2]>>,
}

#[derive(Clone)]
pub struct Chart {
    /// The question that it answers.
    title: Message,
    /// The answer, in words.
    note: Option<Message>,
    axes: [Message; 2],
    series: Vec<Series>,
    /// A named place on the horizontal axis.
    marker: Option<(Message, f64)>,
    /// Named points, each with a line across at its height.
    crossings: Vec<(Message, [f64; 2])>,
    /// A named stretch of the horizontal axis.
    shading: Option<(Message, [f64; 2])>,
    /// Where the vertical axis starts, unless something is lower.
    floor: f64,
    leads_to_replay: bool,
    /// The stretch that has been zoomed to.
    window: Option<[f64; 2]>,
}

impl Chart {
    pub const fn new(title: Message, x: Message, y: Message) -> Self {
        Self {
            title,
            note: None,
            axes: [x, y],
            series: Vec::new(),
            marker: None,
            crossings: Vec::new(),
            shading: None,
            floor: 0.0,
            leads_to_replay: false,
            window: None,
        }
    }

    pub fn with(
        mut self,
        name: Message,
        ink: Ink,
        style: Style,
        points: impl IntoIterator<Item = [f64; 2]>,
    ) -> Self {
        let points: Vec<_> = points.into_iter().collect();
        let is_in_legend = !matches!(style, Style::Unplotted) && points.iter().any(|point| point[1] != 0.0);
        self.series.push(Series { name, is_in_legend, ink, style, points: Rc::new(points) });
        self
    }

    pub fn noting(self, note: Message) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn shading(self, name: Message, ends: Option<[f64; 2]>) -> Self {
        Self { shading: ends.map(|ends| (name, ends)), ..self }
    }

    pub fn marking(self, name: Message, x: Option<f64>) -> Self {
        Self { marker: x.map(|x| (name, x)), ..self }
    }

    pub fn crossing(mut self, name: Message, point: [f64; 2]) -> Self {
        self.crossings.push((name, point));
        self
    }

    pub fn starting_at(self, floor: f64) -> Self {
        Self { floor, ..self }
    }

    pub fn leading_to_replay(self) -> Self {
        Self { leads_to_replay: true, ..self }
    }

    fn plotted(&self) -> impl Iterator<Item = &Series> {
        self.series.iter().filter(|series| !matches!(series.style, Style::Unplotted))
    }

    fn most_points(&self) -> usize {
        self.plotted().map(|series| series.points.len()).max().unwrap_or(0)
    }
}
