//! A chart as data, which can be drawn, exported as a table, or captured as a picture.

mod capture;
mod gallery;
mod plot;
mod table;

use egui::Color32;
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

#[derive(Clone)]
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
    Banded(Message, Vec<[f64; 2]>),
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
}

impl Chart {
    pub const fn new(title: Message, x: Message, y: Message) -> Self {
        Self { title, axes: [x, y], series: Vec::new(), marker: None }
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

    pub fn marking(self, name: Message, x: Option<f64>) -> Self {
        Self { marker: x.map(|x| (name, x)), ..self }
    }
}
