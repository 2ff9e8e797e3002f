//! Bounds, ticks and labels that stay readable at any size of number or of chart.

use egui_plot::GridMark;
use ternion_engine::say;
use ternion_engine::words::grouped;

#[derive(Clone, Copy)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
    /// Whether every value on it is a whole number, so that no tick falls between two.
    is_whole: bool,
}

impl Axis {
    /// Covers `values` with `reach` to spare on each side of them.
    pub fn covering(values: impl Iterator<Item = f64>, reach: f64) -> Self {
        let empty = Self { low: f64::INFINITY, high: f64::NEG_INFINITY, is_whole: true };
        values.fold(empty, |axis, value| Self {
            low: axis.low.min(value - reach),
            high: axis.high.max(value + reach),
            is_whole: axis.is_whole && value.fract() == 0.0,
        })
    }

    pub fn with_margins(self, below: f64, above: f64) -> Self {
        let span = if self.high > self.low { self.high - self.low } else { 1.0 };
        Self { low: self.low - span * below, high: self.low + span * (1.0 + above), ..self }
    }

    pub const fn between(self, [low, high]: [f64; 2]) -> Self {
        Self { low, high, ..self }
    }

    /// Up to `most` ticks and no fewer than two, at multiples of 1, 2 or 5 times a power of ten.
    pub fn ticks(self, most: f64) -> Vec<GridMark> {
        let least = ((self.high - self.low) / most.max(5.0)).max(if self.is_whole { 1.0 } else { 0.0 });
        let power = 10_f64.powf(least.log10().floor());
        let step = [1.0, 2.0, 5.0, 10.0].map(|factor| factor * power).into_iter().find(|&step| step >= least);
        let step = step.unwrap_or(1.0);
        let values =
            (0..=most as u8 + 5).map(|index| ((self.low / step).ceil() + f64::from(index)) * step + 0.0);
        values.filter(|&value| value <= self.high).map(|value| GridMark { value, step_size: step }).collect()
    }
}

/// Short enough to stand beside its neighbours.
pub fn tick_label(mark: GridMark) -> String {
    match mark.step_size {
        _ if mark.value == 0.0 => "0".to_owned(),
        100_000.0.. => say!("chart-millions", number = rounded(mark.value / 1e6)),
        10_000.0.. => say!("chart-thousands", number = rounded(mark.value / 1e3)),
        _ => rounded(mark.value),
    }
}

pub fn rounded(value: f64) -> String {
    let digits = format!("{:.4}", value.abs());
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let number = format!("{}{}.{fraction}", if value < 0.0 { "−" } else { "" }, grouped(whole));
    number.trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(values: [f64; 2], most: f64) -> Vec<String> {
        Axis::covering(values.into_iter(), 0.0).ticks(most).into_iter().map(tick_label).collect()
    }

    #[test]
    fn ticks_are_round_short_and_never_between_whole_things() {
        assert_eq!(labels([0.0, 28e6], 3.0), ["0", "10M", "20M"]);
        assert_eq!(labels([0.0, 2.0], 8.0), ["0", "1", "2"]);
        assert_eq!(labels([-0.25, 0.5], 5.0), ["−0.2", "0", "0.2", "0.4"]);
        assert_eq!(labels([1900.0, 2300.0], 5.0), ["1,900", "2,000", "2,100", "2,200", "2,300"]);
    }
}
