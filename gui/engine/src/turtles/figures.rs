//! The figures that sum up a distribution.

use super::odds::{Distribution, Method, PERCENTILES};
use crate::message;
use crate::words::{ListOf, Message};

#[derive(Clone, Copy)]
pub enum Figure {
    Method(Method),
    Mean(Option<f64>),
    MeanInterval([f64; 2]),
    StandardDeviation(Option<f64>),
    Percentiles([Option<usize>; PERCENTILES.len()]),
    /// A bound on the chance that exact odds leave out.
    TailLeftOut(f64),
}

impl Distribution {
    pub fn figures(&self) -> Vec<Figure> {
        let mut figures = vec![Figure::Method(self.method), Figure::Mean(self.mean)];
        figures.extend(self.mean_interval.map(Figure::MeanInterval));
        figures.extend([
            Figure::StandardDeviation(self.standard_deviation),
            Figure::Percentiles(self.percentiles),
        ]);
        if let Method::Exact { left_out } = self.method {
            // Rounded up, since it is a bound.
            figures.push(Figure::TailLeftOut((left_out * 1.1).min(1.0)));
        }
        figures
    }
}

impl Figure {
    pub fn name(self) -> Message {
        match self {
            Self::Method(_) => message!("figure-method"),
            Self::Mean(_) => message!("figure-mean"),
            Self::MeanInterval(_) => message!("figure-mean-interval"),
            Self::StandardDeviation(_) => message!("figure-standard-deviation"),
            Self::Percentiles(_) => message!("figure-percentiles"),
            Self::TailLeftOut(_) => message!("figure-tail"),
        }
    }

    pub fn value(self) -> Message {
        let number = |number: Option<String>| {
            number.map_or_else(|| message!("unknown"), |number| message!("verbatim", text = number))
        };
        match self {
            Self::Method(Method::Exact { .. }) => message!("method-exact"),
            Self::Method(Method::Simulated { games, seed }) => {
                message!("method-simulated", games, seed = seed.to_string())
            }
            Self::Mean(value) | Self::StandardDeviation(value) => {
                number(value.map(|value| format!("{value:.6}")))
            }
            Self::MeanInterval([low, high]) => {
                message!("figure-interval", low = format!("{low:.6}"), high = format!("{high:.6}"))
            }
            Self::Percentiles(turtles) => {
                let each = PERCENTILES.into_iter().zip(turtles).map(|(percent, turtles)| {
                    message!(
                        "figure-percentile",
                        percent,
                        turtles = number(turtles.map(|count| count.to_string()))
                    )
                });
                message!("verbatim", text = ListOf::Phrases.join(each))
            }
            Self::TailLeftOut(bound) => message!("figure-at-most", bound = format!("{bound:.1e}")),
        }
    }
}
