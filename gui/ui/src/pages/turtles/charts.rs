//! Charts of one game, and of the odds.

use ternion_engine::message;
use ternion_engine::turtles::{Distribution, MeanOfPurchase, Method, Replay, SMALL_PURCHASES};
use ternion_engine::words::Message;

use crate::widgets::chart::{Chart, Ink, Style};

pub fn owed(replay: &Replay) -> Chart {
    let title = if replay.has_every_round() {
        message!("turtles-chart-owed")
    } else {
        message!("turtles-chart-owed-sampled")
    };
    let points = replay.owed.iter().map(|&(round, owed)| [round as f64, owed as f64]);
    Chart::new(title, message!("turtles-axis-round"), message!("turtles-axis-owed")).with(
        message!("turtles-series-owed"),
        Ink::Accent,
        Style::Line,
        points,
    )
}

pub fn purchases(won: &[(u32, u64)], bought: u32) -> Chart {
    let ends = [0.0, won.last().map_or(0.0, |&(bought, _)| bought.into())];
    let points = won.iter().map(|&(bought, won)| [bought.into(), won as f64]);
    Chart::new(message!("turtles-chart-purchases"), message!("turtles-bought"), message!("turtles-axis-won"))
        .with(message!("turtles-series-won"), Ink::Accent, Style::Dots, points)
        .with(
            message!("turtles-series-no-gifts"),
            Ink::Gold,
            Style::Dashes,
            ends.map(|bought| [bought, bought]),
        )
        .marking(message!("turtles-marker-purchase"), Some(bought.into()))
}

pub fn histogram(odds: &Distribution, won: Option<u64>) -> Chart {
    let chances = &odds.chances;
    // The chart stops where bars would be too low to see.
    let faint = chances.iter().copied().fold(0.0, f64::max) / 2000.0;
    let first = chances.iter().position(|&chance| chance > faint).unwrap_or(0);
    let last = chances.iter().rposition(|&chance| chance > faint).unwrap_or(0);
    let width = (last - first) / 400 + 1;
    let bars = chances[first..=last].chunks(width).enumerate();
    let bars = bars.map(|(bar, part)| [(first + bar * width) as f64, part.iter().sum::<f64>() * 100.0]);
    let title = message!("odds-chart-histogram", bought = odds.bought, width);
    Chart::new(title, message!("turtles-axis-won"), message!("odds-axis-chance"))
        .with(
            method_name(odds.method),
            Ink::Accent,
            Style::Bars { width: width as f64 * 0.85, offset: 0.0 },
            bars,
        )
        .marking(message!("odds-marker-game"), won.map(|won| won as f64))
}

/// What each box returns, and the mean of each purchase. There are none if no purchase has a mean.
pub fn means(purchases: &[MeanOfPurchase]) -> Vec<Chart> {
    let Some(method) = purchases.first().map(|purchase| method_name(purchase.method)) else {
        return Vec::new();
    };
    let small = purchases.iter().filter(|purchase| purchase.bought <= SMALL_PURCHASES);
    let returns = small.map(|purchase| [purchase.bought.into(), purchase.turtles_a_box()]);
    let band = purchases.iter().map(|purchase| purchase.usual.map(|turtles| turtles as f64)).collect();
    let means = purchases.iter().map(|purchase| [purchase.bought.into(), purchase.mean]);
    vec![
        Chart::new(message!("odds-chart-returns"), message!("turtles-bought"), message!("odds-axis-returns"))
            .with(method.clone(), Ink::Gold, Style::Bars { width: 0.8, offset: 0.0 }, returns),
        Chart::new(message!("odds-chart-means"), message!("turtles-bought"), message!("turtles-axis-won"))
            .with(method, Ink::Accent, Style::Banded(message!("odds-band"), band), means),
    ]
}

fn method_name(method: Method) -> Message {
    match method {
        Method::Exact { .. } => message!("odds-series-exact"),
        Method::Simulated { .. } => message!("odds-series-simulated"),
    }
}
