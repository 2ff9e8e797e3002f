//! How the count grows.

use std::sync::Arc;

use ternion_core::maximus::{Army, Direction, Orders, count_limbs};

use crate::jobs::Control;
use crate::solve::count_each;
use crate::widgets::chart::{Chart, Ink, Style};

/// Charts go at least this far, so that a small N still shows the trend.
const LEAST_ARMIES: u32 = 30;
const DIGIT_POINTS: u32 = 50;
const MOST_FACTORS: u32 = 1000;

pub fn both(armies: u32, control: &Control) -> Option<[Arc<Chart>; 2]> {
    Some([digits(armies, control)?, growth(armies)?].map(Arc::new))
}

fn digits(armies: u32, control: &Control) -> Option<Chart> {
    let last = armies.max(LEAST_ARMIES);
    let mut queries: Vec<u32> =
        (1..=DIGIT_POINTS).map(|point| (last * point).div_ceil(DIGIT_POINTS)).collect();
    queries.dedup();
    let line = |orders, half: f32| {
        let mut points = Vec::new();
        count_each(orders, &queries, &mut |share| control.report(half + share / 2.0), &mut |armies, count| {
            points.push([armies.into(), count.digit_count() as f64]);
        })
        .ok()
        .map(|()| points)
    };
    let chart = Chart::new("The length of the answer", "Armies (N)", "Digits")
        .with("Maximus", Ink::Accent, Style::Line, line(Orders::STATEMENT, 0.0)?)
        .with("All forwards", Ink::Blue, Style::Dashes, line(Orders::ALL_FORWARDS, 0.5)?);
    Some(chart.marking("This case", Some(armies.into())))
}

fn growth(armies: u32) -> Option<Chart> {
    let last = armies.clamp(LEAST_ARMIES, MOST_FACTORS);
    let mut storage = vec![0; count_limbs(last)];
    let mut sweep = Orders::STATEMENT.sweep(&mut storage);
    let (mut primes, mut composites) = (Vec::new(), Vec::new());
    let mut previous = sweep.advance().ok()?.log10();
    for army in (2..=last).filter_map(Army::new) {
        let log = sweep.advance().ok()?.log10();
        let kind = if Orders::STATEMENT.direction(army) == Direction::Forwards {
            &mut primes
        } else {
            &mut composites
        };
        kind.push([army.number().into(), 10_f64.powf(log - std::mem::replace(&mut previous, log))]);
    }
    let chart =
        Chart::new(format!("What each army to {last} multiplies the count by"), "Army", "Growth factor");
    Some(chart.with("Primes", Ink::Blue, Style::Dots, primes).with(
        "Composites",
        Ink::Orange,
        Style::Dots,
        composites,
    ))
}
