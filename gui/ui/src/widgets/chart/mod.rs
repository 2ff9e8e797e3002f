//! A chart as data, which can be drawn, exported as a table, or captured as a picture.

mod axis;
mod capture;
mod gallery;
mod legend;
mod plot;
mod table;

use egui::{Color32, Stroke};
use ternion_engine::words::Message;

use crate::theme::Palette;
pub use capture::Capture;
pub use gallery::{ChartExport, gallery};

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

#[derive(Clone)]
pub enum Style {
    Line {
        dashed: bool,
        thick: bool,
    },
    Dots,
    Diamonds,
    /// Bars of this width, moved this far along the axis.
    Bars {
        width: f64,
        offset: f64,
        fill: Fill,
    },
    /// Percentages, each on top of those before. Their named bands are exported, and too narrow to draw.
    Stacked {
        width: f64,
        fill: Fill,
        band: (Message, Vec<[f64; 2]>),
    },
    /// A line, inside a named band with these low and high values at each point.
    Banded(Message, Vec<[f64; 2]>),
}

impl Style {
    pub const LINE: Self = Self::Line { dashed: false, thick: false };
    pub const DASHES: Self = Self::Line { dashed: true, thick: false };

    pub const fn bars(width: f64) -> Self {
        Self::Bars { width, offset: 0.0, fill: Fill::Solid }
    }

    const fn thickness(&self) -> f32 {
        if matches!(self, Self::Line { thick: true, .. }) { 4.0 } else { 1.8 }
    }

    fn band(&self) -> Option<(&Message, &[[f64; 2]])> {
        match self {
            Self::Banded(name, band) | Self::Stacked { band: (name, band), .. } => Some((name, band)),
            _ => None,
        }
    }
}

#[derive(Clone)]
struct Series {
    name: Message,
    ink: Ink,
    style: Style,
    points: Vec<[f64; 2]>,
}

#[derive(Clone)]
pub struct Chart {
    title: Message,
    axes: [Message; 2],
    series: Vec<Series>,
    /// A named place on the horizontal axis.
    marker: Option<(Message, f64)>,
    /// A named stretch of it.
    shading: Option<(Message, [f64; 2])>,
}

impl Chart {
    pub const fn new(title: Message, x: Message, y: Message) -> Self {
        Self { title, axes: [x, y], series: Vec::new(), marker: None, shading: None }
    }

    pub fn with(
        mut self,
        name: Message,
        ink: Ink,
        style: Style,
        points: impl IntoIterator<Item = [f64; 2]>,
    ) -> Self {
        self.series.push(Series { name, ink, style, points: points.into_iter().collect() });
        self
    }

    pub fn shading(self, name: Message, ends: Option<[f64; 2]>) -> Self {
        Self { shading: ends.map(|ends| (name, ends)), ..self }
    }

    pub fn marking(self, name: Message, x: Option<f64>) -> Self {
        Self { marker: x.map(|x| (name, x)), ..self }
    }
}
